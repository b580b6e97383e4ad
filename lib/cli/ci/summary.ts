import { describeRisk } from '@/lib/core/history/risk';
import { markdownList, markdownTable, markdownText } from '@/lib/core/markdown';
import { percent, plural } from '@/lib/core/text';
import type { GateResult } from '@/lib/core/verification/findings';
import { formatPosition } from '@/lib/core/verification/formats/text';
import { findingsOf, type Outcome } from '@/lib/core/verification/report';
import type { PullRequestCheck } from './check';

const MOST_REASONS = 5;
/** GitHub drops a summary of over 1 MB. */
const MOST_FINDINGS = 100;

export function verdictLine({ tier, verdict }: PullRequestCheck): string {
  const { model } = verdict;
  const read =
    model?.rulesTier && model.rulesTier !== verdict.tier
      ? `The model ${model.name} raised it from ${model.rulesTier} to ${verdict.tier}.`
      : `The title and the diff read as ${verdict.tier}, with ${percent(verdict.confidence)} confidence.`;
  return tier === verdict.tier ? read : `${read} The work runs as ${tier}.`;
}

export function warningsOf({ reports }: PullRequestCheck): string[] {
  return [...new Set(reports.flatMap(({ warnings }) => warnings.map(({ message }) => message)))];
}

function resultOf({ passed, skipped }: GateResult): string {
  if (skipped) return `skipped: ${skipped}`;
  return passed ? 'passed' : 'failed';
}

export function headline({ passed, reports }: PullRequestCheck): string {
  if (passed) return 'the gates pass';
  const has = (outcome: Outcome) => reports.some((report) => report.outcome === outcome);
  if (has('gates_failed')) return 'a gate failed';
  return has('review_blocked') ? 'blocked by a reviewer' : 'held until it is approved';
}

/** The job summary, as Markdown. */
export function jobSummary(check: PullRequestCheck): string {
  const { tier, title, verdict, task, reports } = check;
  const findings = reports.flatMap(findingsOf);
  const findingRows = findings
    .slice(0, MOST_FINDINGS)
    .map((finding) => [finding.severity, finding.rule, formatPosition(finding), finding.message]);
  const blocks = [
    `## Plumbline: ${tier}, ${headline(check)}`,
    `> ${markdownText(title)}`,
    verdictLine(check),
    markdownList(verdict.reasons.slice(0, MOST_REASONS).map(({ message }) => message)),
    ...reports.map(({ risk }) => risk && markdownText(describeRisk(risk))),
    markdownTable(
      ['Gate', 'Result'],
      reports.flatMap(({ gates }) => gates.map((gate) => [gate.id, resultOf(gate)])),
    ),
    findings.length > 0 && markdownTable(['Severity', 'Rule', 'Where', 'Finding'], findingRows),
    findings.length > MOST_FINDINGS &&
      `The log has ${plural(findings.length - MOST_FINDINGS, 'more finding')}.`,
    ...reports
      .flatMap(({ nextSteps }) => nextSteps.filter((step) => !step.startsWith('Recorded on')))
      .map(markdownText),
    ...warningsOf(check).map(markdownText),
    task && `Recorded on [${task.id}](${task.url}).`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
