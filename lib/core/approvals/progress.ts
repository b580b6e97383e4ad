import type { TaskStatus } from '../tasks/status';
import { after, type Instant } from '../time';
import { buildGraph, type Graph } from './graph';
import { findStep, gateOf, type Gate, type Plan, type Step } from './plan';
import type { StepStatus } from './vocabulary';

/** What a plan knows of its steps' tasks, by task id. */
export type TaskFacts = ReadonlyMap<
  string,
  { status: TaskStatus; lastActivityAt: Instant; assigneeId?: string | null }
>;

/** What a step waits for: the plan's approval, another step, or a gate. */
export type Hold = { kind: 'plan' } | { kind: 'step' | 'gate'; key: string };

export interface StepProgress {
  step: Step;
  /** Once a step is a task, it belongs to whoever has the task. */
  ownerId: string;
  status: StepStatus;
  hold: Hold | null;
  /** When a step that could move last did. Null for one that waits or has ended. */
  movedAt: Instant | null;
}

export interface Progress {
  graph: Graph;
  steps: StepProgress[];
  /** The gates whose brief is the next thing that has to happen. */
  briefsDue: Gate[];
}

const STATUS_OF_TASK: Partial<Record<TaskStatus, StepStatus>> = {
  active: 'active',
  in_review: 'active',
  blocked: 'active',
  done: 'done',
  abandoned: 'abandoned',
};

export function isOpen({ status }: Pick<Gate, 'status'>): boolean {
  return status === 'approved' || status === 'off';
}

export function progressOf(plan: Plan, tasks: TaskFacts): Progress {
  const graph = buildGraph(plan.steps);
  const taskOf = (step: Step) => (step.taskId ? tasks.get(step.taskId) : undefined);
  const done = new Set(plan.steps.filter((step) => taskOf(step)?.status === 'done').map(({ key }) => key));
  const closedGates = closedGatesByStep(plan, graph);

  function holdOf({ key, dependsOn }: Step): Hold | null {
    if (plan.status !== 'running' && plan.status !== 'wrap_up') return { kind: 'plan' };
    const unfinished = dependsOn.find((dependency) => !done.has(dependency));
    if (unfinished !== undefined) return { kind: 'step', key: unfinished };
    const gate = closedGates.get(key);
    return gate ? { kind: 'gate', key: gate.key } : null;
  }

  const steps = plan.steps.map((step): StepProgress => {
    const task = taskOf(step);
    const ownerId = task?.assigneeId ?? step.ownerId;
    const reached = step.cancelled ? 'cancelled' : task && STATUS_OF_TASK[task.status];
    if (reached && reached !== 'active') return { step, ownerId, status: reached, hold: null, movedAt: null };
    const hold = holdOf(step);
    if (hold) return { step, ownerId, status: 'waiting', hold, movedAt: null };
    const movedAt = [step.readyAt, task?.lastActivityAt].filter(Boolean).sort().at(-1) ?? null;
    return { step, ownerId, status: reached ?? 'ready', hold, movedAt };
  });
  const byKey = new Map(steps.map((each) => [each.step.key, each]));
  const stepsOf = (gate: Gate) => gate.stepKeys.flatMap((key) => byKey.get(key) ?? []);
  return { graph, steps, briefsDue: plan.gates.filter((gate) => isBriefDue(plan, gate, stepsOf(gate))) };
}

/** For each step that a closed gate holds back, the earliest such gate. A step's own comes last. */
function closedGatesByStep(plan: Plan, graph: Graph): Map<string, Gate> {
  const closed = plan.gates.filter((gate) => !isOpen(gate));
  const places = new Map(closed.flatMap((gate, place) => gate.stepKeys.map((key) => [key, place])));
  const earliest = new Map<string, number>();
  const holds = new Map<string, Gate>();
  for (const key of plan.approval ? graph.batches.flat() : []) {
    const { dependsOn, reversible } = findStep(plan, key);
    let place = Infinity;
    for (const before of dependsOn)
      place = Math.min(place, earliest.get(before) ?? place, places.get(before) ?? place);
    earliest.set(key, place);
    const gate = closed[place] ?? (!reversible && places.has(key) ? gateOf(plan, key) : undefined);
    if (gate) holds.set(key, gate);
  }
  return holds;
}

/** What is hard to reverse is briefed before it starts; anything else once it is done. */
function isBriefDue(plan: Plan, gate: Gate, own: StepProgress[]): boolean {
  if (gate.status !== 'awaiting_brief' || !plan.approval || plan.endedAt) return false;
  if (own.some(({ hold }) => hold?.kind === 'gate' && hold.key === gate.key)) return true;
  return own.some(({ status }) => status === 'done') && !own.some(canMove);
}

function canMove({ status }: StepProgress): boolean {
  return status === 'ready' || status === 'active';
}

/** Wrap-up begins when nothing else can run, and ends if something can again. */
export function advance(plan: Plan, { steps, briefsDue }: Progress, now: Instant): Plan {
  if (plan.status !== 'running' && plan.status !== 'wrap_up') return plan;
  const beingDecided = plan.gates.some(
    ({ status }) => status === 'pending' || status === 'changes_requested',
  );
  return {
    ...plan,
    status: steps.some(canMove) || briefsDue.length > 0 || beingDecided ? 'running' : 'wrap_up',
    steps: steps.map((each) => ({
      ...each.step,
      readyAt: canMove(each) ? (each.step.readyAt ?? now) : null,
    })),
  };
}

/** When a step counts as stalled if it does not move before. */
export function stallsAt({ movedAt }: StepProgress, limit: number): Instant | null {
  return movedAt && after(movedAt, limit);
}

export function isStalled(step: StepProgress, limit: number, now: Instant): boolean {
  const at = stallsAt(step, limit);
  return at !== null && at < now;
}
