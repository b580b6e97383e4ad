import { randomUUID } from 'node:crypto';
import type { Call, InputOf, OutputOf } from '@/lib/contracts/contract';
import { findTask, getTaskPolicy } from '@/lib/contracts/tasks/tasks';
import { getPacket, savePacket } from '@/lib/contracts/verification/packets';
import { recordRun, startSubmission } from '@/lib/contracts/verification/runs';
import { Problem } from '@/lib/core/problem';
import { listOf } from '@/lib/core/text';
import type { RuleSet } from '@/lib/core/tiers/rule-set';
import { describeAttempts } from '@/lib/core/verification/attempts';
import { toReportedFiles } from '@/lib/core/verification/change';
import { isFailure, type Report } from '@/lib/core/verification/report';
import { readConfig } from '@/lib/workspace/config';
import { shareBreakers } from '../share-breakers';
import { placeOf } from '@/lib/workspace/place';
import type { Repository } from '@/lib/workspace/repository';
import { noteRulesVersion } from '@/lib/workspace/rules-version';
import { noteRecordedTask } from '@/lib/workspace/task-files';
import { withReviews, type Intent, type Ledger } from './ledger';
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
  /** A lost answer may hide a run that was recorded. The key makes asking again safe. */
  const send = (input: InputOf<typeof recordRun>, idempotencyKey = randomUUID()) =>
    call(recordRun, input, { idempotencyKey }).catch((error: unknown) => {
      if (!submit || !Problem.is(error) || error.kind !== 'unavailable') throw error;
      return call(recordRun, input, { idempotencyKey }).catch(() => {
        throw new Problem(
          'unavailable',
          `${error.message} The submission may have been counted: see the task's page before you submit again.`,
        );
      });
    });
  const policy = await call(getTaskPolicy, {}).catch((error: unknown) => {
    // A report token may not read the rules, and does not need to: CI goes by the base revision.
    if (!Problem.is(error)) throw error;
    if (error.kind !== 'forbidden')
      setting.onProgress?.(
        `The team's rules could not be read, so the repository's own or the default ones apply. ${error.message}`,
      );
    return null;
  });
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
      // A run over no work, as in the wrong checkout, says nothing about the task.
      const isRecorded = id && known.has(id) && report.change.files.length > 0;
      const input = isRecorded && {
        ...toRunInput(report, policy?.rules ?? (await readConfig(repository.root).catch(() => null))?.rules),
        id,
        submit,
        selfReported: false,
      };
      const receipt = input && (await send(input).catch(goOnWithout));
      if (!receipt) return local.close(report);

      const { outcome, url, status, review } = receipt;
      const reviewers = `${listOf(review.reviewers, 'or')} at ${url}, or a reviewer of the pull request`;
      const reviewed = withReviews(
        report,
        { outcome, blockStands: review.state === 'blocked', text: review.text, reviewers },
        submit,
      );
      await call(getPacket, { id }).then(
        (stored) => noteRecordedTask(repository, stored),
        (error: Error) =>
          setting.onProgress?.(`The run is recorded, but the task could not be read back. ${error.message}`),
      );
      const nextSteps = [...reviewed.nextSteps, ...stepsAfter(receipt), `Recorded on ${id}: ${url}`];
      return { ...reviewed, url, blocked: status === 'blocked', nextSteps };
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

export function toRunInput({ gates, evidence, patch, change, ...report }: Report, rules?: RuleSet) {
  const clip = (text: string | null) =>
    text && text.length > KEPT.characters
      ? `${text.slice(0, KEPT.characters)}\n(Cut here. The rest is in the repository.)`
      : text;
  return {
    ...report,
    gates: gates.map((gate) => ({
      ...gate,
      findings: gate.findings
        .toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'))
        .slice(0, KEPT.findings),
    })),
    change: { ...change, ...toReportedFiles(change.files, rules?.criticalPaths ?? []) },
    evidence: clip(evidence),
    patch: report.route?.name === 'CRITICAL' || report.holdsMerge ? clip(patch) : null,
  };
}

function stepsAfter(receipt: OutputOf<typeof recordRun>): string[] {
  const { taskId, status, outcome, submitted, blockedReason, attempts, review } = receipt;
  if (status === 'blocked') return [`${taskId} is BLOCKED. ${blockedReason} A maintainer can reopen it.`];
  if (status === 'in_review') return ['It is in the reviewers’ inbox.'];
  if (review.state === 'pending' || (review.state === 'lapsed' && outcome === 'review_pending'))
    return ['It needs a review. Send it to the reviewers with `plumbline verify --submit`.'];
  const left = submitted && isFailure(outcome) && describeAttempts(attempts);
  return left ? [left] : [];
}
