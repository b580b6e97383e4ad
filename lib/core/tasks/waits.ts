import type { InboxKind } from '../inbox';
import { openRequirements } from '../tiers/checklist';
import { isFinished, type TaskStatus } from './status';
import { checklistOf, type TaskProcess } from './task';

/** Something that only a person can move on. The task's page and the inbox both come from this. */
export interface PersonWait {
  topic: string;
  kind: InboxKind;
  what: string;
  upTo: 'assignee' | 'maintainers' | 'reviewers';
}

interface WaitingTask extends TaskProcess {
  status: TaskStatus;
  escalated: boolean;
  confirmationDismissed: boolean;
  mergedAt: string | null;
  reviewBlockedBy: string | null;
  reviewWanted: boolean;
}

const REVIEW: PersonWait = { topic: 'review', kind: 'review', what: 'a review', upTo: 'reviewers' };

export function personWaits(task: WaitingTask): PersonWait[] {
  if (isFinished(task.status))
    return task.status === 'done' && !task.mergedAt && task.reviewWanted && !task.reviewBlockedBy
      ? [REVIEW]
      : [];
  if (task.status === 'blocked') {
    return task.escalated
      ? [{ topic: 'blocked', kind: 'escalation', what: 'a maintainer to reopen it', upTo: 'maintainers' }]
      : [{ topic: 'blocked', kind: 'escalation', what: 'its block to be lifted', upTo: 'assignee' }];
  }

  const checklist = checklistOf(task);
  const open = openRequirements(checklist);
  const needs = (id: string) => open.some((item) => item.id === id);
  const started = task.status !== 'open';
  // With nothing to tick, only finishing says that the work is ready for a colleague.
  const ownPart = checklist.filter(({ ticker, required }) => ticker === 'anyone' && required);
  const ownPartDone = ownPart.length > 0 && ownPart.every(({ tick }) => tick);
  const waits: (PersonWait | false)[] = [
    task.confirmation === 'pending' &&
      !task.confirmationDismissed && {
        topic: 'tier',
        kind: 'confirmation',
        what: `confirmation that it is ${task.tier}`,
        upTo: 'assignee',
      },
    started &&
      needs('destructive') && {
        topic: 'destructive',
        kind: 'confirmation',
        what: 'a person to confirm its migration or deletion',
        upTo: 'assignee',
      },
    task.status === 'in_review' && REVIEW,
    task.status === 'active' &&
      task.reviewBlockedBy !== null && {
        topic: 'mend',
        kind: 'review',
        what: `its author to mend what ${task.reviewBlockedBy} blocked`,
        upTo: 'assignee',
      },
    task.status === 'active' &&
      task.reviewBlockedBy === null &&
      ownPartDone &&
      open.some(({ ticker }) => ticker === 'colleague') && {
        ...REVIEW,
        topic: 'colleague',
        what: 'a colleague’s review',
      },
    started &&
      open.length === 1 &&
      needs('sign_off') && {
        topic: 'sign_off',
        kind: 'approval',
        what: 'a person’s sign-off',
        upTo: 'assignee',
      },
  ];
  return waits.filter((wait) => wait !== false);
}
