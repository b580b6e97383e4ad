import { z } from 'zod';
import { listUpTo, sentence, type Prompt } from './prompt';

export interface ConflictData {
  question: string;
  options: { id: string; label: string }[];
  reasons: { for: string; reason: string }[];
  constraints: { id: string; text: string }[];
}

const id = sentence(100);

const conflictReply = z.object({
  same: listUpTo(4, listUpTo(8, id)),
  breaks: listUpTo(12, z.object({ optionId: id, constraintId: id, reason: sentence() })),
  compromise: z.object({ label: sentence(200), reason: sentence() }).nullable(),
});
export type ConflictReply = z.output<typeof conflictReply>;

export const CONFLICT_PROMPT: Prompt<ConflictData, ConflictReply> = {
  name: 'conflict',
  reply: conflictReply,
  example: {
    question: 'How long are exports kept?',
    options: [
      { id: 'a', label: 'For good' },
      { id: 'b', label: 'Until the first download' },
    ],
    reasons: [{ for: 'For good', reason: 'People come back for them' }],
    constraints: [{ id: 'c', text: 'Personal data must not be kept without an end' }],
  },
};

/** The advice in people's own words, without whatever names an option or a constraint that does not exist. */
export function checkAdvice({ options, constraints }: ConflictData, reply: ConflictReply) {
  const labelOf = (optionId: string) => options.find(({ id }) => id === optionId)?.label;
  const same = reply.same.map((ids) => [...new Set(ids)].flatMap((id) => labelOf(id) ?? []));
  const breaks = reply.breaks.flatMap(({ optionId, constraintId, reason }) => {
    const label = labelOf(optionId);
    const statement = constraints.find(({ id }) => id === constraintId)?.text;
    return label && statement && label !== statement ? [{ optionId, label, statement, reason }] : [];
  });
  const proposed = reply.compromise?.label;
  const isNew = proposed && options.every(({ label }) => label !== proposed);
  return {
    same: same.filter((labels) => labels.length > 1),
    breaks,
    compromise: isNew ? reply.compromise : null,
  };
}
