import type { Intent } from '../reading/intent';
import type { Found, Span, Terms } from '../../language/phrases';
import type { Reading } from '../reading/read';
import { isHarmless, namesScreen, type Statement } from '../reading/statement';
import { TERM_SIGNALS } from '../signals';
import { LABEL } from '../signals/light';
import { VULNERABILITY } from '../signals/security';
import { SENTENCE_SIGNALS } from '../signals/shape';
import type { TermSignal } from '../signals/signal';
import type { Evidence } from './evidence';

/** How many words may lie between two terms that belong together. */
const REACH = 9;
/** Later mentions of a term add nothing, and leaving them out keeps a long text linear. */
const MOST_MENTIONS = 12;
const REPEATED_AMOUNT = 1.4;

const RISKY_TERMS = new Set(
  TERM_SIGNALS.flatMap(({ risk, needs }) => (risk && needs.length === 1 ? needs : [])),
);

const BY_FIRST_TERMS = new Map<Terms, TermSignal[]>();
for (const signal of TERM_SIGNALS) {
  BY_FIRST_TERMS.set(signal.needs[0], [...(BY_FIRST_TERMS.get(signal.needs[0]) ?? []), signal]);
}

/** A risky word only says where in "the login button", and in "a typo in the login". */
function isPlace(
  statement: Statement,
  hit: Found<Terms>,
  next: Found<Terms> | undefined,
  intent: Intent,
): boolean {
  if (!hit.meanings.some((meaning) => RISKY_TERMS.has(meaning))) return false;
  if (intent.onlyTalks || intent.textOnly || isHarmless(statement)) return true;
  if (hit.meanings.includes(VULNERABILITY)) return false;
  if (statement.target?.kind === 'tests' || statement.target?.kind === 'logs') return true;
  return next?.from === hit.to && (namesScreen(next) || next.meanings.includes(LABEL));
}

function near(spans: Span[], others: Span[] = []): Span[] | undefined {
  for (const span of spans) {
    const other = others.find(({ from }) => from !== span.from && Math.abs(from - span.from) <= REACH);
    if (other) return other.from < span.from ? [other, span] : [span, other];
  }
  return undefined;
}

function findMentions({ scope }: Reading, intent: Intent): { mentions: Map<Terms, Span[]>; places: Span[] } {
  const mentions = new Map<Terms, Span[]>();
  const places: Span[] = [];
  const mention = (hit: Found<Terms>) => {
    for (const meaning of hit.meanings) {
      const spans = mentions.get(meaning);
      if (!spans) mentions.set(meaning, [hit]);
      else if (spans.length < MOST_MENTIONS) spans.push(hit);
    }
  };
  scope.forEach(mention);
  for (const statement of intent.deciding) {
    statement.hits.forEach((hit, index) => {
      if (!isPlace(statement, hit, statement.hits[index + 1], intent)) mention(hit);
      else if (places.length < MOST_MENTIONS) places.push(hit);
    });
  }
  return { mentions, places };
}

/** What the text mentions. */
export function termEvidence(reading: Reading, intent: Intent): Evidence[] {
  const { mentions, places } = findMentions(reading, intent);
  const evidence: Evidence[] = places.length
    ? [{ signal: SENTENCE_SIGNALS.risk_as_place, spans: places }]
    : [];
  mentions.forEach((found, meaning) => {
    for (const signal of BY_FIRST_TERMS.get(meaning) ?? []) {
      if (signal.risk && (intent.onlyTalks || intent.textOnly)) continue;
      const second = signal.needs[1];
      const spans = second ? near(found, mentions.get(second)) : found;
      if (spans) evidence.push({ signal, spans, amount: !second && found.length > 1 ? REPEATED_AMOUNT : 1 });
    }
  });
  return evidence;
}
