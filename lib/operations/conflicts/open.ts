import { and, eq, isNull } from 'drizzle-orm';
import { conflicts, decisions, type StoredConflict } from '@/db/schema';
import { openConflict, reopenConflict } from '@/lib/contracts/conflicts/conflicts';
import { newConflict, reopen } from '@/lib/core/conflicts/commands';
import type { Conflict } from '@/lib/core/conflicts/conflict';
import { agrees } from '@/lib/core/conflicts/meaning/compare';
import { addOption } from '@/lib/core/conflicts/options';
import { compareStated, disagreement, effectivePositions } from '@/lib/core/conflicts/positions';
import { Problem } from '@/lib/core/problem';
import { excerpt } from '@/lib/core/text';
import { authorOf, SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox } from '@/lib/platform/inbox';
import { newRow } from '@/lib/platform/records';
import { operation } from '../operation';
import { askQuestion, assessAfter, findQuestionRow, findStoryRow } from '../stories';
import { currentAct, applyChange } from './change';
import { answersTo, positionsAmong, toPosition, type AnswerRow } from './participants';
import { findConflict, timingOf } from './store';
import { viewConflict } from './view';

/** Compares a new answer with the others, and opens the question's conflict or adds to it. */
export function detectConflict(context: Context, questionId: string, answerId: string): void {
  const answers = answersTo(context, questionId);
  const answer = answers.find(({ id }) => id === answerId);
  if (!answer || answer.decision || answer.author.kind === 'agent') return;
  const { storyId, text: question, dimension } = findQuestionRow(context, questionId);
  const known = context.db.select().from(conflicts).where(eq(conflicts.questionId, questionId)).get();
  if (known && known.status !== 'decided') {
    record(context, 'conflict.answered', {
      subjectId: known.id,
      summary: `answered "${excerpt(answer.statement)}"`,
    });
    return applyChange(context, known);
  }

  const decision = answers.findLast((each) => each.decision);
  if (decision) return requireInLineWith(decision, answer, question);
  const kind = disagreement(
    effectivePositions({ positions: positionsAmong(answers), sameAs: known?.sameAs ?? {} }),
    question,
  );
  if (!kind) return;
  if (known) return reopenOnRecord(context, known, null, 'A new answer disagrees.');
  const conflict = newConflict({ question, dimension, kind, openedBy: null }, context.now, timingOf(context));
  insert({ ...context, actor: SYSTEM }, { storyId, questionId }, conflict);
}

function requireInLineWith(decision: AnswerRow, answer: AnswerRow, question: string): void {
  if (agrees(compareStated(toPosition(decision), toPosition(answer), question))) return;
  const decided = `This was decided: "${excerpt(decision.statement)}".`;
  throw new Problem('conflict', `${decided} A decision is changed only by reopening it, on the record.`);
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

function reopenOnRecord(
  context: Context,
  conflict: StoredConflict,
  openedBy: Conflict['openedBy'],
  reason: string,
): void {
  const { id, storyId } = conflict;
  const reopened = reopen(conflict, openedBy, context.now, timingOf(context));
  context.db
    .update(decisions)
    .set({ reopened: { by: authorOf(context.actor), reason, at: context.now } })
    .where(and(eq(decisions.storyId, storyId), eq(decisions.conflictId, id), isNull(decisions.reopened)))
    .run();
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
    if (findStoryRow(context, conflict.storyId).status === 'split') {
      throw new Problem('conflict', `${conflict.storyId} was split. Open a conflict on one of its parts.`);
    }
    reopenOnRecord(context, conflict, authorOf(context.actor), reason);
    return viewConflict(context, id);
  }),
];
