import { measure, quotient, type MetricDefinition } from '../metrics/metric';
import type { Period } from '../metrics/period';
import { median, sumOf } from '../numbers';
import type { Instant } from '../time';
import { isUnchangedApproval, type DecisionFacts } from './fatigue';
import type { Review } from './plan';
import { GATES_AIMED_AT } from './vocabulary';

interface Records {
  started: { at: Instant; gates: number }[];
  decisions: (DecisionFacts & { at: Instant })[];
  reviews: Review[];
}

const OF_DECISIONS = { target: null, sampleOf: 'decision', noData: 'Decide a gate to see this.' };

const DEFINITIONS = {
  gatesPerPlan: {
    id: 'gates_per_plan',
    label: 'Gates per plan',
    description: 'The mean number of gates that are on, in plans that began to run.',
    unit: 'count',
    target: GATES_AIMED_AT,
    sampleOf: 'plan',
    noData: 'Approve a plan to see this.',
  },
  timeToDecide: {
    id: 'time_to_decide',
    label: 'Time to decide',
    description: 'The median time from a brief’s arrival to its approval, return or rejection.',
    unit: 'duration',
    ...OF_DECISIONS,
  },
  approvedUnchanged: {
    id: 'approved_unchanged',
    label: 'Approved unchanged',
    description: 'Gates approved as first briefed, as a share of all first answers. A skip is no answer.',
    unit: 'share',
    ...OF_DECISIONS,
  },
  blocks: {
    id: 'plan_blocks',
    label: 'Blocks by reviewer',
    description: 'BLOCK verdicts in architecture reviews.',
    unit: 'count',
    target: null,
    sampleOf: 'verdict',
    noData: 'Review a plan to see this.',
  },
} satisfies Record<string, MetricDefinition>;

export const answersAmong = <Decision extends DecisionFacts>(decisions: Decision[]) =>
  decisions.filter(({ response }) => response !== 'skip');

export const firstAnswersAmong = <Decision extends DecisionFacts>(decisions: Decision[]) =>
  answersAmong(decisions).filter(({ rounds }) => rounds === 0);

export function measureApprovals({ started, decisions, reviews }: Records, period: Period) {
  const [answers, firstAnswers] = [answersAmong(decisions), firstAnswersAmong(decisions)];
  return {
    gatesPerPlan: measure(DEFINITIONS.gatesPerPlan, period, started, (rows) =>
      quotient(
        sumOf(rows, ({ gates }) => gates),
        rows.length,
      ),
    ),
    timeToDecide: measure(DEFINITIONS.timeToDecide, period, answers, (rows) => ({
      value: median(rows.map(({ waitedMs }) => waitedMs)),
      sample: rows.length,
    })),
    approvedUnchanged: measure(DEFINITIONS.approvedUnchanged, period, firstAnswers, (rows) =>
      quotient(rows.filter(isUnchangedApproval).length, rows.length),
    ),
    blocks: measure(DEFINITIONS.blocks, period, reviews, (rows) => ({
      value: rows.length > 0 ? rows.filter(({ verdict }) => verdict.kind === 'BLOCK').length : null,
      sample: rows.length,
    })),
  };
}
