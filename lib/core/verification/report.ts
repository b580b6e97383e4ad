import type { Likelihood } from '../history/risk';
import { excerpt, listOf } from '../text';
import type { Tier } from '../tiers/tier';
import type { FileChange } from './change';
import { CHECK_IDS, type Finding, type GateResult } from './findings';
import type { Packet } from './packet';
import type { ReviewVerdict } from './review';
import type { Route } from './route';

export const TEST_STATUSES = ['passed', 'failed', 'timed_out', 'skipped'] as const;

export interface TestRun {
  status: (typeof TEST_STATUSES)[number];
  command: string;
  durationMs: number;
  cached: boolean;
  /** The end of the output, or why nothing ran. */
  output: string;
}

export const REVIEWERS = ['command', 'pull_request'] as const;

export interface Review {
  /** Null while it waits for a person. */
  verdict: ReviewVerdict | null;
  by: (typeof REVIEWERS)[number] | null;
  /** The reviewer's words, or why there are none. */
  notes: string;
  /** The reviewer command was configured, and could not be used. */
  fellBack: boolean;
  durationMs: number;
}

export const OUTCOMES = [
  'passed',
  'review_pending',
  'gates_failed',
  'tests_failed',
  'review_blocked',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What the checks found. Layer 2's parts are null where it did not get that far. */
export interface Checks {
  gates: GateResult[];
  route: Route | null;
  tests: TestRun | null;
  review: Review | null;
}

/** What lies around a change, which Plumbline looks up so that nobody has to tick it. */
export interface Surroundings {
  /** The last commits that touched its files. */
  history: string[];
  /** The first few of the other files that name one of them. */
  users: string[];
  userCount: number;
}

export function describeSurroundings({ history, users, userCount }: Surroundings) {
  const more = userCount > users.length ? [`${userCount - users.length} more`] : [];
  return {
    context:
      history.length > 0
        ? `Earlier commits to these files: ${history.map((line) => excerpt(line)).join('; ')}.`
        : 'These files have no history.',
    impact:
      userCount > 0
        ? `The changed files are named in ${listOf([...users, ...more])}.`
        : 'No other file names a changed one.',
  };
}

export interface Report extends Checks {
  /** Nothing failed. A review may still be pending. */
  passed: boolean;
  outcome: Outcome;
  taskId: string | null;
  tier: Tier;
  /** How likely it is to need a fix. It decides nothing, unless a team's rule says so. */
  risk: Likelihood | null;
  packet: Packet | null;
  evidence: string | null;
  /** The diff, where it was read for Layer 2. */
  patch: string | null;
  change: {
    /** The merge base and the current commit. Both are null in a repository with no commit. */
    base: string | null;
    head: string | null;
    branch: string | null;
    /** The same for the same working tree. */
    fingerprint: string;
    /** The content id: the same for the same work, whatever its packet, evidence and base. */
    workFingerprint: string;
    /** HEAD, if that holds exactly this content. */
    commit: string | null;
    authors: string[];
    files: FileChange[];
  };
  surroundings: Surroundings | null;
  /** The merge waits until someone other than its author has approved this content. */
  holdsMerge: boolean;
  /** The task's files that this run filled in from the diff. */
  drafted: string[];
  cache: { hits: number; misses: number };
  /** How many changes shared its tests and review. */
  batchSize: number;
  durationMs: number;
  warnings: Warning[];
}

export const WARNING_KINDS = ['time', 'batch', 'tokens', 'settings', 'work'] as const;

export interface Warning {
  kind: (typeof WARNING_KINDS)[number];
  message: string;
}

export function outcomeOf({ gates, tests, review }: Omit<Checks, 'route'>): Outcome {
  if (!gates.every(({ passed }) => passed)) return 'gates_failed';
  if (tests?.status === 'failed' || tests?.status === 'timed_out') return 'tests_failed';
  if (review?.verdict === 'BLOCK') return 'review_blocked';
  return review && review.verdict === null ? 'review_pending' : 'passed';
}

/** Whatever can stop a change, in the order in which it gets the chance. */
export const STAGES = [...CHECK_IDS, 'tests', 'review'] as const;
export type Stage = (typeof STAGES)[number];

export function failedStage(checks: Omit<Checks, 'route'>): Stage | null {
  const outcome = outcomeOf(checks);
  if (outcome === 'tests_failed') return 'tests';
  if (outcome === 'review_blocked') return 'review';
  return checks.gates.find(({ passed }) => !passed)?.id ?? null;
}

export function isFailure(outcome: Outcome): boolean {
  return outcome !== 'passed' && outcome !== 'review_pending';
}

export const OUTCOME_LABELS: Record<Outcome, string> = {
  passed: 'Passed',
  review_pending: 'Review is pending',
  gates_failed: 'A gate failed',
  tests_failed: 'The tests failed',
  review_blocked: 'Blocked by the reviewer',
};

export function findingsOf({ gates }: Pick<Checks, 'gates'>): Finding[] {
  return gates.flatMap(({ findings }) => findings);
}
