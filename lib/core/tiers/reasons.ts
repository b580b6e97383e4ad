import { sumOf, toHundredths } from '../numbers';
import type { Decision } from './choose-tier';
import type { DiffFinding } from './diff/finding';
import type { Observation } from './observe';
import { FUNCTION_WORDS } from '../language/function-words';
import type { Span } from '../language/phrases';
import type { Reading } from './reading/read';
import type { Score, Weighed } from './score';
import { TIERS } from './tier';
import type { Match, Reason } from './verdict';
import type { Row } from './weights';

const MOST_REASONS = 8;
const MOST_SHOWN = 3;
const LEAST_SIGNAL_WEIGHT = 0.2;
const LEAST_WORD_WEIGHT = 0.5;
/** Learned words are cited only where the rules that speak for the verdict weigh less than this. */
const CONVINCING_WEIGHT = 1;

/** How far a row favours one tier over the average of the others. */
function lean(row: Row, index: number): number {
  let total = 0;
  for (let tier = 0; tier < row.length; tier++) total += row[tier] ?? 0;
  return ((row[index] ?? 0) * row.length - total) / (row.length - 1);
}

function toMatches({ text, words }: Reading, spans: Span[] = []): Match[] {
  return spans.slice(0, MOST_SHOWN).map(({ from, to }) => {
    const [start, end] = [words[from]?.start ?? 0, words[to - 1]?.end ?? 0];
    return { text: text.slice(start, end), start, end };
  });
}

function sentence(says: string, matches: Match[], paths: readonly string[]): string {
  let shown = '';
  for (const match of matches) shown += `, "${match.text}"`;
  for (const path of paths.slice(0, MOST_SHOWN)) shown += `, ${path}`;
  const more = paths.length > MOST_SHOWN ? ` and ${paths.length - MOST_SHOWN} more` : '';
  return shown ? `${says}:${shown.slice(1)}${more}` : says;
}

function signalReason(reading: Reading, { signal, spans, paths = [] }: Weighed, weight: number): Reason {
  const matches = toMatches(reading, spans);
  const unspoken = paths.length ? 'path' : 'size';
  return {
    id: signal.id,
    kind: spans ? 'word' : unspoken,
    message: sentence(signal.says, matches, paths),
    tier: signal.tier,
    weight,
    matches,
    paths: paths.slice(0, MOST_SHOWN),
  };
}

function signalReasons({ reading }: Observation, score: Score): Reason[] {
  const reasons: Reason[] = [];
  for (const weighed of score.signals) {
    const weight = toHundredths(
      lean(weighed.row, TIERS.indexOf(weighed.signal.tier)) * (weighed.amount ?? 1),
    );
    // A team's correction may also speak against a tier.
    const matters = weighed.signal.prior < 0 ? weight <= -LEAST_SIGNAL_WEIGHT : weight >= LEAST_SIGNAL_WEIGHT;
    if (matters) reasons.push(signalReason(reading, weighed, weight));
  }
  return reasons;
}

function wordReasons({ reading, wordAmount }: Observation, score: Score): Reason[] {
  const reasons: Reason[] = [];
  for (const [index, row] of score.words) {
    const favoured = row.reduce((best, weight, tier) => (weight > (row[best] ?? 0) ? tier : best), 0);
    const [tier, weight] = [TIERS[favoured], toHundredths(lean(row, favoured) * wordAmount)];
    if (!tier || weight < LEAST_WORD_WEIGHT || FUNCTION_WORDS.has(reading.words[index]?.text ?? '')) continue;
    const matches = toMatches(reading, [{ from: index, to: index + 1 }]);
    const message = sentence(`Uses a word that is common in ${tier} work`, matches, []);
    reasons.push({
      id: `word:${reading.words[index]?.stem}`,
      kind: 'word',
      message,
      tier,
      weight,
      matches,
      paths: [],
    });
  }
  return reasons;
}

function ruleReason(reading: Reading, { by, tier, spans, paths = [] }: Decision, because: string): Reason {
  const matches = toMatches(reading, spans);
  const message = sentence(because, matches, paths);
  return {
    id: `rule:${by}`,
    kind: 'rule',
    message,
    tier,
    weight: 0,
    matches,
    paths: paths.slice(0, MOST_SHOWN),
  };
}

/** The first finding of each rule. */
function findingReasons({ findings = [] }: Observation): Reason[] {
  return [...new Set(findings.map(({ rule }) => rule))].map((rule) => {
    const [first, ...more] = findings.filter((finding) => finding.rule === rule) as [
      DiffFinding,
      ...DiffFinding[],
    ];
    const places = [first, ...more].map(({ file, line }) => `${file}:${line}`);
    const message = sentence(first.message, [], places);
    return {
      id: `diff:${rule}`,
      kind: 'rule',
      message,
      tier: first.floor,
      weight: 0,
      matches: [],
      paths: [first.file],
    };
  });
}

function cites(reason: Reason, { start, end }: Match): boolean {
  return reason.matches.some((match) => match.start <= start && end <= match.end);
}

/** Leaves out a reason that cites no new word. Its weight goes to the earlier one, if that is for the same tier. */
function withoutRepeats(reasons: Reason[]): Reason[] {
  const kept: Reason[] = [];
  for (const reason of reasons) {
    const { matches, tier, weight } = reason;
    const earlier = matches.length
      ? kept.find((other) => matches.every((match) => cites(other, match)))
      : undefined;
    if (!earlier) kept.push(reason);
    else if (earlier.tier === tier) earlier.weight = toHundredths(earlier.weight + weight);
  }
  return kept;
}

/** The rule that decided, then what spoke for the verdict, then what spoke against it. */
export function explain(seen: Observation, score: Score, decision: Decision): Reason[] {
  const supports = (reason: Reason) => Number((reason.tier === decision.tier) === reason.weight >= 0);
  const inOrder = (one: Reason, other: Reason) =>
    supports(other) - supports(one) || Math.abs(other.weight) - Math.abs(one.weight);
  const signals = signalReasons(seen, score).sort(inOrder);
  const support = sumOf(signals, (reason) => supports(reason) * Math.abs(reason.weight));
  const words = support < CONVINCING_WEIGHT ? wordReasons(seen, score).filter(supports) : [];
  const evidence = withoutRepeats(signals.concat(words)).sort(inOrder).slice(0, MOST_REASONS);
  const found = findingReasons(seen);
  const because =
    decision.because ??
    ([...found, ...evidence].some(supports)
      ? ''
      : `Nothing speaks more strongly for another tier than ${decision.tier}`);
  return [...(because ? [ruleReason(seen.reading, decision, because)] : []), ...found, ...evidence];
}
