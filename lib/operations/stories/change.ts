import { storySettings } from '@/lib/contracts/stories/settings';
import type { Assessment } from '@/lib/core/clarity/types';
import { advance } from '@/lib/core/stories/advance';
import { adoptConventions } from '@/lib/core/stories/assumptions';
import { reviseIfChanged } from '@/lib/core/stories/confirmation';
import { runCommand, type Draft, type StoryEvent } from '@/lib/core/stories/draft';
import { nextIdleStepAt, parkIfStuck } from '@/lib/core/stories/idle';
import { archiveOldRounds, isAtRest, takeUp } from '@/lib/core/stories/life-cycle';
import { waitsOf } from '@/lib/core/stories/waits';
import { authorOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { schedule, unschedule } from '@/lib/platform/scheduler';
import { readSettings } from '@/lib/platform/settings';
import { teamKnowledge } from './knowledge';
import { loadDisputes } from './stakeholders';
import { requireRoomForClarification } from './limits';
import { findStoryRow, historyBytes, loadStory, saveStory, updateStoryRow, type StoredStory } from './store';
import { syncInbox } from './waits';

export const IDLE_JOB = 'story.idle';

/** Someone works on a story. That starts or resumes it, and winds its idle clock back. */
export function workOnStory<Result>(context: Context, id: string, command: (draft: Draft) => Result): Result {
  return changeStory(context, id, (draft) => {
    const { story } = draft;
    // A backlog story belongs to whoever takes it up, not to whoever imported it.
    if (story.status === 'unstarted' && 'member' in context.actor)
      story.requesterId = context.actor.member.id;
    if (isAtRest(story)) requireRoomForClarification(context, story.requesterId);
    if (isAtRest(story) || story.status === 'ready')
      adoptConventions(draft, teamKnowledge(context).conventions);
    takeUp(draft, () => teamKnowledge(context));
    const result = command(draft);
    parkIfStuck(draft);
    return result;
  });
}

/** Runs a command, and lets other areas react to its events. */
export function changeStory<Result>(context: Context, id: string, command: (draft: Draft) => Result): Result {
  return assessAfter(context, id, () => {
    const before = loadStory(context, id);
    const { story, events, result } = runNow(context, before, (draft) => {
      const outcome = command(draft);
      reviseIfChanged(draft, before);
      return outcome;
    });
    saveStory(context, before, story);
    if (events.length > 0 && context.actor.kind !== 'system')
      updateStoryRow(context, id, { updatedAt: context.now });
    recordAll(context, id, events);
    return result;
  });
}

/** The stories being changed, with what is to follow their assessment. Handlers never await, so one map serves. */
const changing = new Map<string, (() => void)[]>();

/** Makes a change that bears on a story. However many changes it sets off, the story is assessed once, at the end. */
export function assessAfter<Result>(context: Context, id: string, change: () => Result): Result {
  if (changing.has(id)) return change();
  const followUps: (() => void)[] = [];
  changing.set(id, followUps);
  let result: Result;
  try {
    result = change();
  } finally {
    changing.delete(id);
  }
  reassessStory(context, id);
  for (const followUp of followUps) followUp();
  return result;
}

/** For a reaction that needs the story as it will be once the change is assessed. */
export function whenAssessed(id: string, followUp: () => void): void {
  const followUps = changing.get(id);
  if (followUps) followUps.push(followUp);
  else followUp();
}

/** Brings a story's score, round, status, inbox items and clock up to date. */
export function reassessStory(context: Context, id: string): void {
  const before = loadStory(context, id);
  const { story, events, result } = runNow(context, before, (draft) => {
    if (historyBytes(draft.story) > context.app.config.limits.storyHistoryBytes) archiveOldRounds(draft);
    const assessment = advance(draft);
    const { secondReaderId } = readSettings(context, storySettings);
    return { assessment, waits: waitsOf(draft.story, assessment, draft.disputes, secondReaderId) };
  });
  saveStory(context, before, story);
  updateStoryRow(context, id, { ...assessedColumns(result.assessment), waits: result.waits });

  const dueAt = nextIdleStepAt(story);
  if (dueAt) schedule(context, IDLE_JOB, id, dueAt);
  else unschedule(context, IDLE_JOB, id);
  recordAll(context, id, events);
  syncInbox(context, findStoryRow(context, id), before.waits);
}

export function assessedColumns({ reading, complexity }: Assessment) {
  return { type: reading.type, level: complexity.level };
}

function runNow<Result>(context: Context, story: StoredStory, command: (draft: Draft) => Result) {
  const surroundings = {
    now: context.now,
    author: authorOf(context.actor),
    disputes: loadDisputes(context, story.id),
  };
  return runCommand(story, surroundings, command);
}

function recordAll(context: Context, subjectId: string, events: StoryEvent[]): void {
  for (const { type, summary, data } of events) record(context, type, { subjectId, summary, data });
}
