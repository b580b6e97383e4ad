import type { Assessment } from '../clarity/types';
import { capitalize, listOf } from '../text';
import { assessStory, settles, standingAnswers } from './assess-story';
import { emit, type Draft } from './draft';
import { closeEscalation, openEscalation } from './escalation';
import { closeRound } from './life-cycle';
import { register } from './questions';
import { NO_DISPUTES, partId, type Disputes, type Story, type StoryAnswer } from './story';

/** A first draft of the parts, one for each flow that the story holds. */
export function proposeParts({ complexity, reading }: Assessment): string[] {
  const context = `Part of: ${reading.title}`;
  return complexity.flows.slice(0, 7).map((flow) => `${capitalize(flow)}\n\n${context}`);
}

export function markSplit(draft: Draft, childIds: string[], note: string | null): void {
  const { story } = draft;
  if (openEscalation(story)) closeEscalation(draft, 'split', note);
  closeRound(draft);
  story.status = 'split';
  story.progress.holds = [];
  emit(draft, 'story.split', `split it into ${listOf(childIds)}`, { childIds });
}

/**
 * Shares out the parent's answers: each goes to every child that has its question, and one that no child
 * has goes to the child whose words are nearest, so that none is lost.
 */
export function shareAnswers(parent: Story, disputes: Disputes, children: Story[]): StoryAnswer[][] {
  const answers = standingAnswers(parent, disputes).filter(
    (answer) => settles(answer) && !disputes.conflictedIds.includes(answer.questionId),
  );
  const asked = (answer: StoryAnswer) => parent.questions.find(({ id }) => id === answer.questionId);
  const keysByChild = children.map((child) =>
    assessStory(child, NO_DISPUTES).allQuestions.map(({ id }) => id),
  );
  const wordsByChild = children.map(({ text }) => new Set(longWords(text)));

  const heirsOf = (answer: StoryAnswer): number[] => {
    const heirs = keysByChild.flatMap((keys, index) =>
      keys.includes(asked(answer)?.key ?? '') ? [index] : [],
    );
    if (heirs.length > 0) return heirs;
    const words = longWords(`${asked(answer)?.text} ${answer.statement}`);
    const overlaps = wordsByChild.map((own) => words.filter((word) => own.has(word)).length);
    return [overlaps.indexOf(Math.max(...overlaps))];
  };
  const heirs = answers.map(heirsOf);
  return children.map((_, child) => answers.filter((_, index) => heirs[index]?.includes(child)));
}

/** Gives a child its share of the parent's answers, with their authors, and the parent's assumptions. */
export function inherit(draft: Draft, parent: Story, answers: StoryAnswer[]): void {
  const { story } = draft;
  const { allQuestions } = assessStory(story, NO_DISPUTES);
  story.progress.assumptions = { ...parent.progress.assumptions };
  for (const answer of answers) {
    const asked = parent.questions.find(({ id }) => id === answer.questionId);
    if (!asked) continue;
    const own = allQuestions.find(({ id }) => id === asked.key);
    const question = register(
      draft,
      own
        ? { ...asked, text: own.text, options: own.options }
        : { ...asked, kind: 'added', key: `inherited.${asked.id}` },
    );
    // An option is worded for its story, so in a child the same letter can mean something else.
    const label = ({ options }: typeof asked) => options.find(({ id }) => id === answer.optionId)?.label;
    const fits = own && label(question) === label(asked);
    const number = ++story.progress.answerCount;
    story.answers.push({
      ...answer,
      ...(!fits && { text: answer.statement, optionId: null, rows: null }),
      id: partId('A', story, number),
      number,
      questionId: question.id,
      round: 0,
    });
  }
}

function longWords(text: string): string[] {
  return text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
}
