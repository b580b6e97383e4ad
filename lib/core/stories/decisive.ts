import type { AnswerValue } from '../clarity/types';
import { takesSide } from '../conflicts/positions';
import { Problem } from '../problem';
import { excerpt } from '../text';
import { giveAnswer } from './answer';
import { runCommand, type Draft } from './draft';

/** A decision settles its question whatever it says, so "tbd" must not be one. It is tried as a plain answer on a copy. */
export function requireDecisive(
  { story, ...surroundings }: Draft,
  questionId: string,
  value: AnswerValue,
): void {
  const { statement, kind } = runCommand(story, surroundings, (copy) => giveAnswer(copy, questionId, value))
    .result.answer;
  if (kind === 'vague' || kind === 'pasted' || takesSide(statement, kind)) return;
  throw new Problem(
    'invalid',
    `"${excerpt(statement)}" decides nothing. Say what holds, or leave the point open.`,
  );
}
