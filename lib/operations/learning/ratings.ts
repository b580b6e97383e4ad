import { desc, eq, sql } from 'drizzle-orm';
import type { z } from 'zod';
import { inboxItems, ratings, type Task } from '@/db/schema';
import * as contracts from '@/lib/contracts/learning/ratings';
import { RATING_LABELS, rightTierOf } from '@/lib/core/learning/rating';
import { inferVerdict, SIGNALS } from '@/lib/core/learning/signals';
import { taskPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { excerpt } from '@/lib/core/text';
import { classify } from '@/lib/core/tiers/classify';
import { authorOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox, isOpen, notify } from '@/lib/platform/inbox';
import { inTeam, newRow } from '@/lib/platform/records';
import { operation } from '../operation';
import { loadTask } from '../tasks';
import { learnFromRegression, recordSignal, signalsOf, updateLesson } from './lessons';
import { currentRules } from '../policy';

/** Older requests leave the inbox, so that ratings never bury what holds up work. They stay in the queue. */
const REQUESTS_IN_INBOX = 3;

/** The one meaning of accuracy: the classifier detected the tier that the rating calls right. */
export const isRatedRight = sql<boolean>`${ratings}.right_tier = ${ratings}.detected_tier`;

function ratingOf(context: Context, task: Task) {
  return context.db.select().from(ratings).where(eq(ratings.taskId, task.id)).get();
}

function staleRulesOf(context: Context, { text, paths, files, lines, ruleSetVersion: version }: Task) {
  const rules = currentRules(context);
  if (rules.version === version) return null;
  const { tier } = classify({ text, paths, files: files ?? undefined, lines: lines ?? undefined }, rules);
  return { version, currentVersion: rules.version, tier };
}

function feedbackOn(context: Context, task: Task) {
  const rated = ratingOf(context, task);
  const signals = signalsOf(context, task.id).map(({ kind, createdAt }) => ({
    kind,
    weight: SIGNALS[kind].weight,
    at: createdAt,
  }));
  return {
    taskId: task.id,
    tier: task.tier,
    rating: rated ? (rated.rating ?? ('skip' as const)) : null,
    rightTier: rated?.rightTier ?? null,
    ratedBy: rated?.ratedBy ?? null,
    ratedAt: rated?.createdAt ?? null,
    signals,
    inferred: signals.some(({ weight }) => weight !== 0)
      ? inferVerdict(signals.map(({ kind }) => kind))
      : null,
    staleRules: staleRulesOf(context, task),
  };
}

export function askForRating(context: Context, task: Task, memberId: string): void {
  if (ratingOf(context, task)) return;
  notify(context, {
    to: [memberId],
    kind: 'rating',
    subjectId: task.id,
    title: `Was ${task.tier} the right amount of process for ${task.id}?`,
    detail: excerpt(task.text, 120),
    path: taskPath(task.id),
    quiet: true,
  });
  const requests = context.db
    .select({ taskId: inboxItems.subjectId })
    .from(inboxItems)
    .where(
      inTeam(context, inboxItems, isOpen, eq(inboxItems.memberId, memberId), eq(inboxItems.kind, 'rating')),
    )
    .orderBy(desc(inboxItems.number))
    .all();
  for (const { taskId } of requests.slice(REQUESTS_IN_INBOX)) closeInbox(context, taskId, 'rating');
}

function rate(context: Context, input: z.output<typeof contracts.rateTask.input>) {
  const isRelayed = context.actor.kind !== 'person';
  const task = loadTask(context, input.id);
  const earlier = ratingOf(context, task);
  if (isRelayed && earlier?.rating && earlier.ratedBy.kind === 'person') return feedbackOn(context, task);
  closeInbox(context, task.id, 'rating');
  // Passing a task over is no opinion, so it replaces nobody's.
  if (input.rating === 'skip' && earlier) return feedbackOn(context, task);

  const { tier, detectedTier } = task;
  const rating = input.rating === 'skip' ? null : input.rating;
  const rightTier = rating && rightTierOf(task, rating, input.tier ?? undefined);
  const picked = input.picked || (earlier?.picked ?? false);
  const row = {
    ...newRow(context),
    taskId: task.id,
    rating,
    tier,
    rightTier,
    detectedTier,
    picked,
    ratedBy: authorOf(context.actor),
  };
  context.db.insert(ratings).values(row).onConflictDoUpdate({ target: ratings.taskId, set: row }).run();

  if (rating) {
    if (!isRelayed) updateLesson(context, task.id, { rightTier });
    const advice = rightTier === tier ? '' : `, ${rightTier} would have been right`;
    const summary = `rated ${tier}: ${RATING_LABELS[rating].toLowerCase()}${advice}`;
    record(context, 'feedback.rated', { subjectId: task.id, summary, data: { rating, tier, rightTier } });
  }
  return feedbackOn(context, task);
}

const withdraw = operation(contracts.withdrawRating, (context, { id }) => {
  const task = loadTask(context, id);
  const earlier = ratingOf(context, task);
  if (earlier && earlier.ratedBy.id !== authorOf(context.actor).id) {
    throw new Problem(
      'forbidden',
      `The rating of ${id} is ${earlier.ratedBy.name}'s. You can replace it with your own.`,
    );
  }
  context.db.delete(ratings).where(eq(ratings.taskId, task.id)).run();
  if (earlier?.rating) {
    updateLesson(context, task.id, { rightTier: task.overridden ? task.tier : null });
    if (task.regressedAt) learnFromRegression(context, task);
    record(context, 'feedback.withdrawn', { subjectId: task.id, summary: 'withdrew the rating' });
  }
  return feedbackOn(context, task);
});

export const ratingOperations = [
  operation(contracts.rateTask, rate),
  operation(contracts.relayRating, (context, input) => rate(context, { ...input, picked: false })),
  withdraw,
  operation(contracts.getFeedback, (context, { id }) => feedbackOn(context, loadTask(context, id))),
  operation(contracts.reportSignal, (context, { id, kind }) => {
    const task = loadTask(context, id);
    recordSignal(context, task.id, kind);
    return feedbackOn(context, task);
  }),
];
