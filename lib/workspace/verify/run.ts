import type { Likelihood } from '@/lib/core/history/risk';
import type { RuleSet } from '@/lib/core/tiers/rule-set';
import type { FileChange } from '@/lib/core/verification/change';
import type { Checks, Surroundings, Warning } from '@/lib/core/verification/report';
import type { Base } from '../base';
import type { Cache } from '../cache';
import type { Change } from '../change';
import type { Config } from '../config';
import type { Repository } from '../repository';
import type { Work } from '../work';
import type { DiffTier, Subject } from './subjects';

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
