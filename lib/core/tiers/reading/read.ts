import { VULNERABILITY } from '../signals/security';
import type { TeamRules } from '../team-rules';
import type { Tier } from '../tier';
import { splitWords, type Word } from '../../language/tokens';
import { splitClauses, type Clause } from './clauses';
import { isForeign } from '../../language/foreign';
import { wordSet, type Found, type Span, type Terms } from '../../language/phrases';
import { readPrefix, type Prefix } from './prefix';
import { findProhibitions } from './prohibitions';
import { toStatement, type Statement } from './statement';
import { findTerms, isKnownWord, splitIdentifier } from './vocabulary';

export interface Reading {
  text: string;
  words: Word[];
  /** Not in English, so that only the team's own words are read. */
  foreign: boolean;
  prefix: Prefix;
  /** The terms in the prefix, as in "fix(auth):". */
  scope: Found<Terms>[];
  statements: Statement[];
  quotes: Span[];
  teamHits: Found<Tier>[];
  /** For each word, whether it counts for nothing: quoted, disclaimed, dropped or taken over by the team. */
  muted: boolean[];
}

const LONGEST_ASIDE = 7;
const HANDS_OFF = wordSet('touch touching alone away untouched');

const QUOTE = /"[^"\n]{1,60}"|“[^”\n]{1,60}”|(?<!\w)['‘][^'’\n]{1,60}['’](?!\w)/g;

/** Quoted words are what a screen says, not what the task does. A reverted commit and a vulnerability are exceptions. */
function findQuotes(text: string, words: Word[]): Span[] {
  if (!/["“'‘]/.test(text) || /\brevert/i.test(text)) return [];
  const quotes: Span[] = [];
  let to = 0;
  for (const { 0: quote, index } of text.matchAll(QUOTE)) {
    while ((words[to]?.start ?? Infinity) < index) to++;
    const from = to;
    while ((words[to]?.start ?? Infinity) < index + quote.length) to++;
    const isLabel = !findTerms(words, { from, to }).some((hit) => hit.meanings.includes(VULNERABILITY));
    if (isLabel && to > from && to - from < words.length - 1) quotes.push({ from, to });
  }
  return quotes;
}

const BUMPED = /\b(bump |update dependency |update module )(?!version )(\S{1,80})(?= (?:from|to) v?\d)/i;

/** In "bump bcrypt from 3.1 to 3.2", the package's name says nothing about the work. */
function findPackageName(text: string, words: Word[]): Span[] {
  const found = BUMPED.exec(text);
  if (!found) return [];
  const { 1: verb = '', 2: name = '', index } = found;
  const wordsBefore = (position: number) => words.filter((word) => word.start < position).length;
  return [{ from: wordsBefore(index + verb.length), to: wordsBefore(index + verb.length + name.length) }];
}

/** "Not a security thing, just...". Alone or at length, such a clause is the task, unless it only says hands off. */
function findAsides(text: string, clauses: Clause[], words: Word[]): Clause[] {
  const textOf = ({ from, to }: Clause) => text.slice(words[from]?.start, words[to - 1]?.end);
  const prohibitions = new Set(clauses.length > 1 ? findProhibitions(clauses, textOf) : []);
  const asides = clauses.filter(
    (clause) =>
      (clause.opening === 'disclaimer' || prohibitions.has(clause)) &&
      clause.to - clause.head.to <= LONGEST_ASIDE,
  );
  const saysHandsOff = ({ from, to }: Clause) =>
    words.slice(from, to).some(({ text }) => HANDS_OFF.has(text));
  return asides.length < clauses.length ? asides : asides.filter(saysHandsOff);
}

function readWords(text: string, team: TeamRules): Word[] {
  const words = splitWords(text);
  if (!/[a-z][A-Z]/.test(text)) return words;
  const parts: Word[] = [];
  for (const word of words) parts.push(...(team.knows(word) ? [word] : splitIdentifier(text, word)));
  return parts;
}

/** `subjects` are words to pass over, because they only name what the files are about. */
export function read(text: string, team: TeamRules, subjects: string[]): Reading {
  const words = readWords(text, team);
  const foreign = isForeign(
    words.map((word) => word.text),
    isKnownWord,
  );
  const prefix = readPrefix(text);
  const first = prefix.end ? words.filter((word) => word.start < prefix.end).length : 0;
  const clauses = foreign ? [] : splitClauses(text, words, first);
  const asides = new Set(findAsides(text, clauses, words));
  const quotes = findQuotes(text, words);
  const teamHits = team.findKeywords(text, words);

  const muted = words.map((word) => foreign || subjects.includes(word.text));
  const silenced = [
    ...quotes,
    ...findPackageName(text, words),
    ...asides,
    ...teamHits,
    ...team.findDropped(text, words),
  ];
  for (const { from, to } of silenced) muted.fill(true, from, to);

  const heard = (span: Span) =>
    findTerms(words, span).filter((hit) => !(muted[hit.from] && muted[hit.to - 1]));
  const statements = clauses
    .filter((clause) => !asides.has(clause))
    .map((clause) => toStatement(words, clause, heard(clause)));
  const scope = heard({ from: 0, to: first });
  return { text, words, foreign, prefix, scope, statements, quotes, teamHits, muted };
}
