import type { Token } from '../../language/tokens';

const CLOSING_QUOTES = new Map(Object.entries({ '"': '"', '`': '`', '“': '”', '‘': '’', "'": "'" }));

/** For each token, whether it stands inside quotes or inline code. */
export function quoted(tokens: readonly Token[]): boolean[] {
  const inside = tokens.map(() => false);
  let open: { at: number; closer: string } | null = null;
  for (const [index, { text }] of tokens.entries()) {
    const closer = CLOSING_QUOTES.get(text);
    if (open && text.endsWith(open.closer)) {
      inside.fill(true, open.at, index + 1);
      open = null;
    } else if (!open && closer) open = { at: index, closer };
  }
  return inside;
}
