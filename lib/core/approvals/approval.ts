import { Problem } from '../problem';
import { listOf } from '../text';
import { withSteps } from './authoring';
import { computedClass, gateClass } from './gate-layout';
import { buildGraph } from './graph';
import {
  changedIn,
  findGate,
  findStep,
  quoted,
  requireStatus,
  withGate,
  writersOf,
  type Plan,
  type Stamp,
} from './plan';
import { awaitedDomains, standingBlocks } from './review';
import { GATE_STATUS_LABELS, REVIEW_LABELS, SWITCHABLE_STATUSES, type GateClass } from './vocabulary';

export function approvePlan(plan: Plan, version: number, stamp: Stamp): Plan {
  requireStatus(plan, ['in_review'], 'approve it');
  if (version !== plan.version) {
    throw new Problem(
      'conflict',
      'The plan has changed since you read it. Read it again before you approve.',
    );
  }
  const [block] = standingBlocks(plan);
  if (block) throw new Problem('conflict', `The ${REVIEW_LABELS[block.domain]} review blocks the plan.`);
  const awaited = awaitedDomains(plan).map((domain) => REVIEW_LABELS[domain]);
  if (awaited.length > 0)
    throw new Problem('conflict', `The plan still waits for the ${listOf(awaited)} review.`);
  return {
    ...plan,
    status: 'running',
    rounds: 0,
    editorIds: [],
    approval: { ...stamp, own: writersOf(plan).includes(stamp.by.id) },
  };
}

export function reclassify(plan: Plan, key: string, to: GateClass, reason: string, stamp: Stamp): Plan {
  requireStatus(plan, ['in_review'], 'change a classification');
  const step = findStep(plan, key);
  const graph = buildGraph(plan.steps);
  if (gateClass(step, graph) === to)
    throw new Problem('conflict', `The gate of ${quoted(key)} is already "${to}".`);
  const from = computedClass(step, graph);
  const reclassified = from === to ? null : { ...stamp, from, to, reason };
  const steps = plan.steps.map((each) => (each === step ? { ...step, reclassified } : each));
  return changedIn(withSteps(plan, steps), 'review');
}

export function switchGate(plan: Plan, key: string, on: boolean): Plan {
  requireStatus(plan, ['in_review', 'running', 'wrap_up'], 'turn a gate on or off');
  const gate = findGate(plan, key);
  if (gate.kind === 'must') {
    throw new Problem(
      'conflict',
      `The gate of ${quoted(key)} is a must gate. Only an optional one can be turned off.`,
    );
  }
  if (!SWITCHABLE_STATUSES.includes(gate.status) || on !== (gate.status === 'off')) {
    throw new Problem(
      'conflict',
      `The gate of ${quoted(key)} is already ${GATE_STATUS_LABELS[gate.status]}.`,
    );
  }
  const whenOn = gate.brief ? 'pending' : 'awaiting_brief';
  return withGate({ ...plan, version: plan.version + 1 }, gate, {
    status: on ? whenOn : 'off',
    answer: null,
  });
}
