import type { Strategy, VerifyRoute } from '../options';
import { LIGHT_BOUNDS, type Tier } from '../tier';

export const STAGES = ['planning', 'execution', 'verification', 'completion'] as const;

export interface Procedure {
  steps: Record<(typeof STAGES)[number], string[]>;
  tools: { required: string[]; allowed: string[]; ruledOut: string[] };
}

const SUMMARY = 'Finish with `plumbline task done --note "what changed and why"`.';

/** How work of each tier is done. */
const PROCEDURES: Record<Tier, Procedure> = {
  STRICT: {
    steps: {
      planning: [
        'Read the affected code and find everything that depends on it.',
        'Write the task out: its intent, assertions and file scope.',
        'Break it into to-dos.',
      ],
      execution: [
        'Work through the to-dos, inside the file scope.',
        'Stop for a person’s confirmation before a migration or a deletion.',
      ],
      verification: [
        'Run the tests, failure paths included.',
        'Hand the change to an independent verifier with `plumbline verify --submit`.',
      ],
      completion: ['Go through the “Did I?” list, and tick what Plumbline could not see.', SUMMARY],
    },
    tools: {
      required: ['read', 'search', 'to-do list', 'tests', 'independent verifier'],
      allowed: ['edit', 'shell'],
      ruledOut: ['verifying your own work'],
    },
  },
  STANDARD: {
    steps: {
      planning: ['Read the affected code and search for its uses.', 'Break the work into to-dos.'],
      execution: ['Work through the to-dos, updating callers as you go.'],
      verification: ['Run the tests, or record a manual check.'],
      completion: [SUMMARY],
    },
    tools: {
      required: ['read', 'search', 'to-do list', 'tests'],
      allowed: ['edit', 'shell'],
      ruledOut: ['independent verifier'],
    },
  },
  LIGHT: {
    steps: {
      planning: ['Read the lines that will change.'],
      execution: [`Edit at most ${LIGHT_BOUNDS.files} files and ${LIGHT_BOUNDS.lines} lines.`],
      verification: ['Run a quick check if one is at hand.'],
      completion: ['Mark it done. There is nothing to fill in.'],
    },
    tools: {
      required: ['read', 'edit'],
      allowed: ['quick check'],
      ruledOut: ['to-do list', 'independent verifier'],
    },
  },
  EXEMPT: {
    steps: {
      planning: [],
      execution: ['Read and search. Documentation may be edited, code may not.'],
      verification: [],
      completion: ['Give the answer. If it calls for a code change, start a task for that.'],
    },
    tools: {
      required: ['read'],
      allowed: ['search', 'edit documentation'],
      ruledOut: ['edit code', 'independent verifier'],
    },
  },
};

const VERIFIER = 'independent verifier';

const STRATEGY_STEPS: Record<Strategy, string> = {
  systematic:
    'Before any edit, write a plan of the steps and their order, and submit it (submit_plan, or `plumbline plan`).',
  agile:
    'Make one increment: the smallest change that works and can be checked. What is left is another task.',
  enterprise: 'Keep the full record, and get a person’s sign-off before the task is done.',
};

/** A tier's procedure, with what its strategy asks for and what its route will really do. */
export function procedureFor(tier: Tier, strategy: Strategy, route: VerifyRoute): Procedure {
  const { steps, tools } = PROCEDURES[tier];
  const planning = tier === 'EXEMPT' ? steps.planning : [STRATEGY_STEPS[strategy], ...steps.planning];
  const verification = {
    critical: PROCEDURES.STRICT.steps.verification,
    standard: PROCEDURES.STANDARD.steps.verification,
    skip: PROCEDURES[tier === 'EXEMPT' ? tier : 'LIGHT'].steps.verification,
  }[route];
  const checks = { critical: ['tests', VERIFIER], standard: ['tests'], skip: [] as string[] }[route];
  return {
    steps: { ...steps, planning, verification },
    tools: {
      required: [...tools.required.filter((tool) => tool !== 'tests' && tool !== VERIFIER), ...checks],
      allowed: tools.allowed,
      ruledOut: tools.ruledOut.filter((tool) => !checks.includes(tool)),
    },
  };
}
