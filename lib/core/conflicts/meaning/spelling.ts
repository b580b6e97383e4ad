/** Shorter words are too often one letter away from another real word. */
const SHORTEST_TO_SWAP = 4;
const SHORTEST_TO_DROP = 7;
/** Real words that look like a slip of the finger. */
const NO_TYPOS =
  `there backed entries flies manages serves automates browses compete competes corn mood schedules
  separates strips authenticates fronted steaming visa prorates`.split(/\s+/);

/** Mends the slips that people make in some words: two letters swapped, one doubled or one left out. */
export function typoMender(words: string[]): (word: string) => string {
  const meant = new Map(words.flatMap((word) => slipsOf(word).map((slip) => [slip, word] as const)));
  for (const word of [...words, ...NO_TYPOS]) meant.delete(word);
  return (word) => meant.get(word) ?? word;
}

function slipsOf(word: string): string[] {
  return [...word].flatMap((letter, index) => {
    if (index === 0) return [];
    const [before, after] = [word.slice(0, index), word.slice(index + 1)];
    const slips = [before + letter + letter + after];
    if (after && word.length >= SHORTEST_TO_SWAP) slips.push(before + after[0] + letter + after.slice(1));
    if (after && word.length >= SHORTEST_TO_DROP) slips.push(before + after);
    return slips;
  });
}
