import { softmax } from '../numbers';
import { oncePer } from '../memoize';
import type { Evidence } from './evidence/evidence';
import type { Observation } from './observe';
import { TELLING_PRIOR, type Signal } from './signals/signal';
import { byTier, TIERS, type Tier } from './tier';
import { BASE, type Row, type Weights } from './weights';

/** Evidence with the model's row for it. */
export interface Weighed extends Evidence {
  row: Row;
}

export interface Score {
  chances: Record<Tier, number>;
  signals: Weighed[];
  /** The learned rows, by the word's index. */
  words: Map<number, Row>;
}

export const NEAR_TIE = 0.1;

/** Enough to outweigh the model wherever it sees no plain risk. */
const TEAM_WORD_WEIGHT = 8;

const TEAM_SIGNALS = byTier((tier): Signal => ({
  id: `team_word:${tier}`,
  says: `Uses one of the team's ${tier} words`,
  tier,
  prior: TEAM_WORD_WEIGHT,
}));

function priorRow({ tier, prior }: Signal): Row {
  return TIERS.map((other) => (other === tier ? prior : 0));
}

function addRow(totals: number[], row: Row, amount = 1): void {
  for (let index = 0; index < totals.length; index++) {
    totals[index] = (totals[index] ?? 0) + (row[index] ?? 0) * amount;
  }
}

/** Of the team's words in a text, those of the strictest tier count. */
function teamEvidence({ reading }: Observation): Evidence | undefined {
  if (!reading.teamHits.length) return undefined;
  const all = TIERS.map((tier) => ({
    signal: TEAM_SIGNALS[tier],
    spans: reading.teamHits.filter((hit) => hit.meanings.includes(tier)),
  }));
  const strictest = all.find(({ spans }) => spans.length > 0);
  // A STRICT word is not weighed: it decides.
  return strictest?.signal.tier === 'STRICT' ? undefined : strictest;
}

function isRisky(totals: Row, signals: Weighed[]): boolean {
  const chances = softmax(totals);
  const strict = chances[TIERS.indexOf('STRICT')] ?? 0;
  return (
    strict >= 0.5 || (strict >= Math.max(...chances) - NEAR_TIE && signals.some(({ signal }) => signal.risk))
  );
}

/** A map finds a word several times sooner than an object with that many keys. */
const wordMapOf = oncePer((section: Weights['words']) => new Map(Object.entries(section)));

function wordRows({ stems, stage }: Observation, weights: Weights): Score['words'] {
  const words = wordMapOf(stage === 'planned' ? weights.words : weights.subjectWords);
  const rows: Score['words'] = new Map();
  stems.forEach((index, stem) => {
    const row = words.get(stem);
    if (!row) return;
    const earlier = rows.get(index);
    rows.set(index, earlier ? earlier.map((weight, tier) => weight + (row[tier] ?? 0)) : row);
  });
  return rows;
}

export function scoreOf(seen: Observation, weights: Weights, corrections: Evidence[]): Score {
  const rows = weights[seen.stage];
  const totals = TIERS.map((_, index) => rows[BASE]?.[index] ?? 0);
  const signals: Weighed[] = [];
  const weigh = ({ signal, spans, paths, amount }: Evidence) => {
    const row = rows[signal.id] ?? priorRow(signal);
    addRow(totals, row, amount);
    signals.push({ signal, spans, paths, amount, row });
  };
  seen.evidence.forEach(weigh);

  const words = wordRows(seen, weights);
  words.forEach((row) => addRow(totals, row, seen.wordAmount));

  corrections.forEach(weigh);

  // A softening word, the team's own included, never lowers a risky change.
  const risky = isRisky(totals, signals);
  if (!risky) seen.softeners.forEach(weigh);
  const team = teamEvidence(seen);
  const plainlyRisky = risky && signals.some(({ signal }) => signal.risk && signal.prior >= TELLING_PRIOR);
  if (team && !plainlyRisky) weigh(team);

  const chances = softmax(totals);
  return { chances: byTier((tier) => chances[TIERS.indexOf(tier)] ?? 0), signals, words };
}
