import { decisions, type StoredConflict } from '@/db/schema';
import type { Decision } from '@/lib/core/conflicts/conflict';
import { METHOD_LABELS } from '@/lib/core/conflicts/labels';
import { Problem } from '@/lib/core/problem';
import { excerpt } from '@/lib/core/text';
import { SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox } from '@/lib/platform/inbox';
import { newRow } from '@/lib/platform/records';
import { addStory, findStoryRow, recordDecision } from '../stories';
import { notifyOfConflict } from './announce';
import { saveConflict } from './store';

/** Logs a decision, makes it the story's answer, and tells everyone. */
export function conclude(caller: Context, conflict: StoredConflict, decision: Decision): void {
  // The last ballot closes a vote, but its voter did not decide it.
  const context = decision.decidedBy ? caller : { ...caller, actor: SYSTEM };
  const { statement, why, method } = decision;
  logDecision(context, conflict, decision);
  if (method !== 'agreement') makeItTheAnswer(context, conflict, decision);
  if (conflict.kind === 'priority' && method !== 'dropped') deferLosingSides(context, conflict, decision);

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

function makeItTheAnswer(context: Context, { questionId }: StoredConflict, decision: Decision): void {
  const { statement, table, choiceId, why } = decision;
  const value = table ? { rows: table.rows } : { text: statement };
  try {
    recordDecision(context, questionId, choiceId ? { optionId: choiceId } : value, why);
  } catch (error) {
    // An edit of the request can take the question away. The decision still ends the conflict.
    if (!Problem.is(error) || error.kind !== 'conflict') throw error;
  }
}

function deferLosingSides(context: Context, conflict: StoredConflict, { optionId }: Decision): void {
  const { id: parentId, requesterId, title } = findStoryRow(context, conflict.storyId);
  const deferredStoryIds = { ...conflict.deferredStoryIds };
  for (const { id, statement } of conflict.options) {
    if (id === optionId || deferredStoryIds[id]) continue;
    const text = `${statement}\n\nDeferred from ${parentId}, "${title}", by the decision on ${conflict.id}.`;
    deferredStoryIds[id] = addStory(context, { text, title: statement, parentId, requesterId }).id;
  }
  saveConflict(context, { ...conflict, deferredStoryIds });
}
