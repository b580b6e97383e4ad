import { markdownLines, type MarkdownLine } from '../../markdown-lines';
import { finish, type Steps } from '../../steps';
import { termsOf, type Terms } from '../cues';
import type { Quote } from '../types';
import { TEMPLATE_PROMPTS } from '../vocabulary/openings';
import { tokenize, type Token } from '../../language/tokens';
import { sectionMarks } from './sections';
import { sentencesOf } from './sentences';

/** A sentence, list item, table row or block of code, with the marks of the section that it stands in. */
export interface Passage extends Quote {
  kind: 'heading' | 'sentence' | 'row' | 'code';
  tokens: Token[];
  terms: Terms;
}

const blank = (text: string) => ' '.repeat(text.length);
const BULLET = /^\s{0,12}(?:> ?){0,3}(?:(?:[-*+•]|(\d{1,3})[.)])\s+(?:\[[ xX]\]\s+)?)?/;
const BOLD_LINE = /^\*\*[^*.]{1,80}(?:\. ?)?\*\*:?\s*$/;
const LABEL = /^\s*([\p{L}][\p{L}\d /'()-]{0,40}):(?=\s|$)/u;
const CONTINUES = /^\s*(?:i want|i need|i would|i'd|so that|when|then|and|but)\b/i;

const PROMPT = new RegExp(`^\\s*(?:${TEMPLATE_PROMPTS.join('|')})`, 'i');
const LONGEST_PROMPT = 120;

const HTML_TAG = /<\/?(?:p|b|i|u|em|strong|span|div|br|ul|ol|li|details|summary)(?: [^<>\n]{0,200})?\/?>/gi;
const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;

/** Blanks comments, tags and emphasis, and makes Jira's code marks fences, keeping every position. */
function withoutMarkup(text: string): string {
  return text
    .replace(/<!--[^]*?(?:-->|$)/g, (comment) => comment.replace(/[^\r\n]/g, ' '))
    .replace(/^ {0,12}\{(?:code|noformat).*/gm, (mark) => '```'.padEnd(mark.length))
    .replace(HTML_TAG, blank)
    .replace(COLOUR_CODE, blank)
    .replace(/\0|\*\*|(?<!\w)__|__(?!\w)|[\uFEFF\u00A0]/g, blank);
}

interface Block {
  kind: Passage['kind'];
  start: number;
  end: number;
  marks: string[];
}

/** Follows the headings and labels of a text, line by line. */
class Outline {
  private headings: { level: number; marks: string[] }[] = [];
  private label: string[] = [];

  enterHeading(level: number, title: string): void {
    // The title names the subject: "Error report" does not make every line one about errors.
    const marks = sectionMarks(title).filter(
      () => level > 1 || this.headings.length > 0 || title.length < 25,
    );
    this.headings = [...this.headings.filter((heading) => heading.level < level), { level, marks }];
    this.label = [];
  }

  enterLabel(marks: string[]): void {
    this.label = marks;
  }

  get marks(): string[] {
    const inherited = this.headings.flatMap(({ marks }) => marks);
    const nearest = this.headings.findLast(({ marks }) => marks.length > 0)?.marks ?? [];
    return [...(inherited.includes('#record') ? ['#record'] : nearest), ...this.label];
  }
}

function blocksOf(plain: string, written: string): Block[] {
  const blocks: Block[] = [];
  const outline = new Outline();
  let code: Block | null = null;
  let tableMarks: string[] | null = null;

  for (const line of markdownLines(plain).filter(({ text }) => text)) {
    const { text, start, kind } = line;
    const end = start + text.length;
    if (kind === 'fence') {
      code = code ? null : { kind: 'code', start: end, end, marks: [...outline.marks, '#code'] };
      if (code) blocks.push(code);
    } else if (code) {
      code.end = end;
    } else if (text.trimStart().startsWith('|')) {
      if (!tableMarks) tableMarks = columnMarks(text);
      else blocks.push({ kind: 'row', start, end, marks: [...outline.marks, ...tableMarks] });
    } else {
      tableMarks = null;
      if (kind === 'heading') addHeading(blocks, outline, line);
      else if (blocks.length > 0 && BOLD_LINE.test(written.slice(start, end)))
        outline.enterLabel(sectionMarks(text));
      else addLine(blocks, outline, plain, start, text);
    }
  }
  return blocks;
}

/** A table's header says what its rows hold: `#column:message`, `#column:required`. */
function columnMarks(header: string): string[] {
  const words = tokenize(header).filter(({ isWord }) => isWord);
  const firstColumn = header.split('|')[1] ?? '';
  const marks = sectionMarks(firstColumn).filter((mark) => mark !== '#record');
  return [...marks, ...words.slice(0, 30).map(({ lower }) => `#column:${lower}`)];
}

/** A template's own line, unless the writer answered on it. */
function isPrompt(line: string): boolean {
  return (
    line.length <= LONGEST_PROMPT &&
    PROMPT.test(line) &&
    !/[:?]\s+(?!Please describe|\s)./.test(line.trimEnd())
  );
}

function addHeading(blocks: Block[], outline: Outline, { text, start, depth, title }: MarkdownLine): void {
  outline.enterHeading(depth, title);
  const at = start + text.indexOf(title);
  const isSection =
    blocks.length > 0 || title.endsWith('?') || (sectionMarks(title).length > 0 && title.length < 25);
  const marks = [...outline.marks, ...(isSection ? ['#section'] : [])];
  if (!PROMPT.test(title)) blocks.push({ kind: 'heading', start: at, end: at + title.length, marks });
}

function addLine(blocks: Block[], outline: Outline, plain: string, index: number, line: string): void {
  const end = index + line.length;
  const [bullet = '', number] = BULLET.exec(line) ?? [];
  const body = line.slice(bullet.length);
  if (isPrompt(body)) {
    const marks = sectionMarks(body);
    if (marks.length > 0) outline.enterLabel(marks);
    return;
  }
  const isAlone = !bullet.trim() && body.trim().split(/\s+/).length <= 3 && blocks.length > 0;
  const label = LABEL.exec(body)?.[1] ?? (isAlone && !/[.\d]/.test(body) ? body : '');
  const labelMarks = sectionMarks(label);
  if (label && body.trim().length <= label.trim().length + 1) {
    if (labelMarks.length > 0 || !isAlone || body.includes(':')) outline.enterLabel(labelMarks);
    if (labelMarks.length > 0) return;
  } else if (label && !bullet.trim()) outline.enterLabel([]);

  const previous = blocks.at(-1);
  if (previous?.kind === 'sentence' && !bullet.trim() && !label && continues(plain, previous, index, body)) {
    previous.end = end;
    return;
  }
  const marks = [...outline.marks, ...labelMarks, ...(number ? ['#numbered'] : [])];
  if (bullet.trim()) marks.push('#listed');
  if (bullet.includes('[ ]')) marks.push('#unticked');
  blocks.push({ kind: 'sentence', start: index + bullet.length, end, marks });
}

/** A wrapped line, or the next line of "As a… / I want…" or "Given… / When… / Then…". */
function continues(plain: string, previous: Block, start: number, body: string): boolean {
  const isNextLine = /^(?:\r\n|\r|\n)$/.test(plain.slice(previous.end, start));
  const ending = plain.slice(Math.max(previous.start, previous.end - 8), previous.end).trimEnd();
  const opening = plain.slice(previous.start, previous.start + 20);
  if (/[.!?:]$/.test(ending)) return false;
  if (/^\s*(?:as an? |given |in order )/i.test(opening) && CONTINUES.test(body)) return true;
  return isNextLine && /^\s*\p{Ll}/u.test(body);
}

/** A label inside a line, as in "It crashes. Expected: a list. Actual: a blank page." */
function inlineMarks(tokens: Token[]): string[] {
  const colon = tokens.slice(0, 5).findIndex(({ text }) => text === ':');
  const label = tokens.slice(0, Math.max(colon, 0)).map(({ text }) => text);
  return colon > 0 && tokens[0]?.isWord ? sectionMarks(label.join(' ')) : [];
}

/** What code looks like in prose. */
const SHAPES: Record<string, RegExp> = {
  '#route': /\b(?:GET|POST|PATCH|PUT)\b|DELETE `?\/|(?:^|[ `])\/(?:api|v\d)\//,
  '#flag': /(?:^|[ `])--[a-z]/,
  '#prompt': /(?:^|`)\$ \w|`[a-z][\w-]{1,30} [a-z][\w-]{1,30}[ `]/,
  '#call': /[a-z]\(\)|`[\w.]{2,60}\(|`[A-Z]\w{1,30}\.[a-z]\w{3,30}`|\b[A-Z][a-z]{1,30}[A-Z]\w{1,30}\.\w/,
  '#version': /\bv?\d{1,4}\.\d{1,3}\.\d|\b(?:version |v)\d/i,
};

/** Brackets that open with a label, such as "[Source: …]" or "[DECIDE: …]", hold someone's words. */
const BLANK_TO_FILL = / \[(?![\p{L} ]{2,30}:|TB[DC]|NEEDS)\p{L}[^[\]]{2,200}\](?!\()/gu;
const UNFILLED_SHARE = 0.35;

/** A template's sentence with its blanks still in it: "As a [role], I want [feature]". */
function isUnfilled(words: string): boolean {
  return words.replace(BLANK_TO_FILL, '').length < words.length * (1 - UNFILLED_SHARE);
}

export function* passagesInSteps(text: string): Steps<Passage[]> {
  const plain = withoutMarkup(text);
  const blocks = blocksOf(plain, text);
  const opening = blocks.find(({ kind }) => kind === 'sentence');
  const passages: Passage[] = [];
  for (const { kind, start, end, marks } of blocks) {
    const all = tokenize(plain.slice(start, end), start);
    yield;
    for (const tokens of kind === 'sentence' ? sentencesOf(all, start === opening?.start) : [all]) {
      const [first, last] = [tokens[0], tokens.at(-1)];
      if (!first || !last || !tokens.some(({ isWord }) => isWord)) continue;
      const words = plain
        .slice(first.start, last.end)
        .replace(/\s+/g, ' ')
        .replace(/ (?=[:,] )/g, '');
      const own = inlineMarks(tokens);
      if (kind === 'code') own.push('#block');
      own.push(...Object.keys(SHAPES).filter((mark) => SHAPES[mark]?.test(words)));
      if (words.includes('`')) own.push('#code');
      else if (kind !== 'code' && isUnfilled(words)) own.push('#unfilled');
      const terms = termsOf(tokens, [...marks, ...own]);
      passages.push({ kind, start: first.start, end: last.end, text: words, tokens, terms });
      yield;
    }
  }
  return passages;
}

export const passagesOf = (text: string) => finish(passagesInSteps(text));
