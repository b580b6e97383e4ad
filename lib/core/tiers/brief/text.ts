import { describeRisk, type Likelihood } from '../../history/risk';
import { regressionText } from '../../tasks/regressions';
import { capitalize, excerpt, percent } from '../../text';
import type { ChecklistItem } from '../checklist';
import { confidenceBar } from '../confidence-bar';
import type { Tier } from '../tier';
import { reasonsToShow, type Verdict } from '../verdict';
import type { Brief } from './brief';
import type { HelperId } from './helpers';
import { STAGES } from './procedure';

const MOST_REASONS = 5;

export interface BriefedTask {
  text: string;
  tier: Tier;
  verdict: Verdict;
  requiresConfirmation: boolean;
  brief: Brief;
  risk?: Likelihood | null;
}

/** The brief as plain text for a person or an agent. It names the tier first. */
export function briefText(task: BriefedTask, helpersDown: readonly HelperId[] = []): string {
  const { brief, verdict } = task;
  const helpers = brief.helperServers.map(({ id, name, purpose, fallback }) =>
    helpersDown.includes(id) ? `${name} (down: use ${fallback})` : `${name} (${purpose})`,
  );
  const sections: [string, string[]][] = [
    [
      'Reasons',
      reasonsToShow(verdict)
        .slice(0, MOST_REASONS)
        .map(({ message, tier }) => `- ${message} (${tier})`),
    ],
    ['Earlier regressions', brief.regressions.map((regression) => `- ${regressionText(regression)}`)],
    ['Checklist', brief.checklist.map(checklistLine)],
    ['Adversarial questions', brief.adversarialQuestions.map((question) => `- ${question}`)],
    ['Steps', STAGES.flatMap((stage) => brief.steps[stage].map((step) => `- ${capitalize(stage)}: ${step}`))],
    ['Batches, each of parts that may run together', batchLines(brief)],
  ];
  const facts: [string, string][] = [
    ['Alternatives', verdict.alternatives.map(({ tier, score }) => `${tier} ${percent(score)}`).join(', ')],
    ['Strategy', brief.strategy],
    ['Verification', verificationText(brief)],
    ['Personas', brief.personas.join(', ')],
    ['Helper servers', helpers.join(', ')],
    ['Tools required', brief.tools.required.join(', ')],
    ['Tools allowed', brief.tools.allowed.join(', ')],
    ['Tools ruled out', brief.tools.ruledOut.join(', ')],
    ['At once', concurrencyText(brief)],
  ];
  return [
    headline(task),
    ...sections.filter(([, lines]) => lines.length > 0).map(([title, lines]) => [title, ...lines].join('\n')),
    facts
      .filter(([, value]) => value)
      .map(([name, value]) => `${name}:`.padEnd(17) + value)
      .join('\n'),
  ].join('\n\n');
}

function headline({ text, tier, verdict, requiresConfirmation, brief, risk }: BriefedTask): string {
  const confidence = confidenceBar(verdict.confidence);
  const lines = [
    tier === verdict.tier
      ? `${tier} ${confidence} confidence`
      : `${tier}, detected as ${verdict.tier} ${confidence}`,
    excerpt(text, 200),
  ];
  if (requiresConfirmation)
    lines.push(`This tier needs confirmation. Until then the task runs as ${brief.tier}.`);
  if (risk) lines.push(describeRisk(risk));
  return lines.join('\n');
}

export function checklistLine({ id, part, label, required, tick }: ChecklistItem): string {
  return `[${tick ? 'x' : ' '}] ${part}${part.endsWith('?') ? '' : ':'} ${label} (${id}${required ? '' : ', advice'})`;
}

export function verificationText({ verification: { route, warnAfterSeconds } }: Brief): string {
  if (route === 'skip') return 'none';
  const checks = route === 'critical' ? 'tests, then an independent verifier' : 'tests';
  return `${route.toUpperCase()}: ${checks}; a warning past ${warnAfterSeconds} s`;
}

export function batchLines({ batches, parallel, delegate }: Brief): string[] {
  if (!parallel && !delegate) return [];
  if (batches.length === 0)
    return ['None yet: name the files with --path, or submit a plan, whose answer has its batches.'];
  return batches.map((parts, index) => `${index + 1}. ${parts.join(' | ')}`);
}

export function concurrencyText({ parallel, delegate }: Brief): string {
  const activeAgents = (parallel ?? delegate)?.activeAgents;
  const limits = [
    parallel && `${parallel.verifiers} verifiers`,
    activeAgents && `${activeAgents} active agents`,
    delegate && `${delegate.tasks} delegated tasks`,
  ];
  return activeAgents ? `at most ${limits.filter(Boolean).join(', ')}` : '';
}
