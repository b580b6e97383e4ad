import { z } from 'zod';
import { DIMENSION_IDS } from '../clarity/dimensions';
import { findQuote, listUpTo, quoteField, sentence, type Prompt } from './prompt';

export const MOST_QUESTIONS = 5;
export const MOST_FOLLOW_UPS = 2;

export interface AnalystData {
  request: string;
  /** What the rules still want to ask. */
  openQuestions: { id: string; text: string }[];
  answers: { question: string; answer: string }[];
  alreadyAsked: string[];
  room: number;
}

export const analystReply = z.object({
  questions: listUpTo(
    MOST_QUESTIONS,
    z.object({
      text: sentence(),
      why: sentence(200),
      dimension: z.enum(DIMENSION_IDS),
      options: listUpTo(4, sentence(150)),
    }),
  ),
  settled: listUpTo(10, z.object({ questionId: sentence(100), quote: quoteField })),
});
export type AnalystReply = z.output<typeof analystReply>;

export function firstReading(request: string, open: readonly { id: string; text: string }[]): AnalystData {
  const openQuestions = open.map(({ id, text }) => ({ id, text }));
  return { request, openQuestions, answers: [], alreadyAsked: [], room: MOST_QUESTIONS };
}

export const ANALYST_PROMPT: Prompt<AnalystData, AnalystReply> = {
  name: 'analyst',
  reply: analystReply,
  example: firstReading('Let owners export the member list as CSV.', [
    { id: 'actor', text: 'Who may do this?' },
  ]),
};

/** Keeps the questions that are new and have room, and the quotes that the request really holds. */
export function checkReading(data: AnalystData, reply: AnalystReply): AnalystReply {
  const known = new Set(['', ...data.alreadyAsked, ...data.openQuestions.map(({ text }) => text)]);
  const questions = reply.questions
    .filter(({ text }) => !known.has(text) && known.add(text))
    .slice(0, data.room)
    .map((question) => {
      const options = [...new Set(question.options)].filter(Boolean);
      return { ...question, options: options.length > 1 ? options : [] };
    });
  const settled = data.openQuestions.flatMap(({ id }) => {
    const quote = findQuote(
      data.request,
      reply.settled.find(({ questionId }) => questionId === id)?.quote ?? '',
    );
    return quote ? [{ questionId: id, quote }] : [];
  });
  return { questions, settled };
}
