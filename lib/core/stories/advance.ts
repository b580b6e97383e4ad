import type { Assessment } from '../clarity/types';
import { assessStory, pendingAssumptions, settles } from './assess-story';
import { assumptionsPrompt } from './assumptions';
import { revise } from './confirmation';
import { emit, type Draft } from './draft';
import { closeEscalation, escalateIfDue, openEscalation } from './escalation';
import { releaseHold } from './holds';
import { setClocks } from './idle';
import { findQuestion, register } from './questions';
import { isReadingInDoubt, readingPrompt } from './reading';
import {
  endRound,
  extendRound,
  isAnswered,
  openRound,
  readingKey,
  settledFacets,
  startRound,
} from './rounds';
import { checkGrowth } from './scope';
import { isUnderWay, type StoryStatus } from './vocabulary';
import type { Story } from './story';

/** Assesses the story and draws every consequence: holds, rounds, escalation and status. Safe to repeat. */
export function advance(draft: Draft): Assessment {
  const { story, disputes } = draft;
  const assessment = assessStory(story, disputes);
  if (story.status === 'ready' && statusOf(draft, assessment) === 'blocked') revise(draft);
  if (isUnderWay(story.status)) {
    const fell = noteFall(draft, assessment);
    releaseAnswered(draft, assessment);
    checkGrowth(draft, assessment);
    turnRounds(draft, assessment, fell);
    for (const prompt of duePrompts(story, assessment)) register(draft, prompt);
    setStatus(draft, statusOf(draft, assessment));
  }
  if (story.status !== 'ready') story.score = assessment.score;
  story.progress.assessed = {
    answer: story.progress.answerCount,
    settledFacets: settledFacets(assessment),
    reading: readingKey(assessment),
  };
  setClocks(draft);
  return assessment;
}

function noteFall(draft: Draft, { score }: Assessment): boolean {
  const { story } = draft;
  const { progress } = story;
  if (progress.fall && score >= progress.fall.from) progress.fall = null;
  if (score >= story.score) return false;
  const cause = story.answers.findLast(({ number }) => number > progress.assessed.answer);
  progress.fall = { from: story.score, to: score, answerId: cause?.id ?? null };
  emit(draft, 'story.score_fell', `lowered the score from ${story.score} to ${score}`, progress.fall);
  return true;
}

/** Nobody has to be found for a question that is settled, and nobody has to choose for one that is gone. */
function releaseAnswered(draft: Draft, { questions, allQuestions }: Assessment): void {
  for (const hold of draft.story.progress.holds) {
    if (hold.kind !== 'unknown' && hold.kind !== 'contradiction') continue;
    const { key } = findQuestion(draft.story, hold.questionId);
    const isProposed =
      draft.story.answers.findLast((each) => each.questionId === hold.questionId)?.author.kind === 'agent';
    const awaitsConfirming = isProposed && !draft.story.progress.assumptions[key];
    const among = hold.kind === 'unknown' && !awaitsConfirming ? questions : allQuestions;
    if (!among.some(({ id }) => id === key)) releaseHold(draft, hold);
  }
}

function turnRounds(draft: Draft, assessment: Assessment, fell: boolean): void {
  const { story } = draft;
  const round = openRound(story);
  if (round) extendRound(draft, assessment, round, fell);
  if (round && isAnswered(draft, assessment, round)) endRound(draft, assessment, round);

  const escalation = openEscalation(story);
  if (escalation && escalation.kind !== 'rejections' && assessment.questions.length === 0) {
    closeEscalation(draft, 'overtaken', null);
  }
  escalateIfDue(draft, assessment);
  if (openRound(story) || openEscalation(story)) return;
  startRound(draft, assessment);
  escalateIfDue(draft, assessment);
}

/** As a question, the assumptions come only once a real answer has been given or nothing else is open. */
export function duePrompts(story: Story, assessment: Assessment) {
  const isDue = story.answers.some(settles) || assessment.questions.length === 0;
  // Assumptions that follow from a doubtful reading wait until someone has checked it.
  const prompt = readingPrompt(story, assessment) ?? (isDue ? assumptionsPrompt(assessment) : null);
  return prompt ? [prompt] : [];
}

function statusOf({ story, disputes }: Draft, assessment: Assessment): StoryStatus {
  if (openEscalation(story)) return 'escalated';
  if (story.progress.holds.length > 0 || disputes.conflictedIds.length > 0) return 'blocked';
  const isComplete = assessment.score === 100 && pendingAssumptions(assessment).length === 0;
  return isComplete && disputes.awaitedIds.length === 0 && !isReadingInDoubt(story)
    ? 'confirming'
    : 'clarifying';
}

function setStatus(draft: Draft, status: StoryStatus): void {
  if (status === draft.story.status) return;
  if (status === 'blocked') emit(draft, 'story.blocked', 'left it blocked');
  if (status === 'confirming') emit(draft, 'story.confirming', 'brought it to 100');
  draft.story.status = status;
}
