import { oncePer } from '../memoize';
import type { Author } from '../people';
import { Problem } from '../problem';
import { excerpt, listOf } from '../text';
import type { Instant } from '../time';
import {
  PLAN_STATUS_LABELS,
  type GateClass,
  type GateResponse,
  type GateStatus,
  type Mode,
  type Phase,
  type PlanStatus,
  type ReviewDomain,
  type RULINGS,
} from './vocabulary';

/** Who did something, and when. */
export interface Stamp {
  by: Author;
  at: Instant;
}

export interface StepDraft {
  key: string;
  title: string;
  /** What its task says under the title. */
  details?: string;
  domains: string[];
  ownerId: string;
  reversible: boolean;
  /** It is marked easy to reverse, and the classifier reads its title as destructive. */
  soundsIrreversible?: boolean;
  dependsOn: string[];
  taskId: string | null;
}

export interface Step extends StepDraft {
  reclassified: (Stamp & { from: GateClass; to: GateClass; reason: string }) | null;
  /** It fell with a rejected gate. */
  cancelled: boolean;
  /** Since when nothing has held it back. */
  readyAt: Instant | null;
}

export interface Specialist {
  name: string;
  /** Null for an agent, which is known only by its name. */
  memberId: string | null;
  note: string | null;
}

export interface Disagreement {
  about: string;
  positions: { who: string; view: string }[];
  resolution: string;
}

interface Alternative {
  option: string;
  whyNot: string;
}

/** A choice that the author records, whether or not a gate is about it. */
export interface PlanDecision {
  title: string;
  rationale: string;
  alternatives: Alternative[];
  risk: string;
  deferred: boolean;
}

interface ArchitectureNote {
  components: string;
  constraints: string;
  decisions: string;
  crossCutting: string;
}

/** What the author writes. */
export interface PlanContent {
  title: string;
  goal: string;
  mode: Mode;
  steps: StepDraft[];
  specialists: Specialist[];
  disagreements: Disagreement[];
  decisions: PlanDecision[];
  architecture: ArchitectureNote | null;
}

interface Concern {
  scope: string;
  /** The steps that it is about. None means the whole plan. */
  stepKeys: string[];
  suggestion: string;
}

export type Verdict =
  | { kind: 'APPROVE' }
  | (Concern & { kind: 'ADVISE'; why: string })
  | (Concern & { kind: 'BLOCK'; issue: string; risk: string });

export interface Review extends Stamp {
  revision: number;
  domain: ReviewDomain;
  verdict: Verdict;
  /** An owner reviewed their own plan. */
  own: boolean;
  /** The author's side of a BLOCK. */
  reply: string | null;
  /** Whether the revision that answered a BLOCK changed the plan. Null until there is one. */
  ledToChange: boolean | null;
  escalated: boolean;
  ruling: (Stamp & { kind: (typeof RULINGS)[number]; reason: string }) | null;
}

/** The first two layers of a decision brief. The third, the deliverable, is stored apart. */
export interface BriefContent {
  summary: string;
  reasons: string[];
  alternatives: Alternative[];
  impact: string;
  risk: string;
}

export interface Brief extends BriefContent, Stamp {
  /** Of all three layers. A decision is bound to it. */
  hash: string;
}

export interface Gate {
  /** That of its first step. */
  key: string;
  /** More than one where optional gates were merged. */
  stepKeys: string[];
  kind: Exclude<GateClass, 'none'>;
  status: GateStatus;
  brief: Brief | null;
  /** Who has opened this brief beyond its first sentence. */
  readers: { memberId: string; at: Instant }[];
  /** How often changes were requested. */
  rounds: number;
  /** The latest answer to this brief. */
  answer: (Stamp & { response: GateResponse; note: string | null; own: boolean }) | null;
  /** Why an earlier approval no longer counts. */
  voided: string | null;
}

/** An answer as it was given. Those from before they were stored with what they answered lack the last three. */
export interface GateAnswer {
  key: string;
  hash: string;
  by: Author;
  createdAt: Instant;
  response: GateResponse;
  note: string | null;
  own: boolean;
  title: string | null;
  stepKeys: string[] | null;
  brief: BriefContent | null;
}

export interface Plan extends PlanContent {
  status: PlanStatus;
  authorId: string;
  /** Those who have changed it since it was last approved. It is their own request, as it is the author's. */
  editorIds: string[];
  /** Counts submissions for review. A verdict is bound to it. */
  revision: number;
  /** Counts changes to the content and the gates. The plan's approval is bound to it. */
  version: number;
  /** Revisions that answered a BLOCK, since the plan was last approved. */
  rounds: number;
  budget: number;
  steps: Step[];
  gates: Gate[];
  reviews: Review[];
  submitterTokenIds: string[];
  approval: (Stamp & { own: boolean }) | null;
  changedPhases: Phase[];
  /** What was left to do at the end, or why the plan was cancelled. */
  closingNote: string | null;
  endedAt: Instant | null;
}

export function requireStatus(plan: Plan, allowed: readonly PlanStatus[], action: string): void {
  if (allowed.includes(plan.status)) return;
  const labels = allowed.map((status) => PLAN_STATUS_LABELS[status]);
  throw new Problem(
    'conflict',
    `The plan is ${PLAN_STATUS_LABELS[plan.status]}. To ${action}, it must be ${listOf(labels, 'or')}.`,
  );
}

export const quoted = (key: string) => `"${excerpt(key, 100)}"`;

export const writersOf = (plan: Pick<Plan, 'authorId' | 'editorIds'>) => [plan.authorId, ...plan.editorIds];

export const taskText = ({ title, details }: Pick<StepDraft, 'title' | 'details'>) =>
  details ? `${title}\n\n${details}` : title;

/** Looks up by key in a list that never changes, so that going through a long plan takes linear time. */
function indexer<Item>(keysOf: (item: Item) => string[]) {
  const indexOf = oncePer(
    (items: Item[]) => new Map(items.flatMap((item) => keysOf(item).map((each) => [each, item]))),
  );
  return (items: Item[], key: string) => indexOf(items).get(key);
}

const stepIn = indexer<Step>(({ key }) => [key]);
const gateIn = indexer<Gate>(({ stepKeys }) => stepKeys);

export function findStep(plan: Pick<Plan, 'steps'>, key: string): Step {
  const step = stepIn(plan.steps, key);
  if (!step) throw new Problem('not_found', `The plan has no step ${quoted(key)}.`);
  return step;
}

export function gateOf(plan: Pick<Plan, 'gates'>, stepKey: string): Gate | undefined {
  return gateIn(plan.gates, stepKey);
}

/** A merged gate answers to the key of any of its steps. */
export function findGate(plan: Plan, stepKey: string): Gate {
  const gate = gateOf(plan, findStep(plan, stepKey).key);
  if (!gate) throw new Problem('not_found', `The step ${quoted(stepKey)} has no gate.`);
  return gate;
}

export function withGate(plan: Plan, { key }: Gate, changes: Partial<Gate>): Plan {
  return { ...plan, gates: plan.gates.map((gate) => (gate.key === key ? { ...gate, ...changes } : gate)) };
}

/** Notes that a phase changed something, for the report on which phases pay. */
export function changedIn(plan: Plan, phase: Phase): Plan {
  return plan.changedPhases.includes(phase)
    ? plan
    : { ...plan, changedPhases: [...plan.changedPhases, phase] };
}
