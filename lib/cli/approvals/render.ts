import type {
  GateRowView,
  GateView,
  PlanRowView,
  PlanView,
  StepView,
} from '@/lib/contracts/approvals/fields';
import type { Review } from '@/lib/core/approvals/plan';
import {
  GATE_STATUS_LABELS,
  PLAN_STATUS_LABELS,
  RESPONSE_LABELS,
  REVIEW_LABELS,
} from '@/lib/core/approvals/vocabulary';
import { excerpt, plural } from '@/lib/core/text';

type Line = string | false | null | undefined;

const lines = (...all: Line[]) => all.filter((line) => typeof line === 'string').join('\n');
const section = (title: string, items: string[]) =>
  items.length > 0 && lines('', title, ...items.map((item) => `  ${item}`));

export function planLine({ id, status, doneCount, stepCount, title }: PlanRowView): string {
  return `${id.padEnd(6)} ${status.padEnd(9)} ${`${doneCount}/${stepCount}`.padEnd(6)} ${excerpt(title)}`;
}

function stepLine({ key, title, taskId, status, stalled, gate, notification }: StepView): string {
  const gateText = notification ? 'notification' : gate !== 'none' && `${gate} gate`;
  return `${key}: ${excerpt(title)} (${[taskId, stalled ? 'stalled' : status, gateText].filter(Boolean).join(', ')})`;
}

function reviewLine({ domain, by, verdict }: Review): string {
  const head = `${REVIEW_LABELS[domain]}: ${verdict.kind} by ${by.name}`;
  if (verdict.kind === 'APPROVE') return head;
  const grounds = verdict.kind === 'BLOCK' ? `${verdict.issue} Risk: ${verdict.risk}` : verdict.why;
  return `${head}, on ${verdict.scope}. ${grounds} Suggestion: ${verdict.suggestion}`;
}

export function gateLine({ planId, key, status, brief, title }: GateRowView): string {
  return `${planId} ${key}: ${GATE_STATUS_LABELS[status]}${brief ? `, ${brief.confidence}` : ''}. ${brief?.summary ?? title}`;
}

export function planText(plan: PlanView): string {
  const { id, title, status, revision, version, steps, batches, gates, reviews, waitingFor } = plan;
  return lines(
    `${id} ${title}`,
    `It is ${PLAN_STATUS_LABELS[status]}: revision ${revision}, version ${version}, ${plural(plan.gateCount, 'gate')}.`,
    plan.needsArchitectureNote && 'It introduces components: add an `architecture` note for its reviewers.',
    ...plan.warnings.map(({ text }) => `Warning: ${text}`),
    ...batches.map((keys, index) =>
      section(`Batch ${index + 1}`, steps.filter(({ key }) => keys.includes(key)).map(stepLine)),
    ),
    section(
      'Decisions',
      plan.decisions.map((each) => `${each.title}: ${each.rationale}`),
    ),
    section('Verdicts', reviews.filter((review) => review.revision === revision).map(reviewLine)),
    section('Gates', gates.map(gateLine)),
    section(
      'Waiting for',
      waitingFor.map(({ what, who }) => `${what} (${who})`),
    ),
    '',
    plan.url,
  );
}

export function gateOutcome({ planId, key, status, answer, voided, waitingFor, url }: GateView): string {
  return lines(
    `The gate ${planId} ${key} is ${GATE_STATUS_LABELS[status]}.`,
    answer &&
      `${answer.by.name} ${RESPONSE_LABELS[answer.response]} it${answer.note ? `: ${answer.note}` : '.'}`,
    voided && `An earlier approval is void. ${voided}`,
    waitingFor && `Up to ${waitingFor.who}: ${url}`,
  );
}

export function gateText(gate: GateView, withDeliverable?: boolean): string {
  const { brief, planId, key } = gate;
  const head = lines(gateOutcome(gate), section('Advice', gate.advice.map(reviewLine)));
  if (!brief) return head;
  return lines(
    head,
    '',
    brief.summary,
    `${brief.confidence} confidence. ${brief.confidenceBasis}.`,
    section('Reasons', brief.reasons),
    section(
      'Rejected alternatives',
      brief.alternatives.map(({ option, whyNot }) => `${option}: ${whyNot}`),
    ),
    section('Impact', [brief.impact]),
    section('Risks', brief.risk ? [brief.risk] : []),
    withDeliverable ? `\nDeliverable\n${gate.deliverable}` : '\n--full adds the deliverable.',
    gate.responses.length > 0 && `\nTo answer: plumbline gate approve ${planId} ${key} --seen ${brief.hash}`,
  );
}
