import { isForeign } from '../../language/foreign';
import type { Token } from '../../language/tokens';
import { VERBS } from '../vocabulary/verbs';
import { quoted } from './quotes';

/** A quoted label or an acronym such as MIT says nothing of the language around it. */
export function isForeignText(tokens: readonly Token[]): boolean {
  const inQuotes = quoted(tokens);
  const own = tokens.filter(
    ({ isWord, text }, index) => isWord && !inQuotes[index] && !/^[A-Z]{2,4}$/.test(text),
  );
  const words = (own.length > 0 ? own : tokens).map(({ lower }) => lower);
  return isForeign(words, (word) => VERBS.has(word));
}
