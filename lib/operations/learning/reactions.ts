import { and, desc, eq, gte, lt, sql } from 'drizzle-orm';
import { oncePerDatabase } from '@/db/prepared';
import { tasks, type Task } from '@/db/schema';
import { paceSignal, RETRY_WINDOW } from '@/lib/core/learning/signals';
import { afterDone } from '@/lib/core/learning/trust';
import { keywordKey } from '@/lib/core/language/tokens';
import { after } from '@/lib/core/time';
import { on } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { loadTask } from '../tasks';
import { countTask, lookForPatternsSoon } from './cycle';
import { learnFromRegression, recordSignal, signalsOf, updateLesson } from './lessons';
import { isWorked } from './past-tasks';
import { askForRating } from './ratings';
import { countRegression, updateRecord } from '../policy';

/** What is usual for a tier is judged by this many of the team's latest tasks. */
const PACE_WINDOW = 1000;

const sameWords = (one: string, other: string) =>
  keywordKey(one.slice(0, 200)) === keywordKey(other.slice(0, 200));

const previousTask = oncePerDatabase((db) =>
  db
    .select({ id: tasks.id, text: tasks.text })
    .from(tasks)
    .where(
      and(
        eq(tasks.assigneeId, sql.placeholder('assigneeId')),
        gte(tasks.createdAt, sql.placeholder('since')),
        lt(tasks.number, sql.placeholder('number')),
      ),
    )
    .orderBy(desc(tasks.createdAt), desc(tasks.number))
    .limit(1)
    .prepare(),
);

/** Asking for the same thing again at once says that the first answer did not do. */
function noticeRetry(context: Context, task: Task): void {
  if (!task.assigneeId || task.storyId || task.planId) return;
  const { assigneeId, number } = task;
  const previous = previousTask(context.db).get({
    assigneeId,
    number,
    since: after(context.now, -RETRY_WINDOW),
  });
  if (previous && sameWords(previous.text, task.text)) recordSignal(context, previous.id, 'retried');
}

function noticePace(context: Context, task: Task): void {
  if (task.taskMs === 0) return;
  const usual = context.db
    .select({ id: tasks.id, status: tasks.status, tier: tasks.tier, taskMs: tasks.taskMs })
    .from(tasks)
    .where(inTeam(context, tasks, isWorked))
    .orderBy(desc(tasks.createdAt))
    .limit(PACE_WINDOW)
    .all()
    .filter(
      ({ id, status, tier, taskMs }) =>
        id !== task.id && status === 'done' && tier === task.tier && taskMs > 0,
    );
  const signal = paceSignal(
    task.taskMs,
    usual.map(({ taskMs }) => taskMs),
  );
  if (signal) recordSignal(context, task.id, signal);
}

export const learningReactions = [
  on('task.created', (context, { subjectId }) => {
    noticeRetry(context, loadTask(context, subjectId));
    countTask(context);
  }),

  on('task.attached', (context, { subjectId, data }) => {
    const task = loadTask(context, subjectId);
    const atOnce = context.now <= after(task.createdAt, RETRY_WINDOW);
    if (atOnce && data.origin === task.origin && sameWords(data.text, task.text))
      recordSignal(context, task.id, 'retried');
  }),

  on('task.overridden', (context, { subjectId, data }) => {
    recordSignal(context, subjectId, 'tier_overridden');
    if (data.forced) recordSignal(context, subjectId, 'forced_strict');
    updateLesson(context, subjectId, { rightTier: data.toTier });
    lookForPatternsSoon(context);
  }),

  on('task.skipped', (context, { subjectId }) => recordSignal(context, subjectId, 'compliance_skipped')),

  on('task.confirmation_dismissed', (context, { subjectId }) =>
    recordSignal(context, subjectId, 'confirmation_dismissed'),
  ),

  on('task.tests_failed', (context, { subjectId, data }) => {
    if (data.afterDone) recordSignal(context, subjectId, 'tests_failed');
  }),

  on('task.abandoned', (context, { subjectId }) => {
    const { assigneeId } = loadTask(context, subjectId);
    if (recordSignal(context, subjectId, 'task_abandoned') && assigneeId) {
      updateRecord(context, assigneeId, ({ record }) => ({ ...record, abandoned: record.abandoned + 1 }));
    }
  }),

  on('task.completed', (context, { subjectId }) => {
    const task = loadTask(context, subjectId);
    if (!task.assigneeId) return;
    const revived = Number(signalsOf(context, task.id).some(({ kind }) => kind === 'task_abandoned'));
    updateRecord(context, task.assigneeId, ({ record }) =>
      afterDone({ ...record, abandoned: record.abandoned - revived }),
    );
    noticePace(context, task);
    askForRating(context, task, task.assigneeId);
  }),

  on('task.regressed', (context, { subjectId, data }) => {
    recordSignal(context, subjectId, data.kind === 'revert' ? 'rolled_back' : 'regression_found');
    if (!data.first) return;
    const task = loadTask(context, subjectId);
    learnFromRegression(context, task);
    if (task.assigneeId && task.origin !== 'scan') countRegression(context, task, task.assigneeId);
  }),
];
