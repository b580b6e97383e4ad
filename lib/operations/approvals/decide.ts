import { gateDecisions, type PlanRow } from '@/db/schema';
import * as contracts from '@/lib/contracts/approvals/gates';
import { switchGate } from '@/lib/core/approvals/approval';
import { assessBrief, isReversible } from '@/lib/core/approvals/confidence';
import { answerGate, type Decision } from '@/lib/core/approvals/decision';
import { buildGraph } from '@/lib/core/approvals/graph';
import { findGate, writersOf, type Brief, type Gate } from '@/lib/core/approvals/plan';
import { RESPONSE_LABELS } from '@/lib/core/approvals/vocabulary';
import { gateTitle } from '@/lib/core/approvals/waits';
import { gatePath } from '@/lib/core/pages';
import { because, excerpt } from '@/lib/core/text';
import { millisecondsBetween } from '@/lib/core/time';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { notify } from '@/lib/platform/inbox';
import { newRow } from '@/lib/platform/records';
import { operation } from '../operation';
import { askAfterRunOfApprovals } from './budget';
import { requireApprover } from './permissions';
import { settle } from './settle';
import { abandonTasks } from './step-tasks';
import { loadPlan, stampOf } from './store';
import { viewGate } from './view-gate';

const about = (plan: PlanRow, gate: Gate) => `the gate on “${excerpt(gateTitle(plan, gate))}”`;

function recordDecision(context: Context, plan: PlanRow, gate: Gate, brief: Brief, decision: Decision): void {
  const { response, hash, note, by, at } = decision;
  const { key, rounds } = gate;
  const own = brief.by.id === by.id;
  const { confidence } = assessBrief(plan, gate, brief, buildGraph(plan.steps));
  const openedAt = gate.readers.find(({ memberId }) => memberId === by.id)?.at;
  const times = {
    waitedMs: millisecondsBetween(brief.at, at),
    readMs: openedAt ? millisecondsBetween(openedAt, at) : null,
  };
  context.db
    .insert(gateDecisions)
    .values({
      ...newRow(context),
      ...times,
      planId: plan.id,
      key,
      hash,
      memberId: by.id,
      by,
      response,
      confidence,
      rounds,
      own,
      note,
      title: gateTitle(plan, gate),
      stepKeys: gate.stepKeys,
      brief,
    })
    .run();

  const what = `${RESPONSE_LABELS[response]} ${about(plan, gate)}`;
  record(context, 'gate.decided', {
    subjectId: plan.id,
    summary: `${what}${own ? ', on their own brief' : ''}${because(note)}`,
    data: { key, response, hash, confidence },
  });
  for (const { taskId } of plan.steps.filter((step) => step.taskId && gate.stepKeys.includes(step.key))) {
    const summary = `${RESPONSE_LABELS[response]} its gate in ${plan.id}${because(note)}`;
    record(context, 'task.gate_decided', { subjectId: taskId, summary, data: { planId: plan.id, response } });
  }
  // A request for changes reaches its author as something to do.
  if (response === 'request_changes') return;
  notify(context, {
    to: [brief.by.id, ...(response === 'reject' ? [plan.authorId] : [])].filter((id) => id !== by.id),
    kind: 'notice',
    topic: `answer:${key}`,
    subjectId: plan.id,
    title: `${by.name} ${what}`,
    detail: note,
    path: gatePath(plan.id, key),
  });
}

export const decideOperations = [
  operation(contracts.decideGate, (context, { id, key, ...answer }) => {
    const plan = loadPlan(context, id);
    const gate = findGate(plan, key);
    const decision = { ...answer, ...stampOf(context) };
    const decided = answerGate(plan, key, decision);
    if (gate.brief) {
      requireApprover(context, [gate.brief.by.id]);
      recordDecision(context, plan, gate, gate.brief, decision);
    }
    const settled = settle(context, plan, decided);
    if (answer.response === 'reject') {
      abandonTasks(context, settled, `${about(plan, gate)} was rejected`);
    }
    if (answer.response === 'approve') askAfterRunOfApprovals(context);
    return viewGate(context, settled, key);
  }),

  operation(contracts.switchGate, (context, { id, key, on, reason }) => {
    const plan = loadPlan(context, id);
    const gate = findGate(plan, key);
    if (!on) requireApprover(context, gate.brief ? [gate.brief.by.id] : writersOf(plan));
    const switched = switchGate(plan, key, on);
    const unexplained =
      on || isReversible(plan, gate) ? '' : ', which is hard to reverse, and gave no reason';
    const summary = `turned ${on ? 'on' : 'off'} ${about(plan, gate)}${because(reason) || unexplained}`;
    record(context, 'gate.switched', { subjectId: plan.id, summary, data: { key: gate.key, on } });
    return viewGate(context, settle(context, plan, switched), key);
  }),
];
