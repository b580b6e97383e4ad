import { markdownField as labelled, markdownList, markdownTable, markdownText } from '../markdown';
import { listOf, plural, withoutControls } from '../text';
import type { Instant } from '../time';
import { utcDay } from '../time';
import { outcomeOf } from './ending';
import { phasesOf } from './phases';
import type { GateAnswer, Plan, Review, Stamp } from './plan';
import { isOpen, type Progress } from './progress';
import { decisionSections } from './report-decisions';
import {
  ARCHITECTURE_PARTS,
  GATE_STATUS_LABELS,
  PHASE_LABELS,
  PLAN_STATUS_LABELS,
  REVIEW_LABELS,
} from './vocabulary';
import { gateTitle } from './waits';

export interface ReportInput {
  plan: Plan & { id: string; number: number; storyId: string | null };
  progress: Progress;
  answers: GateAnswer[];
  /** Notes, replies, approvals and changes to gates, oldest first. Each summary follows its author's name. */
  history: (Stamp & { summary: string })[];
  participants: string[];
  files: string[];
  now: Instant;
}

const FORMAT_VERSION = 1;
const NONE = 'None.';

export function decisionReport(input: ReportInput): string {
  const { plan, progress, answers, history, files } = input;
  const sections = {
    Summary: summary(plan, progress),
    Decisions: decisionSections(plan, progress, answers),
    'Architecture note': architecture(plan),
    Conflicts: [...disagreements(plan), ...plan.reviews.flatMap(block)],
    Phases: phases(plan),
    History: list(history.map(({ at, by, summary }) => `${utcDay(at)}: ${by.name} ${summary}`)),
    Batches: batches(progress),
    'Files changed': list(files),
    Outstanding: list(outstanding(plan, progress)),
  };
  const body = Object.entries(sections).flatMap(([title, parts]) => [
    `## ${title}`,
    ...(parts.length > 0 ? parts : [NONE]),
  ]);
  return withoutControls(`${[frontMatter(input), `# ${markdownText(plan.title)}`, ...body].join('\n\n')}\n`);
}

const list = (items: string[]) => (items.length > 0 ? [markdownList(items)] : []);
const gateCount = ({ gates }: Plan) => gates.filter(({ status }) => status !== 'off').length;

/** JSON values are valid YAML, whatever people have typed. */
function frontMatter({ plan, progress, participants, now }: ReportInput): string {
  const fields = {
    type: 'decision-report',
    version: FORMAT_VERSION,
    date: utcDay(plan.endedAt ?? now),
    sequence: plan.number,
    plan: plan.id,
    story: plan.storyId,
    task: plan.title,
    mode: plan.mode,
    participants,
    'task-count': plan.steps.length,
    'gate-count': gateCount(plan),
    outcome: outcomeOf(plan, progress),
  };
  return [
    '---',
    ...Object.entries(fields).map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
    '---',
  ].join('\n');
}

function summary(plan: Plan, { steps }: Progress): string[] {
  const done = steps.filter(({ status }) => status === 'done').length;
  const approved = plan.gates.filter(({ status }) => status === 'approved').length;
  const { approval, revision } = plan;
  const sentences = [
    `The plan is ${PLAN_STATUS_LABELS[plan.status]}, with ${done} of ${plural(steps.length, 'step')} done`,
    `and ${approved} of ${plural(gateCount(plan), 'gate')} approved.`,
    approval && `${approval.by.name} approved revision ${revision}${approval.own ? ', their own plan' : ''}.`,
  ];
  return [plan.goal, sentences.filter(Boolean).join(' ')].filter(Boolean).map(markdownText);
}

function architecture({ architecture: note }: Plan): string[] {
  return ARCHITECTURE_PARTS.flatMap(({ part, label }) => labelled(label, note?.[part]));
}

function disagreements(plan: Plan): string[] {
  return plan.disagreements.flatMap(({ about, positions, resolution }) => [
    `### ${markdownText(about)}`,
    markdownList(positions.map(({ who, view }) => `${who}: ${view}`)),
    ...labelled('Resolution', resolution),
  ]);
}

function block(review: Review): string[] {
  const { verdict, by, domain, revision, reply } = review;
  if (verdict.kind !== 'BLOCK') return [];
  return [
    `### BLOCK on revision ${revision}: ${markdownText(verdict.scope)}`,
    markdownList([
      `${by.name} (${REVIEW_LABELS[domain]}): ${verdict.issue} Risk: ${verdict.risk} Suggestion: ${verdict.suggestion}`,
      `The author: ${reply ?? 'no reply'}`,
    ]),
    ...labelled('Resolution', resolutionOf(review)),
  ];
}

function resolutionOf({ ruling, ledToChange, revision }: Review): string {
  if (ruling)
    return `${ruling.by.name} ${ruling.kind === 'uphold' ? 'upheld' : 'overruled'} it: ${ruling.reason}`;
  if (ledToChange === null) return 'Open.';
  return `Revision ${revision + 1} ${ledToChange ? 'changed the plan' : 'kept the plan as it was'}.`;
}

function phases(plan: Plan): string[] {
  const rows = phasesOf(plan).map(({ phase, state }) => [
    PHASE_LABELS[phase],
    state,
    plan.changedPhases.includes(phase) ? 'yes' : 'no',
  ]);
  const notes = plan.specialists.map(({ name, note }) => `${name}: ${note ?? 'left no note'}`);
  const verdicts = plan.reviews.map(({ revision, domain, by, own, verdict }) => {
    const advice =
      verdict.kind === 'ADVISE' ? ` on ${verdict.scope}: ${verdict.suggestion} Why: ${verdict.why}` : '';
    return `Revision ${revision}, ${by.name} (${REVIEW_LABELS[domain]}${own ? ', their own plan' : ''}): ${verdict.kind}${advice}`;
  });
  return [markdownTable(['Phase', 'State', 'Changed something'], rows), ...list([...notes, ...verdicts])];
}

function batches({ graph, steps }: Progress): string[] {
  const rows = steps
    .toSorted((a, b) => graph.batchOf(a.step.key) - graph.batchOf(b.step.key))
    .map(({ step, status }) => [
      String(graph.batchOf(step.key) + 1),
      step.key,
      step.title,
      step.taskId ?? '',
      listOf(step.dependsOn),
      status,
    ]);
  return [markdownTable(['Batch', 'Key', 'Step', 'Task', 'After', 'Status'], rows)];
}

function outstanding(plan: Plan, { steps }: Progress): string[] {
  return [
    ...steps
      .filter(({ status }) => status !== 'done')
      .map(({ step, status }) => `Step “${step.title}”: ${status}`),
    ...plan.gates
      .filter((gate) => !isOpen(gate) && gate.status !== 'cancelled')
      .map((gate) => `Gate “${gateTitle(plan, gate)}”: ${GATE_STATUS_LABELS[gate.status]}`),
    ...(plan.closingNote ? [plan.closingNote] : []),
  ];
}
