import { Problem } from '../problem';
import { computedClass, layOutGates, type GateOutline } from './gate-layout';
import { buildGraph } from './graph';
import { changedIn, quoted, requireStatus, taskText } from './plan';
import type { Gate, Plan, PlanContent, Step, StepDraft } from './plan';
import { escalatedBlocks, standingBlocks } from './review';
import { LIVE_STATUSES } from './vocabulary';

export function draftPlan(content: PlanContent, authorId: string, budget: number): Plan {
  const blank: Plan = {
    ...content,
    status: 'draft',
    authorId,
    editorIds: [],
    revision: 0,
    version: 0,
    rounds: 0,
    budget,
    steps: [],
    specialists: [],
    gates: [],
    reviews: [],
    submitterTokenIds: [],
    approval: null,
    changedPhases: [],
    closingNote: null,
    endedAt: null,
  };
  return withContent(blank, content);
}

export function editDraft(plan: Plan, content: PlanContent): Plan {
  const edited = withContent(plan, content);
  const followsNote = plan.specialists.some(({ note }) => note) && differs(plan, edited);
  return followsNote ? changedIn(edited, 'contributions') : edited;
}

export function leaveNote(plan: Plan, memberId: string, note: string): Plan {
  requireStatus(plan, ['draft'], 'leave a note');
  if (!plan.specialists.some((specialist) => specialist.memberId === memberId)) {
    throw new Problem('forbidden', 'Only a specialist whom the author has named can leave a note.');
  }
  const specialists = plan.specialists.map((each) => (each.memberId === memberId ? { ...each, note } : each));
  return { ...plan, specialists };
}

/** Completes the author's three phases and opens the review. */
export function submit(plan: Plan, agentTokenId?: string): Plan {
  requireStatus(plan, ['draft'], 'submit it');
  let submitted = intoReview(plan, agentTokenId);
  if (plan.specialists.some(({ note }) => note)) submitted = changedIn(submitted, 'specialists');
  return plan.disagreements.length > 0 ? changedIn(submitted, 'synthesis') : submitted;
}

/** Sends a submitted plan back to its reviewers, who all review it afresh. */
export function revise(plan: Plan, content: PlanContent, reply?: string, agentTokenId?: string): Plan {
  requireStatus(plan, LIVE_STATUSES, 'revise it');
  if (escalatedBlocks(plan).length > 0) {
    throw new Problem(
      'conflict',
      'A third BLOCK has gone to a person. The plan can be revised after their ruling.',
    );
  }
  const blocks = standingBlocks(plan);
  const revised = withContent(plan, content);
  const changed = differs(plan, revised);
  const revives = plan.steps.some(({ cancelled }) => cancelled);
  if (!changed && !revives && !(blocks.length > 0 && reply)) {
    const advice =
      blocks.length > 0 ? ' Change the plan, or reply to the BLOCK with why it should stand.' : '';
    throw new Problem('invalid', `This revision changes nothing.${advice}`);
  }

  const reviews = plan.reviews.map((review) =>
    blocks.includes(review) ? { ...review, reply: reply ?? review.reply, ledToChange: changed } : review,
  );
  const next = intoReview(
    { ...revised, reviews, rounds: plan.rounds + Math.min(1, blocks.length) },
    agentTokenId,
  );
  return changed && plan.status === 'in_review' ? changedIn(next, 'review') : next;
}

/** Notes an agent's hand in the plan, so that it never reviews it. */
export function writtenBy<Written extends Pick<Plan, 'submitterTokenIds'>>(
  plan: Written,
  agentTokenId?: string,
): Written {
  return { ...plan, submitterTokenIds: [...new Set(plan.submitterTokenIds.concat(agentTokenId ?? []))] };
}

export function editedBy(plan: Plan, memberId: string): Plan {
  return { ...plan, editorIds: [...new Set([...plan.editorIds, memberId])] };
}

function intoReview(plan: Plan, agentTokenId?: string): Plan {
  return {
    ...writtenBy(plan, agentTokenId),
    status: 'in_review',
    revision: plan.revision + 1,
    approval: null,
  };
}

function withContent(plan: Plan, content: PlanContent): Plan {
  if (content.mode === 'direct' && content.specialists.length > 0) {
    throw new Problem('invalid', 'The direct mode skips the specialists. Remove them, or use the full mode.');
  }
  const graph = buildGraph(content.steps);
  const before = new Map(plan.steps.map((step) => [step.key, step]));
  const steps = content.steps.map((draft): Step => {
    const old = before.get(draft.key);
    const stands = isSameWork(old, draft) && old?.reclassified?.from === computedClass(draft, graph);
    return { ...draft, reclassified: stands ? old.reclassified : null, cancelled: false, readyAt: null };
  });
  const specialists = content.specialists.map((specialist) => {
    const known = plan.specialists.find(({ name }) => name === specialist.name);
    return { ...specialist, note: specialist.note ?? known?.note ?? null };
  });
  return withSteps({ ...plan, ...content, steps: plan.steps, specialists }, steps);
}

/** Lays the gates out again. One keeps its brief and its answer only while it guards the same work. */
export function withSteps(plan: Plan, steps: Step[]): Plan {
  const before = new Map(plan.steps.map((step) => [step.key, step]));
  const changedKeys = new Set(
    steps.filter((step) => !isSameWork(before.get(step.key), step)).map(({ key }) => key),
  );
  const oldGates = new Map(plan.gates.map((gate) => [gate.key, gate]));
  const gates = layOutGates(steps, buildGraph(steps), plan.budget).map((outline) =>
    carryOver(
      outline,
      oldGates.get(outline.key),
      outline.stepKeys.find((key) => changedKeys.has(key)),
    ),
  );
  return { ...plan, steps, gates, version: plan.version + 1 };
}

function carryOver(outline: GateOutline, old: Gate | undefined, changedKey: string | undefined): Gate {
  const blank: Gate = {
    ...outline,
    status: 'awaiting_brief',
    brief: null,
    readers: [],
    rounds: 0,
    answer: null,
    voided: null,
  };
  if (!old || old.status === 'rejected' || old.status === 'cancelled') return blank;
  if (old.status === 'off' && outline.kind === 'must') return blank;
  const sameSteps = JSON.stringify(old.stepKeys) === JSON.stringify(outline.stepKeys);
  if (sameSteps && changedKey === undefined) return { ...old, ...outline };
  if (old.status !== 'approved') return blank;

  const what = changedKey === undefined ? 'the steps under this gate' : `the step ${quoted(changedKey)}`;
  return { ...blank, voided: `The plan changed ${what} after ${old.answer?.by.name} approved it.` };
}

function isSameWork(old: Step | undefined, step: StepDraft): boolean {
  return (
    old !== undefined &&
    !old.cancelled &&
    taskText(old) === taskText(step) &&
    old.reversible === step.reversible
  );
}

function differs(before: Plan, after: Plan): boolean {
  const written = ({ title, goal, steps, architecture, disagreements, decisions }: Plan) =>
    JSON.stringify([
      [title, goal, architecture, disagreements, decisions],
      steps.map((step) => [
        step.key,
        taskText(step),
        step.domains,
        step.ownerId,
        step.reversible,
        step.dependsOn,
      ]),
    ]);
  return written(before) !== written(after);
}
