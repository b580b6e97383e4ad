import { chosenOption, judgeAnswer } from './judge';
import type { Answer, Judgement, Question } from './types';
import { contentKeys } from './words';

const SAME_SHARE = 0.8;
/** A short answer, such as "Only admins", can be right for a few questions; a whole sentence for two at most. */
const SHORT_ANSWER_WORDS = 4;
const MOST_USES = { short: 3, long: 2 };

const PASTED = {
  kind: 'pasted',
  credit: 0,
  followUp: 'The same words were given to several other questions. What holds for this one?',
} as const;

const DECIDED = { kind: 'concrete', credit: 1, followUp: null } as const;

function isSame(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const shared = [...a].filter((key) => b.has(key)).length;
  return shared > 0 && shared / (a.size + b.size - shared) >= SAME_SHARE;
}

/** The last answer to each question. */
export function latestAnswers(answers: readonly Answer[]): Map<string, Answer> {
  return new Map(answers.map((answer) => [answer.questionId, answer]));
}

/** Judges every answer, by id, and takes the credit from one sentence pasted everywhere. */
export function judgeAll(questions: readonly Question[], answers: readonly Answer[]): Map<string, Judgement> {
  const byId = new Map(questions.map((question) => [question.id, question]));
  const judged = answers.flatMap((answer) => {
    const question = byId.get(answer.questionId);
    if (!question) return [];
    const isTyped = !chosenOption(question, answer) && !answer.rows?.length;
    const keys = contentKeys(isTyped ? (answer.text ?? '').replace(question.text, '') : '');
    // "30 days" or "yes" may well answer several of the members' own questions.
    if (question.options.length === 0 && keys.size < SHORT_ANSWER_WORDS) keys.clear();
    return [{ answer, keys, judgement: answer.judgement ?? judgeAnswer(question, answer) }];
  });
  const latest = latestAnswers(answers);
  const standing = judged.filter(({ answer }) => latest.get(answer.questionId) === answer);
  return new Map(
    judged.map(({ answer, keys, judgement }) => {
      if (answer.decided) return [answer.id, { ...judgement, ...DECIDED }];
      const others = standing.filter(
        (other) => other.answer.questionId !== answer.questionId && isSame(keys, other.keys),
      );
      const most = keys.size < SHORT_ANSWER_WORDS ? MOST_USES.short : MOST_USES.long;
      // A stored judgement gives way only to a later answer that was itself found to be pasted.
      const isInDoubt = [{ answer }, ...others].some(
        (each) => (each.answer.judgement?.kind ?? 'pasted') === 'pasted',
      );
      const isPasted = judgement.kind === 'concrete' && others.length >= most && isInDoubt;
      return [answer.id, isPasted ? { ...judgement, ...PASTED, traits: [] } : judgement];
    }),
  );
}
