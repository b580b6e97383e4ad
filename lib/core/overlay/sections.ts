import { markdownLines, splitFrontMatter } from '../markdown-lines';

export interface Section {
  heading: string;
  /** The heading, made comparable. A repeated heading is numbered from its second use. */
  key: string;
  /** The heading's line and all below it, without the blank lines at its end. */
  text: string;
}

interface SectionedMarkdown {
  frontMatter: string | null;
  /** What stands before the first second-level heading. */
  preamble: string;
  sections: Section[];
}

/** Cuts Markdown at its second-level headings, leaving alone those inside code fences. */
export function readSections(markdown: string): SectionedMarkdown {
  const { frontMatter, body } = splitFrontMatter(markdown);
  const preamble: string[] = [];
  const groups: { heading: string; lines: string[] }[] = [];
  const lines = markdownLines(body);
  for (const { text, depth, title } of lines) {
    if (depth === 2) groups.push({ heading: title.replace(/\s+/g, ' '), lines: [] });
    (groups.at(-1)?.lines ?? preamble).push(text);
  }
  // A fence left open would swallow whichever section comes to stand after this one.
  const fences = lines.filter(({ kind }) => kind === 'fence');
  const leftOpen = fences.length % 2 === 1 && fences.at(-1)?.text.match(/`+|~+/)?.[0];
  if (leftOpen) (groups.at(-1)?.lines ?? preamble).push(leftOpen);

  const uses = new Map<string, number>();
  const sections = groups.map(({ heading, lines }) => {
    const name = headingKey(heading);
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return { heading, key: use === 1 ? name : `${name}\n${use}`, text: lines.join('\n').trimEnd() };
  });
  return { frontMatter, preamble: preamble.join('\n').replace(/^\n+/, '').trimEnd(), sections };
}

export function writeSections({ frontMatter, preamble, sections }: SectionedMarkdown): string {
  const head = frontMatter ? `---\n${frontMatter}\n---` : '';
  const blocks = [head, preamble, ...sections.map(({ text }) => text)].filter(Boolean);
  return blocks.length > 0 ? `${blocks.join('\n\n')}\n` : '';
}

export function headingKey(heading: string): string {
  return heading.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
}

/** A section's text without its heading. */
export function bodyOf({ text }: Section): string {
  return text.split('\n').slice(1).join('\n').replace(/^\n+/, '');
}
