import { Problem } from '../problem';
import { listOf } from '../text';
import { dependentsOfGate } from './gate-layout';
import { buildGraph, type Graph } from './graph';
import { changedIn, findGate, quoted, requireStatus, withGate } from './plan';
import type { Brief, Gate, Plan, Stamp, Step } from './plan';
import { GATE_STATUS_LABELS, MAX_ROUNDS, RESPONSE_LABELS, RESPONSES, TAKING_BRIEFS } from './vocabulary';
import type { GateResponse, GateStatus } from './vocabulary';

export interface Decision extends Stamp {
  response: GateResponse;
  /** Of the brief that the approver saw. */
  hash: string;
  note?: string;
  /** For a rejection: the keys of the steps that the approver saw would fall. */
  cascade?: string[];
}

const STATUS_AFTER: Record<GateResponse, GateStatus> = {
  approve: 'approved',
  request_changes: 'changes_requested',
  reject: 'rejected',
  skip: 'deferred',
};

const BRIEF_PARTS = ['summary', 'reasons', 'alternatives', 'impact', 'risk'] as const;

/** The same content again changes nothing. Other content needs a decision, and voids an approval. */
export function putBrief(plan: Plan, key: string, brief: Brief, deliverableChanged: boolean): Plan {
  const gate = findGate(plan, key);
  if (gate.brief?.hash === brief.hash) return plan;
  requireStatus(plan, ['running', 'wrap_up'], 'send a brief');
  if (!TAKING_BRIEFS.includes(gate.status)) {
    throw new Problem(
      'conflict',
      `The gate of ${quoted(key)} is ${GATE_STATUS_LABELS[gate.status]}, so it takes no brief.`,
    );
  }
  const voided = gate.status === 'approved' ? whyVoid(gate, brief, deliverableChanged) : gate.voided;
  return withGate(plan, gate, { status: 'pending', brief, readers: [], answer: null, voided });
}

function whyVoid({ brief: approved, answer }: Gate, brief: Brief, deliverableChanged: boolean): string {
  const parts: string[] = BRIEF_PARTS.filter(
    (part) => JSON.stringify(approved?.[part]) !== JSON.stringify(brief[part]),
  );
  if (deliverableChanged) parts.push('deliverable');
  return `${brief.by.name} changed the ${listOf(parts) || 'brief'} after ${answer?.by.name} approved it.`;
}

export function markRead(plan: Plan, key: string, hash: string, { by, at }: Stamp): Plan {
  const gate = findGate(plan, key);
  if (gate.brief?.hash !== hash || gate.readers.some(({ memberId }) => memberId === by.id)) return plan;
  return withGate(plan, gate, { readers: [...gate.readers, { memberId: by.id, at }] });
}

/** The responses that a gate takes now. A skipped one cannot be skipped again. */
export function responsesTo(plan: Plan, { status, rounds }: Gate): GateResponse[] {
  const isRunning = plan.status === 'running' || plan.status === 'wrap_up';
  if (!isRunning || (status !== 'pending' && status !== 'deferred')) return [];
  if (rounds >= MAX_ROUNDS) return ['approve', 'reject'];
  return RESPONSES.filter((response) => response !== 'skip' || status === 'pending');
}

/** Every step that a rejection cancels: the gate's own, and all that depend on them. */
export function cascadeOf(plan: Plan, gate: Gate, graph: Graph): Step[] {
  const falling = new Set([...gate.stepKeys, ...dependentsOfGate(gate, graph)]);
  return plan.steps.filter(({ key, cancelled }) => falling.has(key) && !cancelled);
}

export function answerGate(plan: Plan, key: string, decision: Decision): Plan {
  const { response, note = null, by, at } = decision;
  const gate = findGate(plan, key);
  requireAnswerable(plan, gate, decision);

  let decided = withGate(plan, gate, {
    status: STATUS_AFTER[response],
    answer: { response, note, by, at, own: gate.brief?.by.id === by.id },
    rounds: gate.rounds + (response === 'request_changes' ? 1 : 0),
    voided: response === 'approve' ? null : gate.voided,
  });
  if (plan.status === 'wrap_up') decided = changedIn(decided, 'wrap_up');
  if (response === 'approve' || response === 'skip') return decided;
  if (response === 'reject') decided = cancelCascade(decided, gate, decision.cascade);
  return changedIn(decided, 'execution');
}

function requireAnswerable(plan: Plan, gate: Gate, { response, hash, note }: Decision): void {
  requireStatus(plan, ['running', 'wrap_up'], 'decide a gate');
  const responses = responsesTo(plan, gate);
  if (gate.brief && gate.brief.hash !== hash) {
    throw new Problem(
      'conflict',
      'The brief has changed since you read it. Read the new one before you answer.',
    );
  }
  if (!responses.includes(response)) throw new Problem('conflict', whyNot(gate, responses));
  if (response === 'request_changes' && !note) {
    throw new Problem('invalid', 'Say what should change.', { note: 'must say what should change' });
  }
}

function whyNot({ answer, status }: Gate, responses: GateResponse[]): string {
  if (answer) return `${answer.by.name} has already ${RESPONSE_LABELS[answer.response]} this gate.`;
  if (responses.length > 0)
    return `After ${MAX_ROUNDS} rounds of changes, a gate must be approved or rejected.`;
  return `The gate is ${GATE_STATUS_LABELS[status]}, so there is nothing to decide.`;
}

function cancelCascade(plan: Plan, gate: Gate, seen: string[] = []): Plan {
  const falling = cascadeOf(plan, gate, buildGraph(plan.steps)).map(({ key }) => key);
  if (falling.some((key) => !seen.includes(key))) {
    throw new Problem(
      'conflict',
      `Rejecting this gate cancels ${listOf(falling.map(quoted))}. To go ahead, send those keys as "cascade".`,
    );
  }
  const steps = plan.steps.map((step) => (falling.includes(step.key) ? { ...step, cancelled: true } : step));
  const cancelled = new Set(steps.filter((step) => step.cancelled).map(({ key }) => key));
  const gates = plan.gates.map((each): Gate => {
    const falls = each.status !== 'rejected' && each.stepKeys.every((key) => cancelled.has(key));
    return falls ? { ...each, status: 'cancelled' } : each;
  });
  return { ...plan, steps, gates };
}
