import type { Likelihood } from '@/lib/core/history/risk';
import type { RuleSet } from '@/lib/core/tiers/rule-set';
import type { Tier } from '@/lib/core/tiers/tier';
import type { FileChange } from '@/lib/core/verification/change';
import type { Source } from '@/lib/core/verification/gates';
import type { Checks, Surroundings, Warning } from '@/lib/core/verification/report';
import type { TaskNote } from '../active-task';
import type { Base } from '../base';
import type { Cache } from '../cache';
import type { Change } from '../change';
import type { Config } from '../config';
import type { Repository } from '../repository';
import type { Work } from '../work';
import type { PullRequestFacts } from './pull-request';
import type { DiffTier, Subject } from './subjects';

export interface VerifyOptions {
  cwd?: string;
  /** A revision. The default branch if left out. */
  base?: string;
  /** Found by branch if left out. Several make a batch. */
  taskIds?: string[];
  /** An agent conversation with an active task of its own. */
  conversation?: string;
  spec?: Source;
  evidence?: Source;
  /** For work that is no task, such as a pull request: what it is, and the least tier that it has. */
  text?: string;
  tier?: Tier;
  /** What a model has raised the work to, task or not. */
  raisedTier?: Tier;
  gatesOnly?: boolean;
  /** A hook runs it, so there may be no work yet. */
  unasked?: boolean;
  pullRequestApproved?: boolean;
  /** For `ci`, which answers for all that would be merged, and applies the hold. */
  pullRequest?: PullRequestFacts;
  /** The team's rules. They apply where the base revision has none of its own. */
  rules?: RuleSet;
  /** Brings a task up to date before it is checked, for instance from a server. */
  refresh?: (subject: Subject) => Promise<TaskNote | null>;
  onProgress?: (message: string) => void;
  signal?: AbortSignal;
}

/** What all tasks of one run share. */
export interface Run {
  repository: Repository;
  cwd: string;
  base: Base;
  change: Change;
  fingerprint: string;
  /** The base revision's. */
  config: Config;
  rules: RuleSet;
  pullRequestApproved: boolean;
  signal?: AbortSignal;
  onProgress: (message: string) => void;
}

/** One task on its way through a run. Layer 2 fills in its checks. */
export interface Job extends DiffTier {
  subject: Subject;
  text: string;
  work: Work;
  /** The work's own files, with what their lines do. */
  files: FileChange[];
  risk: Likelihood | null;
  surroundings: Surroundings | null;
  holdsMerge: boolean;
  drafted: string[];
  checks: Checks;
  patch?: string;
  cache: Cache;
  batchSize: number;
  warnings: Warning[];
  /** Its share of the time that Layer 2 took. */
  spentMs: number;
}
