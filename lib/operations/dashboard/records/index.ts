import { eq, ne, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { checkRuns, stories, tasks } from '@/db/schema';
import { listCountedRecords } from '@/lib/contracts/overview';
import { CHANGE_FIGURES, type ChangeFigureId } from '@/lib/core/dashboard/change-figures';
import type { FigureId, MetricFigureId } from '@/lib/core/dashboard/figures';
import { periodOf } from '@/lib/core/metrics/period';
import { Problem } from '@/lib/core/problem';
import { toPage } from '@/lib/platform/records';
import { operation } from '../../operation';
import { changesOf } from './changes';
import { blocksThatCaught, firstGateAnswers, gateAnswers, planVerdicts, startedPlans } from './plans';
import { nextOf, type Source } from './source';
import { decidedConflicts, openedConflicts, storiesBy, undecidedConflicts } from './stories';
import { allTasks, classifiedTasks, missedTasks, ratedTasks, runs, timedTasks, wasCaught } from './tasks';

const { cacheHits, cacheMisses } = checkRuns;
const labelled = (label: string, column: SQLiteColumn) => sql`${label} || ': ' || ${column}`;
const minutes = sql`printf('%d min', round(${stories.workedMs} / 6e4))`;

const SOURCES: Record<MetricFigureId, Source[]> = {
  accuracy: [ratedTasks],
  overrideRate: [classifiedTasks(tasks.overridden)],
  skipRate: [classifiedTasks(tasks.skipped)],
  confusion: [classifiedTasks(tasks.neededConfirmation)],
  tasks: [allTasks],
  prevention: [runs({ where: wasCaught }), blocksThatCaught, missedTasks(0)],
  caughtInPlans: [blocksThatCaught],
  missed: [missedTasks(1)],
  verificationReturn: [timedTasks()],
  strictOverhead: [timedTasks(sql`+${tasks.tier} = 'STRICT'`)],

  caught: [runs({ part: checkRuns.caught })],
  automatic_checks: [runs({ where: wasCaught, part: sql`${checkRuns.failedStage} is not 'review'` })],
  check_cost: [runs()],
  cache_hit_rate: [
    runs({
      where: sql`${cacheHits} + ${cacheMisses} > 0`,
      part: cacheHits,
      sample: sql`${cacheHits} + ${cacheMisses}`,
      note: sql`printf('Hits: %d, misses: %d', ${cacheHits}, ${cacheMisses})`,
    }),
  ],

  rounds: [storiesBy(stories.readyAt, { note: labelled('Rounds', stories.roundCount) })],
  questions: [storiesBy(stories.readyAt, { note: labelled('Questions', stories.questionCount) })],
  timeToReadySimple: [storiesBy(stories.readyAt, { where: eq(stories.level, 'simple'), note: minutes })],
  timeToReadyComplex: [storiesBy(stories.readyAt, { where: ne(stories.level, 'simple'), note: minutes })],
  rework: [storiesBy(stories.handedOffAt, { part: stories.reworked })],
  lateQuestions: [
    storiesBy(stories.handedOffAt, { note: labelled('Questions after hand-off', stories.lateQuestionCount) }),
  ],
  satisfied: [storiesBy(stories.ratedAt, { part: stories.satisfied })],

  conflicts_open: [undecidedConflicts, decidedConflicts(0)],
  conflicts_time_to_decide: [decidedConflicts(1)],
  conflicts_escalated: [openedConflicts],

  gates_per_plan: [startedPlans],
  time_to_decide: [gateAnswers],
  approved_unchanged: [firstGateAnswers],
  plan_blocks: [planVerdicts],
};

const isOfChanges = (figure: FigureId): figure is ChangeFigureId => figure in CHANGE_FIGURES;

export const recordsOperation = operation(listCountedRecords, (context, { cursor, limit, ...filters }) => {
  if (cursor && !/^\d{4}-\S+Z \S/.test(cursor))
    throw new Problem('malformed', 'The cursor is not one that this list gave out. Use its nextCursor.');
  const period = periodOf(filters.period, context.now, context.team.timeZone);
  const request = { context, period, filters, before: cursor, limit: limit + 1 };
  const sources = isOfChanges(filters.figure) ? [changesOf(filters.figure)] : SOURCES[filters.figure];
  const records = nextOf(
    request,
    sources.flatMap((source) => source(request)),
  );
  return toPage(records, limit, ({ position }) => position);
});
