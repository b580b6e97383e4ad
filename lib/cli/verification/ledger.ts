import type { RuleSet } from '@/lib/core/tiers/rule-set';
import type { Report } from '@/lib/core/verification/report';
import type { TaskNote } from '@/lib/workspace/active-task';
import type { Subject } from '@/lib/workspace/verify/subjects';

/** What a run asks of the record, besides being on it. */
export interface Intent {
  submit?: boolean;
  /** The reason for which the packet in the file replaces the frozen one. */
  amend?: string;
  /** Only for work that no server knows: elsewhere a maintainer reopens. */
  reopen?: boolean;
}

export interface RecordedReport extends Report {
  /** The task's page, if a server took the run. */
  url: string | null;
  blocked: boolean;
  /** What is left of the attempts, and who acts next. */
  nextSteps: string[];
}

/** Where frozen packets and attempts are kept: on a server, or in the checkout. */
export interface Ledger {
  rules?: RuleSet;
  /** Before the checks: the task as it stands on the record. */
  open(subject: Subject): Promise<TaskNote | null>;
  close(report: Report): Promise<RecordedReport>;
}
