import { chooseRound } from '../clarity/round';
import type { Assessment, Question } from '../clarity/types';
import { plural } from '../text';
import { emit, type Draft } from './draft';
import { ask } from './questions';
import type { Disputes, Round, Story } from './story';

const MOST_PER_ROUND = 20;

export function openRound({ progress }: Story): Round | undefined {
  return progress.rounds.find(({ endedAt }) => !endedAt);
}

/** Questions that wait for one person or a vote. Rounds go on without them. */
export function parkedQuestionIds({ progress }: Story, { conflictedIds }: Disputes): string[] {
  const held = progress.holds.flatMap((hold) =>
    hold.kind === 'unknown' || hold.kind === 'contradiction' ? [hold.questionId] : [],
  );
  return [...held, ...conflictedIds];
}

function askable({ story, disputes }: Draft, { questions }: Assessment): Question[] {
  const parked = parkedQuestionIds(story, disputes);
  const parkedKeys = story.questions.filter(({ id }) => parked.includes(id)).map(({ key }) => key);
  return questions.filter(({ id }) => !parkedKeys.includes(id));
}

/** Whether every question of the round has been answered in it, or needs no answer any more. */
export function isAnswered(draft: Draft, assessment: Assessment, round: Round): boolean {
  const { story, disputes } = draft;
  const openKeys = askable(draft, assessment).map(({ id }) => id);
  const answeredIds = story.answers
    .filter(({ number, author }) => number > round.afterAnswer && author.kind !== 'agent')
    .map(({ questionId }) => questionId);
  return story.questions
    .filter(({ id }) => round.questionIds.includes(id))
    .every(
      ({ id, key }) =>
        !disputes.awaitedIds.includes(id) && (answeredIds.includes(id) || !openKeys.includes(key)),
    );
}

/** Adds what should not wait for the next round: a person's own questions, those of a new reading, and the follow-up to a fall. */
export function extendRound(draft: Draft, assessment: Assessment, round: Round, fell: boolean): void {
  const { story } = draft;
  const issuedIds = story.progress.rounds.flatMap(({ questionIds }) => questionIds);
  const askedAs = (question: Question) => story.questions.find(({ key }) => key === question.id);
  const waiting = askable(draft, assessment).filter(
    (each) => !round.questionIds.includes(askedAs(each)?.id ?? ''),
  );
  const added = waiting.filter(
    (each) => askedAs(each)?.kind === 'added' && !issuedIds.includes(askedAs(each)?.id ?? ''),
  );

  const { fall, assessed } = story.progress;
  const followUp = waiting.find(
    ({ openedBy, facetIds }) =>
      (openedBy && openedBy === fall?.answerId) || facetIds.some((id) => assessed.settledFacets.includes(id)),
  );
  const stillOpen = askable(draft, assessment).length - waiting.length;
  const hasRoom = stillOpen < MOST_PER_ROUND;
  const reread = assessed.reading && assessed.reading !== readingKey(assessment) ? chooseRound(waiting) : [];
  issue(draft, round, [
    ...new Set([...added, ...reread, ...(fell && followUp && hasRoom ? [followUp] : [])]),
  ]);
}

export function endRound(draft: Draft, { score, facets }: Assessment, round: Round): void {
  const { progress } = draft.story;
  const unsettled = facets.some(
    ({ id, status, heldBy }) =>
      status !== 'settled' && heldBy !== 'conflict' && progress.roundStartFacets.includes(id),
  );
  round.endedAt = draft.now;
  round.endScore = score;
  round.regression = unsettled && score < round.startScore;
  progress.roundStartFacets = [];
  if (round.regression) {
    emit(draft, 'story.regressed', `ended round ${round.number} at ${score}, down from ${round.startScore}`, {
      regressions: progress.rounds.filter(({ regression }) => regression).length,
    });
  }
}

/** Issues the next round, if anything is left to ask. Questions that were passed over go to its end. */
export function startRound(draft: Draft, assessment: Assessment): void {
  const { story, now } = draft;
  const open = askable(draft, assessment);
  const lastIds = story.progress.rounds.at(-1)?.questionIds ?? [];
  const lastKeys = story.questions.filter(({ id }) => lastIds.includes(id)).map(({ key }) => key);
  const wasPassedOver = ({ id, followUp }: Question) => Number(lastKeys.includes(id) && !followUp);
  const questions = chooseRound(open.toSorted((a, b) => wasPassedOver(a) - wasPassedOver(b)));
  if (questions.length === 0) return;

  const round: Round = {
    number: story.progress.rounds.length + 1,
    questionIds: [],
    startedAt: now,
    startScore: assessment.score,
    afterAnswer: story.progress.answerCount,
    endedAt: null,
    endScore: null,
    partial: false,
    regression: false,
  };
  story.progress.rounds.push(round);
  story.progress.roundStartFacets = settledFacets(assessment);
  issue(draft, round, questions);
  extendRound(draft, assessment, round, false);
}

export function readingKey({ reading: { type, surface, playbooks } }: Assessment): string {
  return [type, surface, ...playbooks].join();
}

export function settledFacets({ facets }: Assessment): string[] {
  return facets.filter(({ status }) => status === 'settled').map(({ id }) => id);
}

function issue(draft: Draft, round: Round, questions: Question[]): void {
  if (questions.length === 0) return;
  const questionIds = questions.map((question) => ask(draft, question).id);
  const count = plural(questionIds.length, 'question');
  const summary =
    round.questionIds.length === 0
      ? `opened round ${round.number} with ${count}`
      : `added ${count} to round ${round.number}`;
  round.questionIds.push(...questionIds);
  emit(draft, 'story.questions_asked', summary, { round: round.number, questionIds });
}
