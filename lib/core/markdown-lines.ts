import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';

export interface MarkdownLine {
  /** As written. */
  text: string;
  /** From 1. */
  number: number;
  /** Where the line begins in the text. */
  start: number;
  /** A `fence` opens or closes the `code` lines of a block. */
  kind: 'text' | 'heading' | 'fence' | 'code';
  /** 1 to 6 for a heading, else 0. */
  depth: number;
  /** A heading's words as written, without its `#` marks. */
  title: string;
}

/**
 * The parser's time grows with the square of nested lists, quotes, links, emphasis and underlined headings, so it
 * is asked for none of them. Without indented code and HTML blocks, a fence also counts inside a list or a `<details>`.
 */
const UNUSED_CONSTRUCTS = `attention autolink blockQuote characterEscape characterReference codeIndented codeText
  definition hardBreakEscape htmlFlow htmlText labelEnd labelStartImage labelStartLink list setextUnderline`;
const OPTIONS = { extensions: [{ disable: { null: UNUSED_CONSTRUCTS.split(/\s+/) } }] };
/** The parser needs kilobytes of memory for a line, and as much again for each word of a heading. */
const LINES_AT_ONCE = 500;
const LONGEST_MARKED_LINE = 2000;

/** The lines of a Markdown text, each with the part that it plays. Readers quote lines, so none is altered. */
export function markdownLines(text: string): MarkdownLine[] {
  let start = text.startsWith('\uFEFF') ? 1 : 0;
  const lines = text
    .slice(start)
    .split(/\r\n|\r|\n/)
    .map((written, index): MarkdownLine => {
      const line = { text: written, number: index + 1, start, kind: 'text', depth: 0, title: '' } as const;
      start += written.length + (text.startsWith('\r\n', start + written.length) ? 2 : 1);
      return line;
    });

  // Only a line that begins with one of these marks can start or end a block, and parsing the rest is slow.
  const marked = lines.filter((line) => /^\s*[#`~]/.test(line.text));
  let openFence: MarkdownLine[] = [];
  for (let at = 0; at < marked.length; at += LINES_AT_ONCE) {
    openFence = markBlocks([...openFence, ...marked.slice(at, at + LINES_AT_ONCE)]);
  }
  let isCode = false;
  for (const line of lines) {
    if (line.kind === 'fence') isCode = !isCode;
    else if (isCode) line.kind = 'code';
  }
  return lines;
}

/** Marks the headings and fences among some lines, and gives the fence that they leave open. */
function markBlocks(lines: MarkdownLine[]): MarkdownLine[] {
  // A last, empty line tells a fence that is left open from one that the last mark closes.
  const source = lines.map(({ text }) => `${text.slice(0, LONGEST_MARKED_LINE)}\n`).join('');
  for (const node of fromMarkdown(source, OPTIONS).children) {
    const [first, last] = [node.position?.start, node.position?.end].map((at) => lines[(at?.line ?? 0) - 1]);
    if (!first) continue;
    if (node.type === 'heading' && /^ {0,3}#/.test(first.text)) {
      const title = toString(node) + first.text.slice(LONGEST_MARKED_LINE);
      Object.assign(first, { kind: 'heading', depth: node.depth, title });
    } else if (node.type === 'code') {
      first.kind = 'fence';
      if (!last) return [first];
      last.kind = 'fence';
    }
  }
  return [];
}

/** Parts YAML front matter from the rest, in which its lines stay as empty ones so that line numbers hold. */
export function splitFrontMatter(text: string): { frontMatter: string | null; body: string } {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);
  const start = lines.findIndex((line) => line.trim());
  const end = lines.findIndex((line, index) => index > start && ['---', '...'].includes(line.trimEnd()));
  if (lines[start]?.trimEnd() !== '---' || end < 0) return { frontMatter: null, body: lines.join('\n') };
  return { frontMatter: lines.slice(start + 1, end).join('\n'), body: lines.fill('', 0, end + 1).join('\n') };
}
