import { rmSync } from 'node:fs';
import { Problem } from '@/lib/core/problem';
import {
  afterSubmission,
  describeAttempts,
  NO_ATTEMPTS,
  reasonToBlock,
  type Attempts,
} from '@/lib/core/verification/attempts';
import { isDraft } from '@/lib/core/verification/drafts';
import type { Report } from '@/lib/core/verification/report';
import { requirePacket } from '@/lib/core/verification/spec-lint';
import { readTaskNote, saveTaskNote } from '@/lib/workspace/active-task';
import { digest } from '@/lib/workspace/cache';
import { currentBranch, type Repository } from '@/lib/workspace/repository';
import { readState, statePath, updateState } from '@/lib/workspace/state';
import { frozenPacket } from '@/lib/workspace/verify/layer-one';
import type { Intent, Ledger } from './ledger';
import type { Subject } from '@/lib/workspace/verify/subjects';

const HOW_TO_REOPEN =
  'No server knows this work, so ask a maintainer, and then run `plumbline verify --reopen`.';

export function amendedSpec({ spec }: Subject): string {
  if (!spec) throw new Problem('invalid', 'There is no packet to amend. Name one with --spec.');
  return spec.text;
}

/** For work that no server knows. Without a task, attempts are counted by branch. */
export function localLedger(repository: Repository, { submit, amend, reopen }: Intent): Ledger {
  const attemptsFile = (taskId: string | null) =>
    statePath(repository, 'attempts', `${digest(taskId ?? currentBranch(repository))}.json`);

  return {
    async open(subject) {
      const { id, task } = subject;
      if (task?.recorded && (submit || amend || reopen)) {
        throw new Problem(
          'unavailable',
          `${id} is on a server, and this needs it. See \`plumbline doctor\`.`,
        );
      }
      if (reopen) rmSync(attemptsFile(id), { force: true });
      const reason = submit && reasonToBlock(readState<Attempts>(attemptsFile(id)) ?? NO_ATTEMPTS);
      if (reason) throw new Problem('conflict', `This work is BLOCKED. ${reason} ${HOW_TO_REOPEN}`);
      return task && amend
        ? saveTaskNote(repository, { ...task, packet: requirePacket(amendedSpec(subject)) })
        : task;
    },

    async close(report) {
      freezePacket(repository, report);
      if (!submit) return { ...report, url: null, blocked: false, nextSteps: [] };

      const attempts = await updateState<Attempts>(attemptsFile(report.taskId), (before) =>
        afterSubmission(before ?? NO_ATTEMPTS, report.outcome),
      );
      const reason = reasonToBlock(attempts);
      const step = reason ? `This work is BLOCKED. ${reason} ${HOW_TO_REOPEN}` : describeAttempts(attempts);
      return {
        ...report,
        url: null,
        blocked: reason !== null,
        nextSteps: step && !report.passed ? [step] : [],
      };
    },
  };
}

/** The first sound packet that is checked against real work is the one that holds. */
function freezePacket(repository: Repository, { taskId, packet, gates, change }: Report): void {
  const task = taskId ? readTaskNote(repository, taskId) : null;
  const isSound = packet && !isDraft(packet) && gates.some(({ id, passed }) => id === 'spec-lint' && passed);
  if (task && isSound && change.files.length > 0 && !frozenPacket({ task }))
    saveTaskNote(repository, { ...task, packet });
}
