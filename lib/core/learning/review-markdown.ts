import { markdownList, markdownTable, markdownText } from '../markdown';
import { dayOf } from '../metrics/period';
import { plural } from '../text';
import { TIERS } from '../tiers/tier';
import { describeChange, linesOf } from './change';
import type { Accuracy, Evidence, Mistakes } from './evidence-schema';
import type { Example } from './pattern';
import type { Review, ReviewedProposal } from './review';

const percent = (value: number | null) => (value === null ? 'no data' : `${Math.round(value * 100)}%`);

function table(header: string[], rows: (string | number)[][]): string[] {
  return rows.length
    ? [
        markdownTable(
          header,
          rows.map((row) => row.map(String)),
        ),
      ]
    : [];
}

const exampleTable = (examples: Example[]) =>
  table(
    ['Task', 'Description', 'Was', 'Should be'],
    examples.map(({ id, text, from, to }) => [id, text, from, to]),
  );

const reasonTable = (title: string, reasons: Mistakes['peopleReasons']) =>
  table(
    [title, 'Tasks'],
    reasons.map(({ reason, count }) => [reason, count]),
  );

function describeAccuracy({ value, interval, right, rated }: Accuracy): string {
  if (!interval) return 'no data';
  return `${percent(value)} (${right} of ${rated}; 95% interval ${percent(interval.low)} to ${percent(interval.high)})`;
}

function accuracySection({
  accuracy,
  pickedRatings,
  inferred,
  trend,
  confusion,
  confidence,
}: Evidence): string[] {
  return [
    '## Accuracy',
    markdownList([
      `Detected the rated tier: ${describeAccuracy(accuracy)}`,
      `Left out, as picked for their uncertainty: ${plural(pickedRatings, 'rating')}`,
      `Inferred from signals, not rated: ${inferred.too_strict} too strict, ${inferred.right} appropriate, ${inferred.too_loose} too loose`,
    ]),
    ...table(
      ['Month', 'Accuracy'],
      trend.map((month) => [month.month, describeAccuracy(month)]),
    ),
    ...table(
      ['Detected / right', ...TIERS],
      TIERS.map((from) => [from, ...TIERS.map((to) => confusion[from][to])]),
    ),
    ...table(
      ['Confidence', 'Tasks', 'Stated', 'Observed'],
      confidence.map((band) => [
        `${band.from} to ${band.to}`,
        band.tasks,
        percent(band.stated),
        percent(band.observed),
      ]),
    ),
  ];
}

function mistakesSection(title: string, mistakes: Mistakes): string[] {
  return [
    `## ${title}: ${plural(mistakes.count, 'task')}`,
    ...table(
      ['Word or path', 'Corrected', 'Out of'],
      mistakes.patterns.map(({ term, count, tasks }) => [term, count, tasks]),
    ),
    ...reasonTable("The classifier's reason", mistakes.classifierReasons),
    ...reasonTable("People's reason", mistakes.peopleReasons),
    ...exampleTable(mistakes.examples),
  ];
}

function outcomesSection({ regressions, skips }: Evidence): string[] {
  return [
    '## Regressions and skips',
    ...table(
      ['Tier', 'Regressions', 'Skips'],
      TIERS.map((tier) => [tier, regressions[tier], skips.byTier[tier]]),
    ),
    `${skips.regressed} of ${plural(skips.count, 'skipped task')} regressed.`,
    ...reasonTable('Reason for skipping', skips.reasons),
  ];
}

function proposalSection({
  change,
  edited,
  decision,
  rationale,
  support,
  rolledBackIn,
}: ReviewedProposal): string[] {
  const outcome = edited ? `accepted after an edit: ${describeChange(edited)}` : (decision ?? 'none');
  return [
    `### ${markdownText(describeChange(change))}`,
    markdownList([
      `Decision: ${outcome}`,
      rationale,
      ...(rolledBackIn ? [`Rolled back before, in version ${rolledBackIn}`] : []),
      ...linesOf(edited ?? change),
    ]),
    ...exampleTable(support),
  ];
}

function summary({ createdAt, since, baseVersion, signOff, status }: Review, timeZone: string): string {
  const day = (instant: string) => dayOf(instant, timeZone);
  const lines = [
    `Started on ${day(createdAt)} under rule set version ${baseVersion}`,
    since ? `Evidence since ${day(since)}` : 'Evidence from the whole history',
    signOff ? `Signed off by ${signOff.by} on ${day(signOff.at)}` : `Not signed off (${status})`,
  ];
  if (signOff)
    lines.push(
      signOff.version ? `Published rule set version ${signOff.version}` : 'The rules stayed as they were',
    );
  if (signOff?.note) lines.push(`Note: ${signOff.note}`);
  return markdownList(lines);
}

export function reviewMarkdown(review: Review, timeZone: string): string {
  const blocks = [
    `# Calibration review ${review.id}`,
    summary(review, timeZone),
    ...accuracySection(review.evidence),
    ...mistakesSection('Too strict', review.evidence.tooStrict),
    ...mistakesSection('Too loose', review.evidence.tooLoose),
    ...outcomesSection(review.evidence),
    '## Proposals',
    ...(review.notice ? [review.notice] : review.proposals.flatMap(proposalSection)),
  ];
  return `${blocks.join('\n\n')}\n`;
}
