import { and, eq, isNull } from 'drizzle-orm';
import { decisions, type StoredConflict } from '@/db/schema';
import type { Decision } from '@/lib/core/conflicts/conflict';
import { METHOD_LABELS } from '@/lib/core/conflicts/labels';
import { isBinding } from '@/lib/core/conflicts/outcome';
import { Problem } from '@/lib/core/problem';
import { archive } from '@/lib/core/stories/life-cycle';
import { excerpt } from '@/lib/core/text';
import { authorOf, SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox } from '@/lib/platform/inbox';
import { newRow } from '@/lib/platform/records';
import { addStory, changeStory, findStoryRow, recordDecision } from '../stories';
import { notifyOfConflict } from './announce';
import { saveConflict } from './store';

/** Makes a decision the story's answer, logs it in that answer's words, and tells everyone. */
export function conclude(caller: Context, decided: StoredConflict, made: Decision): void {
  // The last ballot closes a vote, but its voter did not decide it.
  const context = made.decidedBy ? caller : { ...caller, actor: SYSTEM };
  if (!isBinding(made)) return logDecision(context, decided, made);
  const decision = { ...made, statement: makeItTheAnswer(context, decided, made) };
  const { statement, why, method } = decision;
  const conflict = { ...decided, decision };
  const defers = conflict.kind === 'priority' && method !== 'dropped';
  saveConflict(
    context,
    defers ? { ...conflict, deferredStoryIds: deferLosingSides(context, conflict, decision) } : conflict,
  );
  logDecision(context, conflict, decision);

  const { requesterId } = findStoryRow(context, conflict.storyId);
  notifyOfConflict(context, conflict, 'Decided', {
    to: [...conflict.voters.map(({ id }) => id), requesterId],
    kind: 'notice',
    detail: `${excerpt(statement, 300)} (${METHOD_LABELS[method].toLowerCase()}). ${excerpt(why, 300)}`,
  });
}

export function logDecision(context: Context, conflict: StoredConflict, decision: Decision): void {
  const { id, storyId, question, openedAt } = conflict;
  const { statement, why, method, agreed, dissented, decidedBy } = decision;
  const logged = { conflictId: id, storyId, question, openedAt, why, method, agreed, dissented, decidedBy };
  context.db
    .insert(decisions)
    .values({ ...newRow(context), ...logged, decision: statement })
    .run();
  record(context, 'conflict.decided', {
    subjectId: id,
    summary: `recorded the decision: ${excerpt(statement)}`,
    data: { storyId, method },
  });
  closeInbox(context, id);
}

/** The log keeps a decision that no longer holds, with who ended it and why. */
export function markReopened(context: Context, conflict: StoredConflict, reason: string): void {
  context.db
    .update(decisions)
    .set({ reopened: { by: authorOf(context.actor), reason, at: context.now } })
    .where(standingDecisionOf(conflict))
    .run();
}

export function standingDecisionOf({ id, storyId }: StoredConflict) {
  return and(eq(decisions.storyId, storyId), eq(decisions.conflictId, id), isNull(decisions.reopened));
}

function makeItTheAnswer(context: Context, { questionId }: StoredConflict, decision: Decision): string {
  const { statement, table, choiceId, note, why } = decision;
  const value = table
    ? { rows: table.rows, text: note }
    : { optionId: choiceId, text: choiceId ? note : statement };
  const isTyped = !decision.optionId && (decision.method === 'meeting' || decision.method === 'escalation');
  try {
    return recordDecision(context, questionId, value, why, isTyped).answer.statement;
  } catch (error) {
    // An edit of the request can take the question away. The decision still ends the conflict.
    if (Problem.is(error) && error.kind === 'conflict') return statement;
    throw error;
  }
}

/** Each side that lost is a deferred story, and the one that won is none, whatever an earlier vote made of it. */
function deferLosingSides(context: Context, conflict: StoredConflict, { optionId }: Decision) {
  const { id: parentId, requesterId, title } = findStoryRow(context, conflict.storyId);
  const { [optionId ?? '']: winnersStoryId, ...deferredStoryIds } = conflict.deferredStoryIds;
  if (winnersStoryId && !['ready', 'split'].includes(findStoryRow(context, winnersStoryId).status)) {
    changeStory(context, winnersStoryId, (draft) =>
      archive(draft, `${conflict.id} brought it back into ${parentId}`),
    );
  }
  for (const { id, statement } of conflict.options) {
    if (id === optionId || deferredStoryIds[id]) continue;
    const text = `${statement}\n\nDeferred from ${parentId}, "${title}", by the decision on ${conflict.id}.`;
    deferredStoryIds[id] = addStory(context, { text, title: statement, parentId, requesterId }).id;
  }
  return deferredStoryIds;
}
