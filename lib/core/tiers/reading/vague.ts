import type { Word } from '../../language/tokens';
import { FUNCTION_WORDS } from '../../language/function-words';
import { wordSet } from '../../language/phrases';

const VAGUE_WORDS = wordSet(`
  thing things stuff something anything everything code better good nice nicer work working done make do
  update change fix improve handle look sort help more again bit wip misc various changes updates fixes
  issue problem asap go get needful finish continue clean cleanup tidy files several few modify adjust`);

/** Whether the text names nothing in particular: "work on it". */
export function isVague(words: Word[]): boolean {
  return words.every(({ text }) => text.length < 2 || FUNCTION_WORDS.has(text) || VAGUE_WORDS.has(text));
}
