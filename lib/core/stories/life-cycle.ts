import { Problem } from '../problem';
import { assessStory } from './assess-story';
import { revise } from './confirmation';
import { emit, type Draft } from './draft';
import { openEscalation, closeEscalation } from './escalation';
import { touch } from './idle';
import { endRound, openRound } from './rounds';
import { isUnderWay } from './vocabulary';
import { resetBaseline, type Progress, type Story } from './story';

/** Whether working on the story would make it an active clarification that it is not now. */
export function isAtRest({ status, idleStage }: Story): boolean {
  return status === 'unstarted' || status === 'archived' || idleStage === 'abandoned';
}

/** Comes before every command of a person's or an agent's: working on a story starts or resumes it. */
export function takeUp(draft: Draft, knowledge: () => Progress['knowledge']): void {
  const { story, now } = draft;
  if (story.status === 'split') {
    throw new Problem('conflict', `${story.id} was split. Go on in the stories that were made from it.`);
  }
  if (!story.startedAt) {
    story.startedAt = now;
    story.progress.knowledge = knowledge();
    story.score = 0;
    emit(draft, 'story.started', 'started the clarification');
  }
  if (isAtRest(story)) story.status = 'clarifying';
  touch(draft);
}

export function abandon(draft: Draft): void {
  const { story, now } = draft;
  if (!isUnderWay(story.status)) {
    throw new Problem('conflict', `${story.id} is ${story.status}, so there is no clarification to abandon.`);
  }
  Object.assign(story, { idleStage: 'abandoned', idleSince: now, inUseSince: null });
  emit(draft, 'story.abandoned', 'abandoned it');
}

/** Takes a story off the lists because another one covers it. Like any archived story, it can be resumed. */
export function archive(draft: Draft, why: string): void {
  Object.assign(draft.story, { status: 'archived', idleStage: 'abandoned', idleSince: null });
  emit(draft, 'story.archived', `archived it: ${why}`);
}

/** Starts over from the request. The answers move to the story's archive. */
export function restart(draft: Draft, knowledge: Progress['knowledge']): void {
  const { story } = draft;
  if (story.status === 'ready') revise(draft);
  if (openEscalation(story)) closeEscalation(draft, 'continue', 'The story was restarted.');
  closeRound(draft);
  story.answers = [];
  story.score = 0;
  Object.assign(story.progress, {
    knowledge,
    earlier: undefined,
    corrections: { traits: {} },
    readingCheckedAt: undefined,
    assumptions: {},
    holds: [],
    agreedComplexity: null,
    fall: null,
  } satisfies Partial<Progress>);
  resetBaseline(story);
  emit(draft, 'story.restarted', 'restarted it from the request');
}

/** Ends the open round, answered or not. `advance` issues the next. */
export function closeRound(draft: Draft): void {
  const { story, disputes } = draft;
  const round = openRound(story);
  if (!round) return;
  endRound(draft, assessStory(story, disputes), round);
  // Partial rounds cost nothing: one that was cut short brings no escalation nearer.
  round.partial = true;
}

export function editRequest(draft: Draft, text: string): void {
  if (text === draft.story.text) return;
  draft.story.text = text;
  emit(draft, 'story.edited', 'edited the request');
}

/** Moves to the archive each answer of an ended round that its author has since replaced. */
export function archiveOldRounds(draft: Draft): void {
  const { story } = draft;
  const keyOf = ({ questionId, author, decision }: Story['answers'][number]) =>
    `${questionId} ${author.kind} ${author.id} ${decision}`;
  const latest = new Set(new Map(story.answers.map((answer) => [keyOf(answer), answer])).values());
  const shownIds = story.progress.holds.flatMap((hold) =>
    hold.kind === 'contradiction' ? hold.answerIds : [],
  );
  const lastOldAnswer = openRound(story)?.afterAnswer ?? Infinity;
  story.answers = story.answers.filter(
    (answer) => latest.has(answer) || answer.number > lastOldAnswer || shownIds.includes(answer.id),
  );
}

/** Questions that were assigned to someone who has left go to their successor. */
export function handOver(
  { story }: Draft,
  leaverId: string,
  { id, name }: { id: string; name: string },
): void {
  for (const hold of story.progress.holds) {
    if (hold.kind === 'unknown' && hold.assignee?.id === leaverId) hold.assignee = { id, name };
  }
}
