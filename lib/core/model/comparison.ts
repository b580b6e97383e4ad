import { z } from 'zod';
import { sentence, type Prompt } from './prompt';

export interface ComparisonData {
  question: string;
  first: string;
  second: string;
}

export const comparisonReply = z.object({ reason: sentence(), same: z.boolean() });
export type ComparisonReply = z.output<typeof comparisonReply>;

export const COMPARISON_PROMPT: Prompt<ComparisonData, ComparisonReply> = {
  name: 'comparison',
  reply: comparisonReply,
  example: { question: 'Who may export?', first: 'Owners and nobody else', second: 'Whoever owns the team' },
};
