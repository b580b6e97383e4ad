import { pathSegments } from '../tiers/glob';
import { memoize } from '../memoize';
import { pathKind, type PathKind } from '../tiers/paths';
import type { ClassifierInput } from '../tiers/verdict';
import { FUNCTION_WORDS } from '../language/function-words';
import { splitWords, type Word } from '../language/tokens';
import type { TermKind } from './pattern';
import { rarityOf, type Rarity } from './vocabulary';

/** Something that tasks can have in common and that a rule can name. */
export interface Term {
  /** The same for every inflection and letter case. */
  key: string;
  kind: TermKind;
  /** As a rule would spell it: "ledger", "dry run" or "src/ledger/**". */
  text: string;
}

/** What a task is about is said early, and a pasted log or a vendored folder would drown it. */
const CHARACTERS_READ = 600;
const PATHS_READ = 20;
const LONGEST_TERM = 80;

/** Files that change along with the code, and carry no risk of their own. */
const COMPANIONS: PathKind[] = ['test', 'lock'];

/** "ledgerEntry" becomes "ledger Entry". */
export function partIdentifiers(text: string): string {
  return text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ');
}

function wordTerms(text: string): Term[] {
  const terms: Term[] = [];
  let previous: Word | undefined;
  for (const word of splitWords(text)) {
    if (FUNCTION_WORDS.has(word.text) || /^\d+$/.test(word.text)) {
      previous = undefined;
      continue;
    }
    terms.push({ key: word.stem, kind: 'word', text: word.text });
    if (previous && word.start - previous.end <= 1) {
      const phrase = [previous.text, word.text].join(word.start === previous.end ? '' : ' ');
      terms.push({ key: `${previous.stem} ${word.stem}`, kind: 'phrase', text: phrase });
    }
    previous = word;
  }
  return terms;
}

/** Each folder alone and under its parent, and the file under its folder. */
const pathTerms = memoize((path): Term[] => {
  if (COMPANIONS.includes(pathKind(path))) return [];
  const segments = pathSegments(path);
  const globs = segments.flatMap((segment, index) => {
    const underParent = segments.slice(Math.max(0, index - 1), index + 1).join('/');
    const isFile = index === segments.length - 1 && segment.includes('.');
    if (/[*?{}]/.test(underParent)) return [];
    return isFile ? [underParent] : [`${segment}/**`, `${underParent}/**`];
  });
  return globs.map((glob) => ({ key: `/${glob}`, kind: 'path', text: glob }));
});

export function termsOf({ text, paths = [] }: ClassifierInput): Term[] {
  const start = text.slice(0, CHARACTERS_READ);
  const words = [...new Set([start, partIdentifiers(start)])].flatMap(wordTerms);
  const terms = new Map<string, Term>();
  for (const term of [...words, ...paths.slice(0, PATHS_READ).flatMap((path) => pathTerms(path))]) {
    if (term.text.length <= LONGEST_TERM && !terms.has(term.key)) terms.set(term.key, term);
  }
  return [...terms.values()];
}

/** The words that carry a term's meaning: for a path, those of its last folder or its file's name. */
export function wordsOf({ kind, text }: Term): Word[] {
  if (kind !== 'path') return splitWords(text);
  const name =
    text
      .replace(/\/\*\*$/, '')
      .split('/')
      .at(-1) ?? '';
  return splitWords(name.replace(/\.\w+$/, ''));
}

const RAREST_FIRST: Rarity[] = ['rare', 'uncommon', 'common'];

/** A phrase is never more than common: if one of its words is rare, that word is the better rule. */
export function termRarity(term: Term): Rarity {
  const rarities = wordsOf(term).map((word) => rarityOf(word.text));
  const rarest = RAREST_FIRST.find((rarity) => rarities.includes(rarity)) ?? 'filler';
  return term.kind === 'phrase' && rarest !== 'filler' ? 'common' : rarest;
}
