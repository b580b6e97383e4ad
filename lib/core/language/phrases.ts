import { stem } from './stem';
import type { Word } from './tokens';

/**
 * Words and phrases that mean one thing, separated by commas. `sign|log in` stands for two phrases, and `#`
 * after the first word for any number.
 */
export interface Terms {
  list: string;
}

export function terms(list: string): Terms {
  return { list };
}

/** The words from index `from` up to, but not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

export interface Found<T> extends Span {
  meanings: T[];
}

interface Node<T> {
  next: Map<string, Node<T>> | undefined;
  meanings: T[] | undefined;
}

const NUMBER = /^v?\d+$/;

function childOf<T>(node: Node<T>, key: string): Node<T> {
  node.next ??= new Map();
  const child = node.next.get(key) ?? { next: undefined, meanings: undefined };
  node.next.set(key, child);
  return child;
}

/** A word's first two letters, which stemming never changes. */
function initials(word: string): number {
  return word.charCodeAt(0) * 128 + (word.charCodeAt(1) || 0);
}

/** Finds phrases in any inflection. The longest one wins, which is how a phrase outranks its words. */
export class PhraseBook<T> {
  private readonly root: Node<T> = { next: undefined, meanings: undefined };
  /** Words listed with an ending, which only count with it: "wording" is more than a form of "word". */
  private readonly exact = new Map<string, T[]>();
  /** By initials. Stemming thousands of phrases up front would double the time that a hook takes. */
  private readonly unread = new Map<number, { first: string; rest: string; meaning: T }[]>();

  /** `keyOf` gives the form in which the words of a list are matched. */
  constructor(private readonly keyOf = stem) {}

  /** `slots` holds, for each word of the phrase, the stems that may stand there. */
  add(slots: string[][], meaning: T): void {
    let nodes = [this.root];
    for (const stems of slots) nodes = nodes.flatMap((node) => stems.map((key) => childOf(node, key)));
    for (const node of nodes) {
      if (!node.meanings?.includes(meaning)) (node.meanings ??= []).push(meaning);
    }
  }

  addTerms({ list }: Terms, meaning: T): void {
    for (const phrase of list.trim().split(/,\s*/)) {
      const space = phrase.search(/\s/);
      const rest = space < 0 ? '' : phrase.slice(space).trim();
      for (const first of (space < 0 ? phrase : phrase.slice(0, space)).split('|')) {
        const waiting = this.unread.get(initials(first));
        if (waiting) waiting.push({ first, rest, meaning });
        else this.unread.set(initials(first), [{ first, rest, meaning }]);
      }
    }
  }

  private readPhrasesLike(word: string): void {
    const waiting = this.unread.get(initials(word));
    if (!waiting) return;
    this.unread.delete(initials(word));
    for (const { first, rest, meaning } of waiting) {
      const others = rest ? rest.split(/\s+/).map((slot) => slot.split('|').map(this.keyOf)) : [];
      if (rest || !/(ing|ed)$/.test(first)) this.add([[this.keyOf(first)], ...others], meaning);
      else this.exact.set(first, [...(this.exact.get(first) ?? []), meaning]);
    }
  }

  /** The longest phrase that starts at `from` and ends by `limit`. */
  at(words: Pick<Word, 'text' | 'stem'>[], from: number, limit = words.length): Found<T> | undefined {
    const first = from < limit ? words[from] : undefined;
    if (!first) return undefined;
    this.readPhrasesLike(first.stem);

    let node = this.root.next?.get(first.stem);
    let meanings = this.exact.get(first.text) ?? node?.meanings;
    let to = from + 1;
    for (let index = to; node?.next && index < limit; index++) {
      const key = words[index]?.stem ?? '';
      node = node.next.get(key) ?? (node.next.has('#') && NUMBER.test(key) ? node.next.get('#') : undefined);
      if (!node?.meanings) continue;
      meanings = node.meanings;
      to = index + 1;
    }
    return meanings && { from, to, meanings };
  }

  /** Every phrase in the span that does not lie inside a longer one. */
  within(words: Word[], { from, to }: Span): Found<T>[] {
    const all: Found<T>[] = [];
    if (!this.root.next && !this.unread.size) return all;
    let reached = from;
    for (let index = from; index < to; index++) {
      const found = this.at(words, index, to);
      if (!found || found.to <= reached) continue;
      all.push(found);
      reached = found.to;
    }
    return all;
  }
}

const LONGEST_PHRASE = 8;

/** Finds the longest of some phrases at a place in a list of words, as they are written. */
export function phraseFinder<T>(entries: [phrases: string, value: T][]) {
  const book = new PhraseBook<T>((word) => word);
  for (const [list, value] of entries) book.addTerms({ list }, value);
  return (words: readonly string[], start: number): { value: T; end: number } | null => {
    const ahead = words.slice(start, start + LONGEST_PHRASE).map((text) => ({ text, stem: text }));
    const found = book.at(ahead, 0);
    return found ? { value: found.meanings.at(-1) as T, end: start + found.to } : null;
  };
}

/** Single words, to be looked up as written. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
