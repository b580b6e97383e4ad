const MOST_CHARACTERS = 6000;
const LEAST_FOR_A_FILE = 500;
const CUT = '[the rest is not shown]\n';

/** On a line's end, so that a secret is never cut into a piece that would pass the mask. */
function cut(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, text.lastIndexOf('\n', length) + 1) + CUT;
}

/** The start of each file's changes, so that one long file does not crowd out the others. */
export function shortenDiff(diff: string): string {
  if (diff.length <= MOST_CHARACTERS) return diff;
  const files = diff.split(/^(?=diff --git )/m);
  const share = Math.max(LEAST_FOR_A_FILE, MOST_CHARACTERS / files.length - CUT.length);
  return cut(files.map((file) => cut(file, share)).join(''), MOST_CHARACTERS);
}
