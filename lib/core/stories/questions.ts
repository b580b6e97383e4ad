import { DIMENSIONS, type DimensionId } from '../clarity/dimensions';
import type { Assessment, Question } from '../clarity/types';
import { Problem } from '../problem';
import { excerpt } from '../text';
import { emit, type Draft } from './draft';
import { partId, type AskedQuestion, type Story } from './story';

const VAGUE_KINDS = ['vague', 'filler', 'pasted'];
export const OPTIONS_ONLY_AFTER = 3;

type NewQuestion = Pick<AskedQuestion, 'key' | 'kind' | 'text' | 'dimension' | 'options' | 'functions'> &
  Partial<Pick<AskedQuestion, 'shape'>>;

export function findQuestion(story: Story, id: string): AskedQuestion {
  const question = story.questions.find((each) => each.id === id);
  if (!question) throw new Problem('not_found', `${story.id} has no question ${excerpt(id, 40)}.`);
  return question;
}

export function isPrompt({ kind }: AskedQuestion): boolean {
  return kind !== 'analyst' && kind !== 'added';
}

/** Gives a question its id and number, unless the story has asked it before. */
export function register({ story, now, author }: Draft, question: NewQuestion): AskedQuestion {
  const known = story.questions.find(({ key }) => key === question.key);
  if (known) return known;
  const number = story.questions.length + 1;
  const asked = {
    shape: null,
    ...question,
    id: partId('Q', story, number),
    number,
    author: question.kind === 'added' || question.kind === 'after_hand_off' ? author : null,
    createdAt: now,
  };
  story.questions.push(asked);
  return asked;
}

export function ask(draft: Draft, question: Question): AskedQuestion {
  const { id, text, dimension, options, functions, label, facetIds, table } = question;
  const shape = { label, facetIds, table };
  return register(draft, { key: id, kind: 'analyst', text, dimension, options, functions, shape });
}

/** The question behind a facet, for correcting what the request or an assumption settled without asking. */
export function askByKey(draft: Draft, { allQuestions }: Assessment, key: string): AskedQuestion {
  const question = allQuestions.find(({ id }) => id === key);
  if (!question) throw new Problem('not_found', `${draft.story.id} has no part named ${excerpt(key, 60)}.`);
  return ask(draft, question);
}

/** A question of someone's own. It holds the story under 100 until it is answered. */
export function addQuestion(
  draft: Draft,
  { text, dimension, options = [] }: { text: string; dimension: DimensionId; options?: string[] },
): AskedQuestion {
  const question = register(draft, {
    key: `added.${draft.story.questions.length + 1}`,
    kind: 'added',
    text,
    dimension,
    functions: DIMENSIONS[dimension].functions,
    options: options.map((label, index) => ({
      id: 'abcd'.charAt(index),
      label,
      consequence: '',
      recommended: false,
    })),
  });
  emit(draft, 'story.question_added', `asked "${excerpt(text)}"`, { questionId: question.id });
  return question;
}

/** A question that comes up while the story is built. It is counted, and leaves the story ready. */
export function addLateQuestion(draft: Draft, { text, dimension }: { text: string; dimension: DimensionId }) {
  const key = `late.${draft.story.questions.length + 1}`;
  const question = register(draft, {
    key,
    kind: 'after_hand_off',
    text,
    dimension,
    functions: [],
    options: [],
  });
  draft.story.progress.lateQuestionIds.push(question.id);
  emit(draft, 'story.question_added', `asked after hand-off: "${excerpt(text)}"`, {
    questionId: question.id,
  });
  return question;
}

/** How many answers to a question have said too little since the counts last started anew. */
export function vagueAnswerCount({ answers, progress }: Story, questionId: string): number {
  return answers.filter(
    (answer) =>
      answer.questionId === questionId &&
      answer.number > progress.baseline.answer &&
      answer.author.kind !== 'agent' &&
      VAGUE_KINDS.includes(answer.kind),
  ).length;
}
