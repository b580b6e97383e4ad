import type { z } from 'zod';
import type { Task } from '@/db/schema';
import type { recordRun } from '@/lib/contracts/verification/runs';
import { maskSecrets } from '@/lib/core/secrets';
import { gateResult, type GateResult } from '@/lib/core/verification/findings';
import { unrecordedChanges } from '@/lib/core/verification/gates';
import type { Review } from '@/lib/core/verification/report';
import type { Context } from '@/lib/platform/context';
import { frozenPacketOf } from './packets';
import { mayReview } from './review';

export type ReportedRun = z.output<typeof recordRun.input>;

/** Whatever the sender says, a gate with an error has failed, and so has one that used another packet. */
export function gatesAgainstFrozenPacket(
  context: Context,
  task: Task,
  { gates, packet }: ReportedRun,
): GateResult[] {
  const frozen = frozenPacketOf(context, task);
  return gates.map((gate) => {
    const unseen = gate.id === 'spec-lint' && !gate.findings.some(({ rule }) => rule === 'packet-changed');
    const findings = [
      ...gate.findings,
      ...(unseen && frozen && packet ? unrecordedChanges(frozen, packet) : []),
    ];
    const masked = findings.map((finding) => ({ ...finding, message: maskSecrets(finding.message) }));
    return { ...gate, findings: masked, passed: gate.passed && gateResult(gate.id, findings).passed };
  });
}

/** An approval counts only from where the implementer could not have made it up. */
export function trustedReview(
  context: Context,
  task: Task,
  { review, route, tests, selfReported }: ReportedRun,
): Review | null {
  const pending = (notes: string) => ({ verdict: null, by: null, notes, fellBack: false, durationMs: 0 });
  if (!review)
    return route?.name === 'CRITICAL' && tests?.status === 'passed'
      ? pending('No review was reported.')
      : null;
  if (review.verdict === null || review.verdict === 'BLOCK') return review;
  if (selfReported) return pending('A self-reported review does not count.');
  if (review.by === 'command' || context.actor.kind === 'reporter') return review;
  if (context.actor.kind === 'agent') return pending('An agent cannot vouch for a pull request.');
  return mayReview(context, task)
    ? review
    : pending('Whoever worked on a task cannot vouch for its pull request.');
}
