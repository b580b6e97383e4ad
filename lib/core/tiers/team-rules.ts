import { PhraseBook, type Found } from '../language/phrases';
import { hasSigns, splitWords, type Word } from '../language/tokens';
import { oncePer } from '../memoize';
import { correctionReader } from './corrections';
import { criticalPathMatcher } from './glob';
import type { RuleSet } from './rule-set';
import { TIERS, type Tier } from './tier';

type KeywordFinder<T> = (text: string, words: Word[]) => Found<T>[];

/** A rule set, ready for matching. */
export interface TeamRules {
  findKeywords: KeywordFinder<Tier>;
  findDropped: KeywordFinder<true>;
  /** Whether the word is part of one of the team's words or phrases. */
  knows: (word: Word) => boolean;
  criticalPaths: { glob: string; matches: (path: string) => boolean }[];
  correctionsFor: ReturnType<typeof correctionReader>;
}

const slotsOf = (keyword: string) => splitWords(keyword).map((word) => [word.stem]);

/** Finds keywords in any inflection. One with signs in it is found only as it was typed. */
export function keywordFinder<T>(keywords: [string, T][]): KeywordFinder<T> {
  const book = new PhraseBook<[string, T]>();
  for (const entry of keywords) book.add(slotsOf(entry[0]), entry);
  return (text, words) =>
    book.within(words, { from: 0, to: words.length }).flatMap((hit) => {
      const isAsTyped = (keyword: string) => {
        const start = (words[hit.from]?.start ?? 0) - (splitWords(keyword)[0]?.start ?? 0);
        return text.slice(start, start + keyword.length).toLowerCase() === keyword.toLowerCase();
      };
      const meanings = hit.meanings
        .filter(([keyword]) => !hasSigns(keyword) || isAsTyped(keyword))
        .map(([, meaning]) => meaning);
      return meanings.length ? { ...hit, meanings } : [];
    });
}

function compile({ keywords, droppedKeywords, criticalPaths, corrections }: RuleSet): TeamRules {
  const known = new Set([...Object.values(keywords).flat(), ...droppedKeywords].flatMap(slotsOf).flat());
  return {
    findKeywords: keywordFinder(
      TIERS.flatMap((tier) => keywords[tier].map((keyword): [string, Tier] => [keyword, tier])),
    ),
    findDropped: keywordFinder(droppedKeywords.map((keyword): [string, true] => [keyword, true])),
    knows: (word) => known.has(word.stem),
    criticalPaths: criticalPaths.map((glob) => ({ glob, matches: criticalPathMatcher(glob) })),
    correctionsFor: correctionReader(corrections),
  };
}

export const teamRules = oncePer(compile);
