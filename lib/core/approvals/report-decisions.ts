import { markdownField as labelled, markdownList, markdownText } from '../markdown';
import { because } from '../text';
import { utcDay } from '../time';
import { assessBrief } from './confidence';
import {
  findStep,
  type BriefContent,
  type Gate,
  type GateAnswer,
  type Plan,
  type PlanDecision,
} from './plan';
import { isOpen, type Progress } from './progress';
import { GATE_STATUS_LABELS, RESPONSE_LABELS } from './vocabulary';
import { gateTitle } from './waits';

/** The decisions that the author recorded, those of the gates, and those of gates that a revision has removed. */
export function decisionSections(plan: Plan, progress: Progress, answers: GateAnswer[]): string[] {
  const done = new Set(progress.steps.filter(({ status }) => status === 'done').map(({ step }) => step.key));
  const on = (key: string) => answers.filter((answer) => answer.key === key);
  const gone = new Set(answers.map(({ key }) => key));
  for (const { key } of plan.gates) gone.delete(key);
  return [
    ...plan.decisions.flatMap((decision) => recorded(decision, done.size === plan.steps.length)),
    ...plan.gates.flatMap((gate) => gateDecision(plan, gate, progress, done, on(gate.key))),
    ...[...gone].flatMap((key) => [
      `### ${markdownText(on(key).at(-1)?.title ?? key)}`,
      ...labelled('Status', on(key).at(-1)?.response === 'reject' ? 'rejected' : 'cancelled'),
      ...labelled('Gate', 'no longer in the plan'),
      ...answerHistory(on(key)),
    ]),
  ];
}

function recorded(
  { title, rationale, alternatives, risk, deferred }: PlanDecision,
  isBuilt: boolean,
): string[] {
  const status = isBuilt ? 'implemented' : 'proposed';
  return [
    `### ${markdownText(title)}`,
    ...labelled('Status', deferred ? 'deferred' : status),
    ...labelled('Reasons', rationale),
    ...rejected(alternatives),
    ...labelled('Risks', risk || 'None stated.'),
  ];
}

function rejected(alternatives: BriefContent['alternatives']): string[] {
  if (alternatives.length === 0) return labelled('Rejected alternatives', 'None stated.');
  return [
    '**Rejected alternatives:**',
    markdownList(alternatives.map(({ option, whyNot }) => `${option}: ${whyNot}`)),
  ];
}

function statusOf(gate: Gate, done: Set<string>): string {
  if (['deferred', 'rejected', 'cancelled'].includes(gate.status)) return gate.status;
  return isOpen(gate) && gate.stepKeys.every((key) => done.has(key)) ? 'implemented' : 'proposed';
}

function gateDecision(
  plan: Plan,
  gate: Gate,
  { graph }: Progress,
  done: Set<string>,
  answers: GateAnswer[],
): string[] {
  const { brief } = gate;
  const assessed = brief && assessBrief(plan, gate, brief, graph);
  return [
    `### ${markdownText(gateTitle(plan, gate))}`,
    ...labelled('Status', statusOf(gate, done)),
    ...labelled('Gate', `${gate.kind}; ${GATE_STATUS_LABELS[gate.status]}`),
    ...labelled('Reclassified', findStep(plan, gate.key).reclassified?.reason),
    ...labelled('Approval void', gate.voided),
    ...(brief ? briefParts('Decision', brief) : []),
    ...labelled(
      'Confidence',
      assessed && `${assessed.confidence} (${assessed.confidenceBasis.toLowerCase()})`,
    ),
    ...answerHistory(answers, brief?.hash),
  ];
}

function briefParts(label: string, brief: BriefContent): string[] {
  return [
    ...labelled(label, brief.summary),
    '**Reasons:**',
    markdownList(brief.reasons),
    ...rejected(brief.alternatives),
    ...labelled('Impact', brief.impact),
    ...labelled('Risks', brief.risk || 'None stated.'),
  ];
}

/** Every answer, oldest first, then the briefs that were answered and have since been replaced. */
function answerHistory(answers: GateAnswer[], currentHash?: string): string[] {
  if (answers.length === 0) return [];
  const earlier = [
    ...new Map(answers.filter(({ hash }) => hash !== currentHash).map((each) => [each.hash, each.brief])),
  ];
  const nameOf = (hash: string) =>
    hash === currentHash ? 'this brief' : `earlier brief ${earlier.findIndex(([each]) => each === hash) + 1}`;
  const lines = answers.map(
    ({ createdAt, by, response, hash, own, note }) =>
      `${utcDay(createdAt)}: ${by.name} ${RESPONSE_LABELS[response]} ${nameOf(hash)}${own ? ', their own' : ''}${because(note)}`,
  );
  const briefs = earlier.flatMap(([, brief], index) =>
    brief ? [`#### Earlier brief ${index + 1}`, ...briefParts('Proposed', brief)] : [],
  );
  return ['**Answers:**', markdownList(lines), ...briefs];
}
