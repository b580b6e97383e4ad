import { DIMENSIONS } from '@/lib/core/clarity/dimensions';
import type { Question } from '@/lib/core/clarity/types';
import { ANALYST_PROMPT, checkReading, firstReading } from '@/lib/core/model/analyst';
import { maskSecrets } from '@/lib/core/secrets';
import type { Model } from './model';

/** The model's questions, and the passages that it says answer those of the rules. It changes no score. */
export async function modelReading(model: Model, text: string, open: readonly Question[]) {
  const data = firstReading(maskSecrets(text), open);
  const { reply, by } = await model.ask(ANALYST_PROMPT, data);
  const { questions, settled } = checkReading(data, reply ?? { questions: [], settled: [] });
  return {
    ...by,
    questions,
    settled: settled.map((each) => ({
      ...each,
      question: open.find(({ id }) => id === each.questionId)?.text,
    })),
  };
}

export function modelReadingText(reading?: Awaited<ReturnType<typeof modelReading>>): string {
  if (!reading || reading.failure) return '';
  const { name, questions, settled } = reading;
  return [
    '',
    '',
    questions.length ? `The model ${name} would ask:` : `The model ${name} has nothing to ask.`,
    ...questions.flatMap(({ text, dimension, options }, index) => [
      '',
      `${index + 1}. ${text} [${DIMENSIONS[dimension].label}]`,
      ...options.map((label) => `   - ${label}`),
    ]),
    ...(settled.length ? ['', 'It finds these already answered in the request:'] : []),
    ...settled.map(({ question, quote }) => `- ${question} “${quote}”`),
  ].join('\n');
}
