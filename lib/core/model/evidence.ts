import { z } from 'zod';
import { listUpTo, sentence, type Prompt } from './prompt';

export const MOST_CLAIMS = 20;

export interface EvidenceData {
  claims: { id: string; assertion: string; cited: { file: string; line: number; lines: string }[] }[];
}

const evidenceReply = z.object({
  claims: listUpTo(
    MOST_CLAIMS,
    z.object({
      id: sentence(100),
      reason: sentence(),
      verdict: z.enum(['shows', 'does_not_show', 'cannot_tell']),
    }),
  ),
});

export const EVIDENCE_PROMPT: Prompt<EvidenceData, z.output<typeof evidenceReply>> = {
  name: 'evidence',
  reply: evidenceReply,
  example: {
    claims: [
      {
        id: 'A1',
        assertion: 'Only an owner can export',
        cited: [{ file: 'src/export.ts', line: 4, lines: "4: if (role !== 'owner') throw new Forbidden();" }],
      },
    ],
  },
};
