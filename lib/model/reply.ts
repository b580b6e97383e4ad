import type { Prompt } from '@/lib/core/model/prompt';

/** A call that gave nothing to use. `failure` is a sentence for people. */
export interface Failure {
  failure: string;
  tokens: number;
  /** Set if a later try may go better: how long the service asked us to wait, or 0. */
  retryAfterMs?: number;
}

export type Completion = { text: string; tokens: number } | Failure;

export type Outcome<Reply> = { reply: Reply; tokens: number } | Failure;

export const timedOut = (seconds: number): Failure => ({
  failure: `The model did not answer within ${seconds} s.`,
  tokens: 0,
});

/** Models often wrap their JSON in a code fence or a greeting. */
function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    return null;
  }
}

export function readReply<Reply>(prompt: Prompt<unknown, Reply>, completion: Completion): Outcome<Reply> {
  if ('failure' in completion) return completion;
  const { text, tokens } = completion;
  if (!text.trim()) return { failure: 'The model declined to answer.', tokens };
  const parsed = prompt.reply.safeParse(jsonIn(text));
  return parsed.success
    ? { reply: parsed.data, tokens }
    : { failure: 'The model’s reply was not in the form asked for.', tokens };
}
