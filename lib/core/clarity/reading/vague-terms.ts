import type { Span } from '../types';
import { AUXILIARIES, CONJUNCTIONS, MODALS, PRONOUNS } from '../../language/function-words';
import { wordSet } from '../../language/phrases';
import { ROLES, SYSTEM_NAMES } from '../vocabulary/names';
import { VAGUE_KINDS, type VagueKindId } from '../vocabulary/vague';
import { VERBS } from '../vocabulary/verbs';
import { isAdverb, isMeasure, singular } from '../words';
import { isNumber } from '../../language/quantities/numbers';
import type { Token } from '../../language/tokens';
import type { Passage } from './passages';
import { isDeterminer, textOf, wordAt } from './phrases';
import { quoted } from './quotes';

export interface VagueUse extends Span {
  term: string;
  kind: VagueKindId;
  /** The words around it. */
  place: string;
  /** It stands in the "so that" part, which gives a reason and asks for nothing. */
  isInGoal: boolean;
  passage: Passage;
}

const KIND_BY_TERM = new Map(
  (Object.keys(VAGUE_KINDS) as VagueKindId[]).flatMap((kind) =>
    VAGUE_KINDS[kind].terms.split(/,\s+/).map((term) => [term, kind] as const),
  ),
);
const FIRST_WORDS = new Set([...KIND_BY_TERM.keys()].map((term) => term.split(' ')[0]));
const LONGEST_TERM = 4;
const MEASURE_REACH = 8;
const PLACE_REACH = 6;
const LOG_LINE =
  /^(?:\[?\d{4}-\d\d-\d\d[ T]\d|\[?(?:ERROR|WARN|WARNING|INFO|DEBUG|FATAL)\b|at [\w.$<>]{1,200} ?\(|\w{0,60}(?:Error|Exception):|Traceback|\$ )/;
const WISH_OPENING =
  /^(?:,? ?and |that |THEN |As an? [\w ]{1,40} (?=I ))?(?:I (?:want|need|can) (?:to )?(?:be able to )?)?/;
/** After these, "handles" and "processes" are verbs. */
const WORKERS = wordSet(
  'process hook module component server worker job api backend frontend endpoint function',
);
const SET_PHRASES = /^(?:frequently asked|coming soon|quick start)$/;

/** "the process id", "error handling", "a file handle", "managed hosting": not something that somebody does. */
function isNoun(tokens: readonly Token[], index: number): boolean {
  const [before, word, next] = [wordAt(tokens, index - 1), wordAt(tokens, index), wordAt(tokens, index + 1)];
  if (!/^(?:process|handl|managed)/.test(word)) return false;
  if (/^(?:id|ids|name|owner|manager|of|is|are|was|must|should|older|\(|=)$/.test(next)) return true;
  if (word.endsWith('ed')) return isDeterminer(before);
  if (word === 'handling') return !isDeterminer(next);
  if (isDeterminer(before) && before !== 'that') return true;
  const leadsVerb =
    [MODALS, AUXILIARIES, CONJUNCTIONS, PRONOUNS, ROLES, SYSTEM_NAMES].some(
      (set) => set.has(before) || set.has(singular(before)),
    ) ||
    (word.endsWith('es') && WORKERS.has(before));
  const opens = !tokens[index - 1]?.isWord || /^(?:to|that|which|please)$/.test(before) || isAdverb(before);
  return !(leadsVerb || opens || (isDeterminer(next) && next !== 'that'));
}

/** Part of an address, a set phrase or a name such as "Better Auth". */
function isPartOfName(tokens: readonly Token[], index: number): boolean {
  const [before, word, next] = [wordAt(tokens, index - 1), wordAt(tokens, index), wordAt(tokens, index + 1)];
  if (/^[=/#@]$/.test(before) && tokens[index - 1]?.end === tokens[index]?.start) return true;
  if (SET_PHRASES.test(`${before} ${word}`) || SET_PHRASES.test(`${word} ${next}`)) return true;
  const isCapital = (at: number) => /^\p{Lu}\p{Ll}/u.test(tokens[at]?.text ?? '');
  return (
    !VERBS.has(word) &&
    /^\p{Ll}/u.test(tokens[index - 1]?.text ?? '') &&
    isCapital(index) &&
    isCapital(index + 1)
  );
}

function isPrecise(tokens: readonly Token[], index: number, kind: VagueKindId): boolean {
  if (kind === 'verb' && isNoun(tokens, index)) return true;
  if (isPartOfName(tokens, index)) return true;
  if (/^(?:how|as)$/.test(wordAt(tokens, index - 1)) && kind !== 'verb') return true;
  const before = tokens.slice(Math.max(0, index - 4), index).map(({ lower }) => `${lower} `);
  const isPoliteness = /(?:would|'d) be /.test(before.join(''));
  if (isPoliteness) return true;
  if (kind === 'hedge' || kind === 'list') return false;
  for (let near = Math.max(0, index - MEASURE_REACH); near <= index + MEASURE_REACH; near++) {
    // In "load fast and show 20 rows" the measure belongs to the second verb.
    if (near > index && wordAt(tokens, near) === 'and' && VERBS.has(wordAt(tokens, near + 1))) break;
    const isBound = /^(?:to|than|most|least|under|over)$/.test(wordAt(tokens, near - 1));
    if (isMeasure(tokens, near) || (isBound && isNumber(wordAt(tokens, near)))) return true;
  }
  return false;
}

/** The clause around a term, cut to a few words either side. */
function placeOf(tokens: readonly Token[], index: number, length: number): string {
  const stops = (at: number) => !tokens[at] || /^(?:[.:;|()!?]|so)$/.test(wordAt(tokens, at));
  let [from, to] = [index, index + length];
  const isClauseStart = () => wordAt(tokens, from - 1) === ',' && index - from > 1;
  while (!stops(from - 1) && !isClauseStart() && index - from < PLACE_REACH * 2) from--;
  while (!stops(to) && wordAt(tokens, to) !== ',' && to - index < PLACE_REACH * 2) to++;
  const isCut = !stops(to) && wordAt(tokens, to) !== ',';
  return `${textOf(tokens, { from, to }).replace(WISH_OPENING, '')}${isCut ? '…' : ''}`;
}

export function vagueUses(passage: Passage): VagueUse[] {
  const { tokens } = passage;
  if (
    passage.kind === 'code' ||
    !tokens.some(({ lower }) => FIRST_WORDS.has(lower)) ||
    LOG_LINE.test(passage.text)
  )
    return [];
  const inQuotes = quoted(tokens);
  const goal = tokens.findIndex(({ lower }, index) => lower === 'so' && wordAt(tokens, index + 1) === 'that');
  const uses: VagueUse[] = [];
  for (const [index, token] of tokens.entries()) {
    if (!FIRST_WORDS.has(token.lower) || inQuotes[index] || token.start < (uses.at(-1)?.end ?? 0)) continue;
    for (let length = LONGEST_TERM; length > 0; length--) {
      const words = tokens.slice(index, index + length);
      const kind = KIND_BY_TERM.get(words.map(({ lower }) => lower).join(' '));
      if (!kind || words.length < length) continue;
      if (isPrecise(tokens, index, kind)) break;
      const term = textOf(tokens, { from: index, to: index + length });
      const end = words.at(-1)?.end ?? token.end;
      uses.push({
        term,
        kind,
        start: token.start,
        end,
        place: placeOf(tokens, index, length),
        isInGoal: goal > 0 && index > goal,
        passage,
      });
      break;
    }
  }
  return uses;
}
