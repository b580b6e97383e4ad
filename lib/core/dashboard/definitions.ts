import { ACCURACY_TARGET } from '../learning/evidence-schema';
import type { MetricDefinition } from '../metrics/metric';
import type { Tier } from '../tiers/tier';

export const OVERHEAD_TARGETS: Record<Tier, number> = {
  STRICT: 0.25,
  STANDARD: 0.15,
  LIGHT: 0.05,
  EXEMPT: 0,
};

const NO_TASKS = 'Create a task in the browser, the CLI or an agent. Scanned history does not count here.';

export const DEFINITIONS = {
  accuracy: {
    label: 'Classification accuracy',
    description:
      'Rated tasks whose detected tier was the right one. A tier that had to be overridden was not. Ratings picked for their uncertainty are left out.',
    unit: 'share',
    target: ACCURACY_TARGET,
    sampleOf: 'rating',
    noData: 'Rate a task on its page, or rate scanned history in the rating queue.',
  },
  overrideRate: {
    label: 'Override rate',
    description: 'Tasks whose tier a person changed, of those classified, by the tier that was detected.',
    unit: 'share',
    target: { under: 0.2 },
    sampleOf: 'task',
    noData: NO_TASKS,
  },
  tasks: {
    label: 'Tasks by tier',
    description: 'Every task, scanned history included, by the tier that it has now.',
    unit: 'count',
    target: null,
    sampleOf: 'task',
    noData:
      'Create a task, or read a repository’s history with plumbline scan. Older work shows in a longer period.',
  },
  skipRate: {
    label: 'Skip rate',
    description: 'Tasks whose requirements were skipped, of all tasks.',
    unit: 'share',
    target: { under: 0.12 },
    sampleOf: 'task',
    noData: NO_TASKS,
  },
  confusion: {
    label: 'Confusion',
    description: 'Tasks whose tier needed a confirmation, of all tasks.',
    unit: 'share',
    target: { under: 0.1 },
    sampleOf: 'task',
    noData: NO_TASKS,
  },
  prevention: {
    label: 'Regression prevention',
    description: 'Faults caught by a check or a review, of those and the regressions found after done.',
    unit: 'share',
    target: { atLeast: 0.85 },
    sampleOf: 'fault',
    noData: 'No check has caught a fault, and no regression was reported. plumbline verify runs the checks.',
  },
  verificationReturn: {
    label: 'Verification return',
    description: 'Debugging cost saved less the cost of process time, over the cost of process time.',
    unit: 'ratio',
    target: { atLeast: 2 },
    isAssumed: true,
    sampleOf: 'finished task',
    noData: 'Finish a task that spent time in checks, forms or reviews.',
  },
  strictOverhead: {
    label: 'STRICT overhead',
    description: 'Time in checks, forms and reviews, of the time that finished STRICT tasks took.',
    unit: 'share',
    target: { under: OVERHEAD_TARGETS.STRICT },
    sampleOf: 'finished task',
    noData: 'Start and finish a STRICT task.',
  },
} satisfies Record<string, Omit<MetricDefinition, 'id'>>;
