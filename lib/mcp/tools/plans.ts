import { z } from 'zod';
import type { GateView, PlanView } from '@/lib/contracts/approvals/fields';
import { getGate, submitBrief as briefGate } from '@/lib/contracts/approvals/gates';
import { briefInput, planInput, stepKey } from '@/lib/contracts/approvals/input';
import { createPlan, getPlan, updatePlan } from '@/lib/contracts/approvals/plans';
import { giveVerdict, listAwaitedReviews } from '@/lib/contracts/approvals/reviews';
import { id } from '@/lib/contracts/fields';
import { reviewTask } from '@/lib/contracts/verification/runs';
import { Problem } from '@/lib/core/problem';
import { tool, waitsText } from '../tool';

export const submitPlan = tool({
  name: 'submit_plan',
  title: 'Submit a plan',
  description:
    'Submit work of several steps for architecture review. The answer gives each step its approval gate and its batch. Once a person has approved the plan, each step has a task for start_task. To revise a plan, as after a BLOCK, send all of it again with `planId`.',
  input: planInput.extend({
    planId: id.optional().describe('The plan to revise.'),
    reply: updatePlan.input.shape.reply,
  }),
  async run({ planId, reply, ...plan }, { call }) {
    return planStanding(
      await (planId
        ? call(updatePlan, { ...plan, id: planId, reply, submit: true })
        : call(createPlan, plan)),
    );
  },
});

export const submitBrief = tool({
  name: 'submit_brief',
  title: 'Submit a decision brief',
  description:
    "Put a step's finished work before the approvers of its gate. Then stop: only a person opens a gate. Changing the content later voids their approval.",
  input: briefInput.extend({ planId: id, key: stepKey.describe("The step's key.") }),
  run: async ({ planId, ...brief }, { call }) =>
    gateStanding(await call(briefGate, { ...brief, id: planId })),
});

const planVerdict = giveVerdict.input.omit({ id: true }).partial({ revision: true, domain: true });

export const submitVerdict = tool({
  name: 'submit_verdict',
  title: 'Give a review verdict',
  description:
    "Review someone else's work with APPROVE, ADVISE or BLOCK. For a plan give `planId`, `revision` and `domain`; ADVISE also needs scope, suggestion and why, and BLOCK needs scope, issue, risk and suggestion. For a task give `taskId`, with `notes` unless you approve.",
  input: planVerdict.extend({
    planId: id.optional(),
    taskId: id.optional(),
    notes: reviewTask.input.shape.notes,
  }),
  async run({ planId, taskId, notes, revision, domain, ...review }, { call }) {
    if (taskId && !planId) {
      const { outcome } = await call(reviewTask, { id: taskId, verdict: review.verdict, notes });
      return { taskId, outcome };
    }
    if (taskId || !planId || revision === undefined || !domain) {
      throw new Problem(
        'invalid',
        'Give either `taskId`, or `planId` with the `revision` that you read and your `domain`.',
      );
    }
    return planStanding(await call(giveVerdict, { ...review, id: planId, revision, domain }));
  },
});

export const checkGate = tool({
  name: 'check_gate',
  title: 'Check a gate',
  description:
    "Ask whether a step's approval gate is open. Go on only if `open` is true: silence is no approval. Without `key` it gives the whole plan, with its verdicts and tasks; with nothing, the plan reviews that wait for you.",
  readOnly: true,
  input: z.object({ planId: id.optional(), key: stepKey.optional().describe("The step's key.") }),
  async run({ planId, key }, { call }) {
    if (planId && key) return gateStanding(await call(getGate, { id: planId, key }));
    if (key) throw new Problem('invalid', 'A `key` needs the `planId` of its plan.');
    if (!planId) return { awaitedReviews: (await call(listAwaitedReviews, {})).items };
    const plan = await call(getPlan, { id: planId });
    return {
      ...planStanding(plan),
      goal: plan.goal,
      decisions: plan.decisions,
      architecture: plan.architecture,
    };
  },
});

function planStanding(plan: PlanView) {
  const { id, title, status, revision, batches, url } = plan;
  return {
    id,
    title,
    status,
    revision,
    batches,
    url,
    steps: plan.steps.map(({ key, title, reversible, dependsOn, gate, status, taskId, heldBy }) => ({
      key,
      title,
      reversible,
      dependsOn,
      gate,
      status,
      taskId,
      heldBy,
    })),
    warnings: plan.warnings.map(({ text }) => text),
    verdicts: plan.reviews
      .filter((review) => review.revision === revision)
      .map(({ domain, verdict, by }) => ({ domain, by: by.name, ...verdict })),
    waitingFor: waitsText(plan.waitingFor),
  };
}

function gateStanding({ planId, key, open, status, answer, voided, advice, waitingFor, url }: GateView) {
  return {
    planId,
    key,
    open,
    status,
    answer,
    voided,
    url,
    advice: advice.map(({ verdict }) => verdict),
    waitingFor: waitsText(waitingFor ? [waitingFor] : []),
  };
}
