import { randomUUID } from 'node:crypto';
import type { Call, OutputOf } from '@/lib/contracts/contract';
import { findTask, getTaskPolicy } from '@/lib/contracts/tasks/tasks';
import { getPacket, savePacket } from '@/lib/contracts/verification/packets';
import { recordRun, startSubmission } from '@/lib/contracts/verification/runs';
import { Problem } from '@/lib/core/problem';
import { describeAttempts } from '@/lib/core/verification/attempts';
import { isFailure, type Report } from '@/lib/core/verification/report';
import { shareBreakers } from '../share-breakers';
import { placeOf } from '@/lib/workspace/place';
import type { Repository } from '@/lib/workspace/repository';
import { noteRulesVersion } from '@/lib/workspace/rules-version';
import { noteRecordedTask } from '@/lib/workspace/task-files';
import type { Intent, Ledger } from './ledger';
import { amendedSpec } from './local-ledger';
import type { Subject } from '@/lib/workspace/verify/subjects';

/** These keep a run under the server's limit on a request. */
const KEPT = { findings: 200, characters: 200_000 };

interface Setting extends Intent {
  call: Call;
  repository: Repository;
  /** Takes the work that the server does not know. */
  local: Ledger;
  onProgress?: (message: string) => void;
}

/** A free run goes on without a server that fails. One that changes the record does not. */
export async function serverLedger(setting: Setting): Promise<Ledger> {
  const { call, repository, local, submit, amend, reopen } = setting;
  const known = new Set<string | null>();
  const goOnWithout = (error: unknown) => {
    if (!Problem.is(error) || ((submit || amend || reopen) && error.kind !== 'not_found')) throw error;
    setting.onProgress?.(`Nothing is recorded on the server. ${error.message}`);
    return null;
  };
  // A report token may not read the rules, and does not need to: CI goes by the base revision.
  const policy = await call(getTaskPolicy, {}).catch(() => null);
  if (policy) noteRulesVersion(policy.rules.version, repository.root);

  return {
    rules: policy?.rules,

    async open(subject) {
      const stored = await openOnServer(setting, subject).catch(goOnWithout);
      if (!stored) return local.open(subject);
      known.add(stored.task.id);
      return noteRecordedTask(repository, stored);
    },

    async close(report) {
      if (report.review) await shareBreakers(call, repository);
      const { taskId: id } = report;
      const input = id && known.has(id) && { ...clipped(report), id, submit, selfReported: false };
      const receipt =
        input && (await call(recordRun, input, { idempotencyKey: randomUUID() }).catch(goOnWithout));
      if (!receipt) return local.close(report);

      noteRecordedTask(repository, await call(getPacket, { id }));
      const { outcome, url, status } = receipt;
      const nextSteps = [...stepsAfter(receipt, report), `Recorded on ${id}: ${url}`];
      return {
        ...report,
        outcome,
        passed: !isFailure(outcome),
        url,
        blocked: status === 'blocked',
        nextSteps,
      };
    },
  };
}

async function openOnServer({ call, repository, submit, amend, reopen }: Setting, subject: Subject) {
  if (subject.task && !subject.task.recorded) return null;
  const place = placeOf(repository);
  const id = subject.id ?? (place.branch && (await call(findTask, place)).task?.id);
  if (!id) return null;

  if (reopen)
    throw new Problem('forbidden', `${id} is on the server, so a maintainer reopens it on its page.`);
  if (amend) await call(savePacket, { id, spec: amendedSpec(subject), reason: amend });
  if (submit) await call(startSubmission, { id });
  return call(getPacket, { id });
}

export function clipped({ gates, evidence, patch, ...report }: Report) {
  const clip = (text: string | null) =>
    text && text.length > KEPT.characters
      ? `${text.slice(0, KEPT.characters)}\n(Cut here. The rest is in the repository.)`
      : text;
  return {
    ...report,
    gates: gates.map((gate) => ({ ...gate, findings: gate.findings.slice(0, KEPT.findings) })),
    evidence: clip(evidence),
    patch: report.outcome === 'review_pending' ? clip(patch) : null,
  };
}

function stepsAfter(receipt: OutputOf<typeof recordRun>, report: Report): string[] {
  const { taskId, status, outcome, submitted, blockedReason, attempts } = receipt;
  if (status === 'blocked') return [`${taskId} is BLOCKED. ${blockedReason} A maintainer can reopen it.`];
  if (outcome === 'review_pending') {
    return [
      status === 'in_review' ? 'It is in the reviewers’ inbox.' : 'Send it to the reviewers with --submit.',
    ];
  }
  if (outcome !== report.outcome)
    return ['That is the verdict on the record for this work: see the task’s page.'];
  const left = submitted && isFailure(outcome) && describeAttempts(attempts);
  return left ? [left] : [];
}
