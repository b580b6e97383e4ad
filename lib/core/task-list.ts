import type { MarkdownLine } from './markdown-lines';

/** A checkbox of a task list, as people, spec-kit and Kiro write them. */
export interface ListedTask {
  /** "T001" or "2.1", if it has one. */
  id: string | null;
  title: string;
  done: boolean;
  /** spec-kit's `[P]`: it can run beside its neighbours. */
  parallel: boolean;
  indent: number;
  /** The heading above it. */
  section: string;
  line: MarkdownLine;
  /** The indented lines under it that are no tasks themselves. */
  details: MarkdownLine[];
}

const CHECKBOX = /^(\s*)(?:[-*+]|(\d{1,4})[.)])\s+\[([ xX~-])\]\\?\*?\s+(.*)/;
const PLAIN_ITEM = /^( ?)(?:[-*+•]|(\d{1,4})[.)])\s+()(.*)/;
/** A bare number needs its dot: "3 retries at most" has no id. */
const ID = /^\**(T\d{1,4}[a-z]?|\d{1,4}(?:\.\d{1,4})+|\d{1,4}(?=[.)]))[.):]?\**:?\s+/;

/** The checkboxes of a document or, where it has none, the items of its outer lists. */
export function listedTasks(lines: MarkdownLine[]): ListedTask[] {
  const item = lines.some(({ kind, text }) => kind === 'text' && CHECKBOX.test(text)) ? CHECKBOX : PLAIN_ITEM;
  const tasks: ListedTask[] = [];
  let section = '';
  let open: ListedTask | undefined;
  for (const line of lines) {
    const [, indent = '', number, mark = '', rest] = (line.kind === 'text' && item.exec(line.text)) || [];
    if (rest) {
      const words = rest.replace(ID, '');
      open = {
        id: ID.exec(rest)?.[1] ?? number ?? null,
        title: words
          .replace(/^\[P\]\s+/, '')
          .replaceAll('**', '')
          .trim(),
        done: /x/i.test(mark),
        parallel: words.startsWith('[P]'),
        indent: indent.length,
        section,
        line,
        details: [],
      };
      tasks.push(open);
    } else if (line.kind === 'code' || !/^\S/.test(line.text)) open?.details.push(line);
    else open = undefined;
    if (line.depth) section = line.title;
  }
  return tasks;
}
