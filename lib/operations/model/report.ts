import { count, countDistinct, eq, gte, isNotNull, sql, sum } from 'drizzle-orm';
import { modelProposals, ratings, storyAnswers, storyQuestions } from '@/db/schema';
import { modelReport } from '@/lib/contracts/model/proposals';
import { periodOf } from '@/lib/core/metrics/period';
import { JOB_OF, MODEL_JOBS } from '@/lib/core/model/jobs';
import { resultingTier, type TierOpinion } from '@/lib/core/model/tier-opinion';
import { sumOf } from '@/lib/core/numbers';
import type { Tier } from '@/lib/core/tiers/tier';
import type { Instant } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { operation } from '../operation';
import { isOfKind } from './job';

const { kind, said, createdAt, subjectId, tokens, failure } = modelProposals;

const outOf = <Item>(items: Item[], counts: (item: Item) => boolean) => ({
  count: items.filter(counts).length,
  of: items.length,
});

/** All three on the same tasks, so ratings that the queue picked for their doubt count too. */
function tiersRight(context: Context, from: Instant) {
  const readings = context.db
    .select({ subjectId, said, rightTier: ratings.rightTier })
    .from(modelProposals)
    .innerJoin(ratings, eq(ratings.taskId, subjectId))
    .where(
      inTeam(context, modelProposals, gte(createdAt, from), eq(kind, 'tier'), isNotNull(ratings.rightTier)),
    )
    .orderBy(modelProposals.number)
    .all()
    .flatMap(({ said, ...row }) => (isOfKind(said, 'tier') ? [{ ...row, said }] : []));
  // A pull request is read at each push, and its last reading counts.
  const rated = [...new Map(readings.map((row) => [row.subjectId, row])).values()];
  const right = (tierOf: (opinion: TierOpinion) => Tier) =>
    outOf(rated, (row) => tierOf(row.said) === row.rightTier);
  return {
    rules: right(({ rulesTier }) => rulesTier),
    model: right(({ tier }) => tier),
    together: right(resultingTier),
  };
}

function questionsKept(context: Context, from: Instant) {
  const decided = context.db
    .select({ said })
    .from(modelProposals)
    .where(inTeam(context, modelProposals, gte(createdAt, from), eq(kind, 'analyst')))
    .all()
    .flatMap(({ said }) => (isOfKind(said, 'analyst') ? said.questions : []))
    .filter(({ status }) => status !== 'open');
  const { questionId } = storyAnswers;
  const rules = context.db
    .select({
      count: countDistinct(sql`case when ${storyAnswers.kind} <> 'not_applicable' then ${questionId} end`),
      of: countDistinct(questionId),
    })
    .from(storyAnswers)
    .innerJoin(storyQuestions, eq(storyQuestions.id, questionId))
    .where(
      inTeam(context, storyAnswers, gte(storyAnswers.createdAt, from), eq(storyQuestions.kind, 'analyst')),
    )
    .get();
  return { rules: rules ?? { count: 0, of: 0 }, model: outOf(decided, ({ status }) => status === 'kept') };
}

function usageByJob(context: Context, from: Instant) {
  const byKind = context.db
    .select({ kind, calls: count(), failures: count(failure), tokens: sum(tokens).mapWith(Number) })
    .from(modelProposals)
    .where(inTeam(context, modelProposals, gte(createdAt, from)))
    .groupBy(kind)
    .all();
  return MODEL_JOBS.map((job) => {
    const rows = byKind.filter((row) => row.kind !== 'test' && JOB_OF[row.kind] === job);
    const total = (figure: 'calls' | 'failures' | 'tokens') => sumOf(rows, (row) => row[figure]);
    return { job, calls: total('calls'), failures: total('failures'), tokens: total('tokens') };
  }).filter(({ calls }) => calls > 0);
}

export const reportOperation = operation(modelReport, (context, { period }) => {
  const { from } = periodOf(period, context.now, context.team.timeZone);
  return {
    tiersRight: tiersRight(context, from),
    questionsKept: questionsKept(context, from),
    jobs: usageByJob(context, from),
  };
});
