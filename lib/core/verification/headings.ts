import { markdownLines } from '../markdown-lines';

/** Where a cited heading may end and the sentence around it go on. */
const HEADING_END =
  /[(),;:|`*\]—–]|\.(?= |$)| - | (?:and|which|section|now|is|has|says|lists|shows|states|covers|describes|documents|explains)\b|$/g;

/** Letters and digits alone, so that "Rate limits" and its anchor `rate-limits` are the same. */
const keyOf = (text: string) =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/%20|[^\p{L}\d]/gu, '');

/** A test for the headings of a Markdown, reStructuredText, AsciiDoc or HTML document. */
export function headingFinder(document: string): (cited: string) => boolean {
  const keys = new Set(headingsOf(document).flatMap(spellings).map(keyOf).filter(Boolean));
  return (cited) => {
    const anchor = /^[a-z\d]+(?:-+[a-z\d]+)+/.exec(cited)?.[0] ?? '';
    const readings = [...cited.matchAll(HEADING_END)].map(({ index }) => cited.slice(0, index));
    return [anchor, ...readings].some((reading) => keys.has(keyOf(reading)));
  };
}

function headingsOf(document: string): string[] {
  const lines = markdownLines(document);
  return lines.flatMap(({ text, kind, title }, index) => {
    if (kind === 'fence' || kind === 'code') return [];
    if (/^(?:={2,}|-{2,}|\^{3,})\s*$/.test(lines[index + 1]?.text ?? '')) return [text];
    const marked = /^ {0,3}={1,6}\s(.*)/.exec(text) ?? /<h[1-6][^<>]*>([^<]*)/i.exec(text);
    const anchor = /(?:\b(?:id|name)="|\{#)([\w-]+)/.exec(text);
    return [title || marked?.[1], anchor?.[1]].filter((heading) => heading !== undefined);
  });
}

/** People cite "3. Limits: the details" as "Limits", too. */
function spellings(heading: string): string[] {
  const plain = heading.replace(/\]\([^()]*\)|\{#[\w-]+\}/g, '');
  const unnumbered = plain.replace(/^[\d.\s]+/, '');
  return [plain, unnumbered, unnumbered.split(/[:(—]/)[0] ?? ''];
}
