import { DOCUMENT, PLANNING } from '../signals/exempt';
import { COMMENT, FORMATTING, LABEL, LOOKS, TYPO, WORDING } from '../signals/light';
import { OBSERVABILITY, SCREEN, TESTS } from '../signals/ordinary';
import type { Word } from '../../language/tokens';
import { OBJECT_STARTS, type Clause } from './clauses';
import type { Opening } from './openings';
import { wordSet, type Found, type Terms } from '../../language/phrases';

/** What a clause acts on, where that is something harmless. */
export type Target = 'text' | 'label' | 'looks' | 'document' | 'tests' | 'logs';

export interface Statement extends Clause {
  hits: Found<Terms>[];
  target?: { kind: Target; hit: Found<Terms> };
}

const TARGETS = new Map<Terms, Target>([
  [TYPO, 'text'],
  [WORDING, 'text'],
  [COMMENT, 'text'],
  [FORMATTING, 'text'],
  [DOCUMENT, 'document'],
  [TESTS, 'tests'],
  [OBSERVABILITY, 'logs'],
  [LABEL, 'label'],
  [LOOKS, 'looks'],
]);

const ENDS_OBJECT = wordSet(`
  in on for to of from at with about so that which when where by into across throughout under inside above
  below before after around only explaining describing covering saying showing noting telling listing
  comparing how why what but because while is are was has have says reads should needs still and or as`);

/** With these verbs a plan, a list or a summary is a document, where with "add" it is a feature. */
const COMPOSING = wordSet('write produce prepare compile');

const REPORTING = wordSet('say says has claims promises');

const GUARD_WORDS = wordSet('before every each incoming');
const PERSONS = wordSet('i we you');

const NOUN_LIKE: Opening[] = ['read', 'look', 'write', 'polish'];

const FINITE_VERBS = wordSet(
  'is are was isnt arent doesnt dont cant wont should shouldnt does has shows fails crashes stops needs takes keeps',
);

/** Words by which a slip of the pen turns out to have an effect: "a typo that lets anyone in". */
const CONSEQUENCES = wordSet(`
  lets let letting allows allowing causes causing caused breaks breaking broke broken crashes crash
  crashing prevents preventing means making makes bypasses skips exposes leaks fails failing so rate amount
  price regex condition query`);

export function hasConsequence(words: Word[]): boolean {
  return words.some((word) => CONSEQUENCES.has(word.text));
}

/** The head noun of the clause's object, or of its subject where it has no opening verb. */
function findTarget(words: Word[], clause: Clause, hits: Found<Terms>[]): Statement['target'] {
  let end = clause.head.to;
  while (end < clause.to && !ENDS_OBJECT.has(words[end]?.text ?? '')) end++;
  for (const hit of hits) {
    // In "the readme says that...", the document is only the source.
    if (hit.meanings.includes(DOCUMENT) && REPORTING.has(words[hit.to]?.text ?? '')) continue;
    const isHead = hit.from < end && hit.to >= end;
    const isTypo = hit.from < end && hit.meanings.includes(TYPO);
    const isVerb = clause.opening === 'polish' && hit.from === clause.head.from;
    if (!isHead && !isTypo && !isVerb) continue;
    const composed = hit.meanings.includes(PLANNING) && COMPOSING.has(words[clause.head.from]?.text ?? '');
    const kind = composed ? 'document' : hit.meanings.map((meaning) => TARGETS.get(meaning)).find(Boolean);
    if (kind) return { kind, hit };
  }
  return undefined;
}

export function isHarmless({ opening, target }: Statement): boolean {
  return (
    opening === 'write' || target?.kind === 'text' || target?.kind === 'document' || target?.kind === 'looks'
  );
}

export function namesScreen(hit: Found<Terms> | undefined): boolean {
  return Boolean(hit?.meanings.includes(SCREEN));
}

/** "Review page crashes" and "Draft posts are public" open with part of their subject, not with a verb. */
function withoutFalseOpening(words: Word[], clause: Clause, hits: Found<Terms>[]): Clause {
  const { opening, head, to } = clause;
  if (!opening || !NOUN_LIKE.includes(opening) || head.to !== head.from + 1) return clause;
  const following = words.slice(head.to, Math.min(head.to + 4, to)).map((word) => word.text);
  const verb = following.findIndex((word) => FINITE_VERBS.has(word));
  const hasSubject =
    verb >= 0 && !following.slice(0, verb).some((word) => OBJECT_STARTS.has(word) || ENDS_OBJECT.has(word));
  const isName = hasSubject || namesScreen(hits.find((hit) => hit.from === head.to));
  return isName ? { ...clause, opening: undefined, head: { from: head.from, to: head.from } } : clause;
}

/** "Check the expiry before use" asks the code to check, where "check the expiry" asks the reader to. */
function withGuardAsChange(words: Word[], clause: Clause): Clause {
  const { head, to } = clause;
  if (words[head.from]?.text !== 'check' || words[head.from + 1]?.text !== 'the') return clause;
  const isGuard = words
    .slice(head.to, to)
    .some(({ text }, index, rest) => GUARD_WORDS.has(text) && !PERSONS.has(rest[index + 1]?.text ?? ''));
  return isGuard ? { ...clause, opening: 'change' } : clause;
}

export function toStatement(words: Word[], written: Clause, hits: Found<Terms>[]): Statement {
  const clause = withGuardAsChange(words, withoutFalseOpening(words, written, hits));
  const { from, to, head, opening, startsSentence } = clause;
  const found = findTarget(words, clause, hits);
  const target = found?.kind === 'text' && hasConsequence(words.slice(found.hit.to, to)) ? undefined : found;
  return { from, to, head, opening, startsSentence, hits, target };
}
