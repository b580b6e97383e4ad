import { conflicts, type StoredConflict } from '@/db/schema';
import { openConflict, reopenConflict } from '@/lib/contracts/conflicts/conflicts';
import { newConflict, reopen } from '@/lib/core/conflicts/commands';
import type { Conflict, ConflictKind } from '@/lib/core/conflicts/conflict';
import { addOption } from '@/lib/core/conflicts/options';
import { disagreement } from '@/lib/core/conflicts/positions';
import { Problem } from '@/lib/core/problem';
import { excerpt } from '@/lib/core/text';
import { authorOf, SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox } from '@/lib/platform/inbox';
import { newRow } from '@/lib/platform/records';
import { operation } from '../operation';
import { askQuestion, assessAfter, findStoryRow, startStory } from '../stories';
import { applyChange, currentAct } from './change';
import { markReopened } from './conclude';
import type { QuestionRow } from './participants';
import { conflictOn, findConflict, timingOf } from './store';
import { viewConflict } from './view';

/** A question has one conflict, so one that was left undecided opens again. */
export function openOnAnswers(
  caller: Context,
  asked: QuestionRow,
  kind: ConflictKind,
  { sameAs, insistingIds }: Pick<Conflict, 'sameAs' | 'insistingIds'>,
): void {
  const context = { ...caller, actor: SYSTEM };
  const { id: questionId, storyId, text: question, dimension } = asked;
  const known = conflictOn(context, questionId);
  if (known)
    return reopenOnRecord(context, { ...known, sameAs, insistingIds }, null, 'The answers disagree again.');
  const conflict = newConflict({ question, dimension, kind, openedBy: null }, context.now, timingOf(context));
  insert(context, { storyId, questionId }, { ...conflict, sameAs, insistingIds });
}

function insert(
  context: Context,
  subject: { storyId: string; questionId: string },
  conflict: Conflict,
): string {
  const row = context.db
    .insert(conflicts)
    .values({ ...newRow(context), ...subject, ...conflict, deferredStoryIds: {} })
    .returning()
    .get();
  const data = { ...subject, conflictId: row.id, kind: row.kind };
  record(context, 'conflict.opened', {
    subjectId: row.id,
    summary: `opened the conflict on "${excerpt(row.question)}"`,
    data,
  });
  applyChange(context, row);
  return row.id;
}

export function reopenOnRecord(
  context: Context,
  conflict: StoredConflict,
  openedBy: Conflict['openedBy'],
  reason: string,
): void {
  const { id, storyId } = conflict;
  const reopened = reopen(conflict, openedBy, context.now, timingOf(context));
  markReopened(context, conflict, reason);
  record(context, 'conflict.reopened', {
    subjectId: id,
    summary: `reopened the decision: ${excerpt(reason, 200)}`,
    data: { storyId },
  });
  closeInbox(context, id);
  applyChange(context, { ...conflict, decision: null }, reopened);
}

export const openOperations = [
  operation(openConflict, (context, { storyId, question, sides, dimension, topic, ...input }) => {
    const act = currentAct(context);
    const kind =
      input.kind ??
      disagreement(
        sides.map((statement) => ({ statement })),
        question,
      ) ??
      'approach';
    const opened = newConflict(
      { question, dimension, kind, topic, openedBy: act.by },
      context.now,
      timingOf(context),
    );
    const conflict = sides.reduce(
      (so, statement) => addOption(so, { statement, pros: [], cons: [] }, act),
      opened,
    );
    const id = assessAfter(context, storyId, () => {
      const { id: questionId } = askQuestion(context, storyId, { text: question, dimension });
      return insert(context, { storyId, questionId }, conflict);
    });
    return viewConflict(context, id);
  }),

  operation(reopenConflict, (context, { id, reason }) => {
    const conflict = findConflict(context, id);
    const { status, idleStage } = findStoryRow(context, conflict.storyId);
    if (status === 'split') {
      throw new Problem('conflict', `${conflict.storyId} was split. Open a conflict on one of its parts.`);
    }
    if (idleStage === 'abandoned') startStory(context, conflict.storyId);
    // Resuming the story has reopened what ended with it.
    if (!conflict.decision?.untilResumed) reopenOnRecord(context, conflict, authorOf(context.actor), reason);
    return viewConflict(context, id);
  }),
];
