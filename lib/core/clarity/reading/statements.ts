import { matches } from '../cues';
import { FUNCTION_WORDS } from '../../language/function-words';
import { isContentWord } from '../words';
import type { Passage } from './passages';

const PLACEHOLDER = [
  'tbd|tbc|todo :|to be defined|to be decided|to be determined|needs clarification|lorem ipsum|no response|clear and concise|go to . .|click on . .',
];

const WISH_AS_QUESTION = /^(?:can|could|would|any chance|is there|should)\b/i;
const TEMPLATE_HINT = /^See error$|\[e\.g\.|\.\.\.['"]|^\[[^\]]*\]$/;
/** After these labels a word or two is a whole answer: "Expected: 18". */
const TERSE_SECTIONS = ['#wish|#expected|#actual|#environment|#reproduce|#timebox|#deliverable'];
const LONGEST_WORD_LIST = 12;

function saysSomething({ kind, text, tokens, terms }: Passage): boolean {
  if (kind === 'heading' || text.endsWith(':') || TEMPLATE_HINT.test(text) || matches(terms, PLACEHOLDER))
    return false;
  if (text.endsWith('?') && !terms.has('#question') && !WISH_AS_QUESTION.test(text)) return false;
  const words = new Set(tokens.filter(isContentWord).map(({ lower }) => lower));
  // A run of keywords has none of the small words that hold a sentence together.
  const isWordList = words.size > LONGEST_WORD_LIST && !tokens.some(({ lower }) => FUNCTION_WORDS.has(lower));
  const fewest = matches(terms, TERSE_SECTIONS) ? 2 - Number(terms.has('#number')) : 3;
  return !(isWordList && kind === 'sentence') && words.size >= fewest;
}

/** Questions, placeholders, bare headings and repeated lines settle nothing. */
export function statementsIn<Read extends Passage>(passages: readonly Read[]): Read[] {
  const seen = new Set<string>();
  return passages.filter((passage) => {
    const key = passage.text.toLowerCase();
    if (seen.has(key)) return false;
    seen.add(key);
    return saysSomething(passage);
  });
}
