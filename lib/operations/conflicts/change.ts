import type { StoredConflict } from '@/db/schema';
import type { Act, Conflict } from '@/lib/core/conflicts/conflict';
import { settle } from '@/lib/core/conflicts/settle';
import { authorOf } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { assessAfter } from '../stories';
import { announce } from './announce';
import { answersTo, latestAnswers, positionsAmong, votersOf } from './participants';
import { conclude } from './conclude';
import { saveConflict } from './store';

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
  return { ...conflict, voters, positions: positionsAmong(answers) };
}

/** Stores a change with all that follows from it: the vote's close, the decision, inboxes and deadlines. */
export function applyChange(context: Context, before: StoredConflict, changed: Conflict = before): void {
  assessAfter(context, before.storyId, () => {
    const current = withParticipants(context, { ...before, ...changed });
    const after = { ...current, ...settle(current, context.now) };
    saveConflict(context, after);
    announce(context, before, after);
    if (after.decision && !before.decision) conclude(context, after, after.decision);
  });
}
