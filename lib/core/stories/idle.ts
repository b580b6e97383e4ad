import { after, DAY, HOUR, millisecondsBetween, MINUTE, type Instant } from '../time';
import { emit, type Draft } from './draft';
import { openEscalation } from './escalation';
import { ACTIVE_STATUSES, type IDLE_STAGES } from './vocabulary';
import type { Disputes, Story } from './story';

export interface Idleness {
  /** Null while the clocks are stopped. */
  idleSince: Instant | null;
  idleStage: (typeof IDLE_STAGES)[number] | null;
  /** The start of the present sitting: activity without a long gap. */
  inUseSince: Instant | null;
  /** Time spent in sittings up to the first yes. */
  workedMs: number;
}

const IDLE_STEPS = [
  { stage: 'reminded', after: 10 * MINUTE, summary: null },
  { stage: 'dormant', after: DAY, summary: 'marked it dormant after 24 idle hours' },
  { stage: 'abandoned', after: 7 * DAY, summary: 'marked it abandoned after 7 idle days' },
  { stage: 'archived', after: 30 * DAY, summary: 'archived it after 30 idle days' },
] as const;

const SITTING_GAP = 30 * MINUTE;
const STUCK_AFTER = 4 * HOUR;
const PARKED_AFTER = 4.5 * HOUR;

/** Whether the next move is someone else's than the requester's. */
function waitsForOthers(story: Story, { conflictedIds, awaitedIds }: Disputes): boolean {
  const isOthers = story.progress.holds.some((hold) => {
    if (hold.kind === 'unknown') return hold.assignee !== null && hold.assignee.id !== story.requesterId;
    return hold.kind === 'contradiction' ? hold.author.id !== story.requesterId : hold.kind !== 'scope';
  });
  return isOthers || conflictedIds.length > 0 || awaitedIds.length > 0 || Boolean(openEscalation(story));
}

/** Someone worked on the story: it is idle no longer. */
export function touch(draft: Draft): void {
  const { story, now } = draft;
  const gap = story.idleSince ? millisecondsBetween(story.idleSince, now) : Infinity;
  if (gap <= SITTING_GAP && !story.readyAt) story.workedMs += gap;
  if (gap > SITTING_GAP || !story.inUseSince) story.inUseSince = now;
  if (story.idleStage === 'dormant' || story.idleStage === 'abandoned')
    emit(draft, 'story.resumed', 'resumed it');
  story.idleSince = now;
  story.idleStage = null;
}

/** Stops the clocks while the story waits for someone else, and starts them from zero afterwards. */
export function setClocks({ story, disputes, now }: Draft): void {
  const waits = waitsForOthers(story, disputes) || !ACTIVE_STATUSES.includes(story.status);
  const isGivenUp = story.idleStage === 'abandoned' && story.status !== 'archived';
  if (waits && !isGivenUp) {
    story.idleSince = null;
    story.inUseSince = null;
  } else {
    story.idleSince ??= now;
  }
}

/** When `passTime` next has something to do. */
export function nextIdleStepAt({ idleSince, idleStage }: Idleness): Instant | null {
  const next = IDLE_STEPS[IDLE_STEPS.findIndex(({ stage }) => stage === idleStage) + 1];
  return idleSince && next ? after(idleSince, next.after) : null;
}

export function isStuck(
  { inUseSince, idleSince }: Pick<Idleness, 'inUseSince' | 'idleSince'>,
  limit = STUCK_AFTER,
): boolean {
  return inUseSince !== null && idleSince !== null && millisecondsBetween(inUseSince, idleSince) > limit;
}

/** Ends a sitting that has gone on for too long. The next answer resumes the story. */
export function parkIfStuck(draft: Draft): void {
  if (!isStuck(draft.story, PARKED_AFTER)) return;
  draft.story.idleStage = 'dormant';
  draft.story.inUseSince = null;
  emit(draft, 'story.parked', 'had it in use for 4.5 hours, so it was parked');
}

/** Moves an idle story to the stage that its idle time has reached. */
export function passTime(draft: Draft): void {
  const { story, now } = draft;
  const dueAt = nextIdleStepAt(story);
  if (!story.idleSince || !dueAt || dueAt > now) return;
  const idle = millisecondsBetween(story.idleSince, now);
  const step = IDLE_STEPS.findLast((each) => each.after <= idle);
  if (!step) return;

  if (step.stage === 'archived') {
    Object.assign(story, { status: 'archived', idleStage: 'abandoned', idleSince: null });
  } else {
    story.idleStage = step.stage;
  }
  if (step.summary) {
    story.inUseSince = null;
    emit(draft, `story.${step.stage}`, step.summary);
  }
}
