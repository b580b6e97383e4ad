import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { TaskStatus } from '@/lib/core/tasks/status';
import { BRIEF } from '@/test/plans';
import { draftPlan } from './authoring';
import { cascadeOf, answerGate, putBrief, responsesTo } from './decision';
import type { Plan, StepDraft } from './plan';
import { advance, progressOf } from './progress';
import { RESPONSES } from './vocabulary';
import { waitsOf } from './waits';

const at = '2026-03-02T09:00:00.000Z';
const stamp = { by: { kind: 'person' as const, id: 'M-1', name: 'Ada' }, at };

const graphs = fc
  .array(fc.record({ reversible: fc.boolean(), after: fc.array(fc.nat(), { maxLength: 3 }) }), {
    minLength: 1,
    maxLength: 18,
    size: 'max',
  })
  .map((shapes) =>
    shapes.map(({ reversible, after }, index): StepDraft => {
      const dependsOn = index === 0 ? [] : [...new Set(after.map((each) => `s${each % index}`))];
      return {
        key: `s${index}`,
        title: 'A step',
        domains: [],
        ownerId: 'M-1',
        reversible,
        dependsOn,
        taskId: `s${index}`,
      };
    }),
  )
  .chain((steps) => fc.shuffledSubarray(steps, { minLength: steps.length }));

const plans = fc.tuple(graphs, fc.integer({ min: 1, max: 6 })).map(([steps, budget]): Plan => {
  const content = {
    title: 'A plan',
    goal: '',
    mode: 'full' as const,
    steps,
    specialists: [],
    disagreements: [],
    decisions: [],
    architecture: null,
  };
  return { ...draftPlan(content, 'M-1', budget), status: 'running', approval: { ...stamp, own: true } };
});

/** Worked out naively, apart from the code under test. */
function ancestors(plan: Plan, key: string): string[] {
  const found = new Set(plan.steps.find((step) => step.key === key)!.dependsOn);
  for (const each of found)
    plan.steps.find((step) => step.key === each)!.dependsOn.forEach((next) => found.add(next));
  return [...found];
}

it('never merges a must gate away, and leaves nothing irreversible without a gate', () => {
  const check = (plan: Plan) => {
    for (const { key } of plan.steps.filter((step) => !step.reversible)) {
      const dependents = plan.steps.filter((step) => ancestors(plan, step.key).includes(key));
      const gates = plan.gates.filter(({ stepKeys }) => stepKeys.includes(key));
      expect(gates).toMatchObject([
        dependents.length >= 2 ? { kind: 'must', stepKeys: [key] } : { kind: 'optional' },
      ]);
    }
    const musts = plan.gates.filter(({ kind }) => kind === 'must').length;
    expect(plan.gates.length).toBeLessThanOrEqual(Math.max(plan.budget, musts + 1));
  };
  fc.assert(fc.property(plans, check), { seed: 8, numRuns: 200 });
});

it('starts no step before its gates are open, whatever people do, and never gets stuck', () => {
  const check = (start: Plan, moves: number[][]) => {
    let plan = start;
    const tasks = new Map<string, { status: TaskStatus; lastActivityAt: string }>();
    const approvedHashes = new Map<string, string>();

    function look() {
      plan = advance(plan, progressOf(plan, tasks), at);
      const progress = progressOf(plan, tasks);
      const ready = progress.steps.filter(({ status }) => status === 'ready').map(({ step }) => step);
      for (const { key, reversible, dependsOn } of ready) {
        const guarded = [...ancestors(plan, key), ...(reversible ? [] : [key])];
        const gates = plan.gates.filter(({ stepKeys }) => stepKeys.some((each) => guarded.includes(each)));
        expect(
          gates.filter((gate) => !gate.brief || approvedHashes.get(gate.key) !== gate.brief.hash),
        ).toEqual([]);
        expect(dependsOn.filter((each) => !tasks.has(each))).toEqual([]);
      }
      expect(ready.length + waitsOf(plan, progress).length).toBeGreaterThan(0);
      return { ready, progress };
    }

    for (const [which, what] of moves) {
      const { ready, progress } = look();
      const gate = plan.gates[which % plan.gates.length];
      const response = what % 3 === 0 ? RESPONSES[what % 4] : 'approve';
      if (ready.length > 0 && what % 2 === 0) {
        tasks.set(ready[which % ready.length].key, { status: 'done', lastActivityAt: at });
      } else if (gate && responsesTo(plan, gate).includes(response)) {
        const cascade = cascadeOf(plan, gate, progress.graph).map(({ key }) => key);
        plan = answerGate(plan, gate.key, {
          ...stamp,
          response,
          hash: gate.brief!.hash,
          note: 'Why',
          cascade,
        });
        if (response === 'approve') approvedHashes.set(gate.key, gate.brief!.hash);
      } else if (gate && !['rejected', 'cancelled'].includes(gate.status)) {
        plan = putBrief(plan, gate.key, { ...BRIEF, ...stamp, risk: '', hash: String(what % 7 === 0) }, true);
      }
    }
    look();
  };
  const moves = fc.array(fc.tuple(fc.nat(99), fc.nat(99)), { minLength: 40, maxLength: 80 });
  fc.assert(fc.property(plans, moves, check), { seed: 8, numRuns: 100 });
});

it('runs every plan to its end when each brief that falls due is approved', () => {
  const check = (start: Plan) => {
    let plan = start;
    const tasks = new Map<string, { status: TaskStatus; lastActivityAt: string }>();
    while (plan.status === 'running') {
      const { steps, briefsDue } = progressOf(plan, tasks);
      for (const { step, status } of steps)
        if (status === 'ready') tasks.set(step.key, { status: 'done', lastActivityAt: at });
      for (const { key } of briefsDue) {
        plan = putBrief(plan, key, { ...BRIEF, ...stamp, risk: '', hash: key }, true);
        plan = answerGate(plan, key, { ...stamp, response: 'approve', hash: key });
      }
      plan = advance(plan, progressOf(plan, tasks), at);
    }
    expect(tasks.size).toBe(plan.steps.length);
    expect(plan.gates.filter(({ status }) => status !== 'approved')).toEqual([]);
  };
  fc.assert(fc.property(plans, check), { seed: 8, numRuns: 100 });
});
