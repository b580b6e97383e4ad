import type { StoredConflict } from '@/db/schema';
import type { Act, Conflict } from '@/lib/core/conflicts/conflict';
import { leaveUndecided } from '@/lib/core/conflicts/outcome';
import { withPositions } from '@/lib/core/conflicts/positions';
import { settle } from '@/lib/core/conflicts/settle';
import { authorOf } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { assessAfter, findStoryRow } from '../stories';
import { announce } from './announce';
import { answersTo, latestAnswers, markConstraint, positionsAmong, votersOf } from './participants';
import { conclude } from './conclude';
import { saveConflict, timingOf } from './store';

export function currentAct({ actor, now }: Context): Act {
  return { by: authorOf(actor), now };
}

/** The conflict with the story's present stakeholders and the question's present answers. */
export function withParticipants<C extends StoredConflict>(context: Context, conflict: C): C {
  const answers = answersTo(context, conflict.questionId);
  const takingPart = [
    ...latestAnswers(answers).map(({ author }) => author),
    ...(conflict.openedBy ? [conflict.openedBy] : []),
  ];
  const voters = votersOf(
    context,
    conflict.storyId,
    takingPart.map(({ id }) => id),
  );
  return withPositions({ ...conflict, voters }, positionsAmong(answers));
}

/** Stores a change with all that follows from it: the vote's close, the decision, inboxes and deadlines. */
export function applyChange(context: Context, before: StoredConflict, changed: Conflict = before): void {
  assessAfter(context, before.storyId, () => {
    const current = withParticipants(context, { ...before, ...changed });
    const after = { ...current, ...nextState(context, current) };
    saveConflict(context, after);
    // The answers carry this on, into the parts of a split story and a conflict that opens again.
    for (const id of new Set([...before.insistingIds, ...after.insistingIds]))
      markConstraint(context, after.questionId, id, after.insistingIds.includes(id));
    if (after.decision && !before.decision) conclude(context, after, after.decision);
    announce(context, before, after);
  });
}

function nextState(context: Context, conflict: StoredConflict): Conflict {
  const { idleStage } = findStoryRow(context, conflict.storyId);
  if (idleStage !== 'abandoned' || conflict.decision) return settle(conflict, context.now, timingOf(context));
  const ended = leaveUndecided(conflict, 'The story was abandoned.', null, context.now);
  return { ...ended, decision: { ...ended.decision, untilResumed: true } };
}
