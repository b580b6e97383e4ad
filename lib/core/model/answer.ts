import { z } from 'zod';
import { findQuote, quoteField, sentence, type Prompt } from './prompt';

export interface AnswerData {
  request: string;
  otherAnswers: { question: string; answer: string }[];
  question: string;
  answer: string;
}

export const answerReply = z.object({
  reason: sentence(),
  verdict: z.enum(['answers', 'does_not_answer', 'contradicts']),
  quote: quoteField,
});
export type AnswerReply = z.output<typeof answerReply>;

export const ANSWER_PROMPT: Prompt<AnswerData, AnswerReply> = {
  name: 'answer',
  reply: answerReply,
  example: {
    request: 'Let owners export the member list as CSV.',
    otherAnswers: [{ question: 'Which columns?', answer: 'Name and role' }],
    question: 'Are deactivated members included?',
    answer: 'Penguins lay 2 eggs',
  },
};

/** A contradiction counts only if the words that it contradicts were really said. Null if they were not. */
export function checkJudgement(data: AnswerData, reply: AnswerReply): AnswerReply | null {
  if (reply.verdict !== 'contradicts') return { ...reply, quote: '' };
  const said = [data.request, ...data.otherAnswers.map(({ answer }) => answer)];
  const quote = said.map((text) => findQuote(text, reply.quote)).find(Boolean);
  return quote ? { ...reply, quote } : null;
}
