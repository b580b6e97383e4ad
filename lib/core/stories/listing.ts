import type { Assessment, Option, Table } from '../clarity/types';
import { duePrompts } from './advance';
import { contradictionOptions } from './answer';
import { settles } from './assess-story';
import { findHold } from './holds';
import { PROMPT_HINTS } from './prompts';
import { OPTIONS_ONLY_AFTER, vagueAnswerCount } from './questions';
import { parkedQuestionIds } from './rounds';
import type { AskedQuestion, Disputes, Story, StoryAnswer } from './story';

interface ListedQuestion extends Omit<AskedQuestion, 'createdAt' | 'shape'> {
  why: string;
  options: Option[];
  table: Table | null;
  followUp: string | null;
  optionsOnly: boolean;
  /** Why it is listed: it is unanswered, others have yet to speak, or a hold is on it. */
  state: 'open' | 'awaited' | 'unknown' | 'contradiction';
  answers: StoryAnswer[];
}

/** What can be answered now, in the order to ask it. `viewerId` is spared what only others still owe. */
export function listQuestions(
  story: Story,
  assessment: Assessment,
  disputes: Disputes,
  viewerId: string,
): ListedQuestion[] {
  if (story.status === 'split') return [];
  const { rounds, fall, lateQuestionIds } = story.progress;
  const promptKey = duePrompts(story, assessment)[0]?.key;
  const ids = new Set([
    findHold(story, 'scope')?.questionId,
    ...parkedQuestionIds(story, disputes),
    ...(rounds.at(-1)?.questionIds ?? []),
    ...story.questions.filter(({ kind }) => kind === 'added').map(({ id }) => id),
    ...disputes.awaitedIds,
    ...lateQuestionIds,
    story.questions.find(({ key }) => key === promptKey)?.id,
  ]);
  const listed = [...ids].flatMap((id) => {
    const asked = story.questions.find((each) => each.id === id);
    const isListable =
      asked && (!disputes.conflictedIds.includes(asked.id) || findHold(story, 'contradiction', id));
    return (isListable && describe(story, assessment, disputes, asked)) || [];
  });

  const followsFall = ({ key, answers }: ListedQuestion) =>
    assessment.questions.some(({ id, openedBy }) => id === key && openedBy && openedBy === fall?.answerId) ||
    answers.some(({ id }) => id === fall?.answerId);
  const isOwedByOthers = ({ state, answers }: ListedQuestion) =>
    state === 'awaited' && answers.some((answer) => answer.author.id === viewerId && settles(answer));
  return listed
    .filter((question) => !isOwedByOthers(question))
    .toSorted((a, b) => Number(followsFall(b)) - Number(followsFall(a)));
}

function describe(
  story: Story,
  { questions, allQuestions }: Assessment,
  { awaitedIds }: Disputes,
  asked: AskedQuestion,
): ListedQuestion | null {
  const answers = story.answers.filter(({ questionId }) => questionId === asked.id);
  const plain = {
    ...asked,
    table: null,
    followUp: null,
    optionsOnly: false,
    state: 'open' as const,
    answers,
  };
  if (asked.kind !== 'analyst' && asked.kind !== 'added') return { ...plain, why: PROMPT_HINTS[asked.kind] };

  const open = questions.find(({ id }) => id === asked.key);
  const live = open ?? allQuestions.find(({ id }) => id === asked.key);
  if (!live) return null;
  const { text, why, options, table, followUp } = live;
  const question = { ...plain, text, why, options, table, followUp };

  const contradiction = findHold(story, 'contradiction', asked.id);
  if (contradiction) {
    return {
      ...question,
      state: 'contradiction',
      table: null,
      options: contradictionOptions(answers, contradiction.answerIds),
      followUp: `${contradiction.author.name} gave two answers that differ. Which one holds?`,
    };
  }
  const unknown = findHold(story, 'unknown', asked.id);
  if (unknown) {
    const assigned = unknown.assignee && `${unknown.assignee.name} was asked. Anyone who knows can answer.`;
    return { ...question, state: 'unknown', followUp: assigned ?? followUp };
  }
  if (!open) return awaitedIds.includes(asked.id) ? { ...question, state: 'awaited' } : null;
  return {
    ...question,
    optionsOnly: options.length > 0 && vagueAnswerCount(story, asked.id) >= OPTIONS_ONLY_AFTER,
  };
}
