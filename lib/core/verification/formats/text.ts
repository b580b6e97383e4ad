import { describeRisk } from '../../history/risk';
import { plural } from '../../text';
import { SECOND } from '../../time';
import type { Finding, GateResult } from '../findings';
import { describeSurroundings, OUTCOME_LABELS, type Report, type Review, type TestRun } from '../report';

const OUTPUT_LINES = 30;

const indent = (text: string) => text.trimEnd().replace(/^/gm, '      ');
const row = (mark: string, name: string, detail = '') =>
  `${mark.padEnd(5)} ${name}${detail && `: ${oneLine(detail)}`}`;

/** A file's name can hold anything, and a CI takes a line that begins with two colons for a command. */
export function oneLine(text: string): string {
  return text.replace(/[\r\n]/g, (end) => JSON.stringify(end).slice(1, -1)).replace(/^\s*(?=::)/, './');
}

export function formatSeconds(milliseconds: number): string {
  return `${(milliseconds / SECOND).toFixed(1)} s`;
}

export function formatPosition({ file, line }: Pick<Finding, 'file' | 'line'>): string {
  if (file) return line ? `${file}:${line}` : file;
  return line ? `line ${line}` : '';
}

export function findingText(finding: Finding): string {
  const { severity, rule, message } = finding;
  return oneLine([formatPosition(finding), `${severity} ${rule}`, message].filter(Boolean).join(': '));
}

export function gateText({ id, passed, skipped, findings }: GateResult): string {
  if (skipped) return row('skip', id, skipped);
  return [row(passed ? 'ok' : 'FAIL', id), ...findings.map(findingText).map(indent)].join('\n');
}

function testsText({ status, command, durationMs, cached, output }: TestRun): string {
  if (status === 'skipped') return row('skip', 'tests', output);
  if (status === 'passed')
    return row('ok', 'tests', `${command} (${cached ? 'cached' : formatSeconds(durationMs)})`);
  const how = status === 'failed' ? 'failed' : `timed out after ${formatSeconds(durationMs)}`;
  const tail = output.trimEnd().split('\n').slice(-OUTPUT_LINES).join('\n');
  return [row('FAIL', 'tests', `${command} ${how}`), tail && indent(tail)].filter(Boolean).join('\n');
}

function reviewText({ verdict, notes }: Review): string {
  if (verdict === null) return row('wait', 'review', notes);
  return `${row(verdict === 'BLOCK' ? 'FAIL' : 'ok', 'review', verdict)}\n${indent(notes)}`;
}

export function reportText(report: Report & { nextSteps?: string[] }): string {
  const { taskId, tier, risk, change, gates, route, tests, review, outcome, surroundings } = report;
  const since = change.base ? ` since ${change.base.slice(0, 7)}` : '';
  return [
    `${taskId ? `${taskId}, ` : ''}${tier}: ${plural(change.files.length, 'file')} changed${since}`,
    ...(risk ? [oneLine(describeRisk(risk))] : []),
    '',
    ...gates.map(gateText),
    ...Object.entries(surroundings ? describeSurroundings(surroundings) : {}).map(([id, text]) =>
      row('', id, text),
    ),
    ...(route ? [row('', `route ${route.name}`, route.reason)] : []),
    ...(tests ? [testsText(tests)] : []),
    ...(review ? [reviewText(review)] : []),
    '',
    `${OUTCOME_LABELS[outcome]}.${outcome === 'passed' && tests?.status !== 'passed' ? ' No test was run.' : ''}`,
    ...(report.nextSteps ?? []).map(oneLine),
  ].join('\n');
}
