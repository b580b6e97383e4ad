import { CHANGE_FIGURES, type ChangeFigureId, type Window } from './change-figures';

interface FigureWords {
  /** All the records that it was counted from. */
  label: string;
  /** Those that a share or a count is of. A mean has none. */
  partLabel?: string;
  window?: Window;
}

const classified = 'Tasks classified';
const ready = { label: 'Stories made ready' };
const handedOff = 'Stories handed off';

/** By the id of each metric. */
const WORK_FIGURES = {
  accuracy: { label: 'Ratings', partLabel: 'Right' },
  overrideRate: { label: classified, partLabel: 'Overridden' },
  skipRate: { label: classified, partLabel: 'Skipped' },
  confusion: { label: classified, partLabel: 'Needed a confirmation' },
  tasks: { label: 'Tasks' },
  prevention: { label: 'Faults', partLabel: 'Caught' },
  caughtInPlans: { label: 'Faults caught in plans' },
  missed: { label: 'Tasks that regressed after done' },
  verificationReturn: { label: 'Finished tasks with a recorded time' },
  strictOverhead: { label: 'Finished STRICT tasks with a recorded time' },

  caught: { label: 'Runs', partLabel: 'Caught a violation' },
  automatic_checks: { label: 'Caught violations', partLabel: 'Before review' },
  check_cost: { label: 'Runs' },
  cache_hit_rate: { label: 'Runs that asked the cache', partLabel: 'With a hit' },

  gates_per_plan: { label: 'Plans that began to run' },
  time_to_decide: { label: 'Decisions on gates' },
  approved_unchanged: { label: 'First answers to gates', partLabel: 'Approved unchanged' },
  plan_blocks: { label: 'Verdicts on plans', partLabel: 'BLOCK' },
} satisfies Record<string, FigureWords>;

/** Stories and conflicts have no tier and no repository. */
export const STORY_FIGURES = {
  rounds: ready,
  questions: ready,
  timeToReadySimple: { label: 'Simple stories made ready' },
  timeToReadyComplex: { label: 'Moderate and complex stories made ready' },
  rework: { label: handedOff, partLabel: 'Revised afterwards' },
  lateQuestions: { label: handedOff },
  satisfied: { label: 'Stories rated', partLabel: 'Satisfied' },
  conflicts_open: { label: 'Conflicts that were open in the period', partLabel: 'Still open' },
  conflicts_time_to_decide: { label: 'Decisions on conflicts' },
  conflicts_escalated: { label: 'Conflicts opened', partLabel: 'Escalated' },
} satisfies Record<string, FigureWords>;

export type MetricFigureId = keyof typeof WORK_FIGURES | keyof typeof STORY_FIGURES;
export type FigureId = MetricFigureId | ChangeFigureId;

export const FIGURES: Record<FigureId, FigureWords> = {
  ...WORK_FIGURES,
  ...STORY_FIGURES,
  ...CHANGE_FIGURES,
};

export const FIGURE_IDS = Object.keys(FIGURES) as [FigureId, ...FigureId[]];
