import { markdownLines, splitFrontMatter, type MarkdownLine } from '../markdown-lines';
import { Problem } from '../problem';
import { excerpt, listOf, plural } from '../text';
import { readYaml } from '../verification/yaml';
import { isObject } from './cells';
import { mapColumns } from './columns';
import { findHeader, toSheet } from './grid';
import { LIST_MARKER, readLines } from './lines';
import { bodyOf, storiesOf, type Story } from './markdown-stories';
import { countOf, enforceSize, LONGEST_ROW, RowCollector } from './size';
import type { ReadOptions, Sheet } from './types';

/** A backlog as headings, as a list or as a table, or one story written out as a document. */
export function readMarkdown(text: string, options: ReadOptions): Sheet {
  enforceSize('lines', countOf(text, '\n'), options.limits);
  enforceSize('values', countOf(text, '|'), options.limits);
  const { frontMatter, body } = splitFrontMatter(text);
  const lines = markdownLines(body);
  const endless = lines.find((line) => line.text.length > LONGEST_ROW);
  if (endless) throw new Problem('too_large', `Line ${endless.number} runs on for millions of characters.`);
  const written = lines.filter((line) => line.text.trim());
  const content = written.filter((line) => !line.depth);

  const fields = fieldsOf(frontMatter);
  const table = content.filter((line) => line.text.trimStart().startsWith('|'));
  if (table.length > content.length / 2) {
    const collected = new RowCollector(options.limits);
    for (const { number, text } of table) if (/[^\s|:-]/.test(text)) collected.add(number, tableCells(text));
    const { rows } = collected;
    if (findHeader(rows, options)) return { ...toSheet(rows, options), warnings: leftOut(content, table) };
  }

  const isStructured = lines.some((line) => line.depth || LIST_MARKER.test(line.text));
  const stories = isStructured ? storiesOf(lines) : [];
  const { title, externalId } = mapColumns(Object.keys(fields));
  // Front matter with an id is that of one story. With a title alone it may just name the list.
  if (frontMatter && (stories.length <= 1 ? title.length > 0 : externalId.length > 0 && title.length > 0)) {
    return documentSheet(fields, bodyOf(lines));
  }
  if (!isStructured) return readLines(body, options);
  const warnings = leftOut(
    content,
    stories.flatMap((story) => story.lines),
  );
  const known = stories.length === 1 ? fields : {};
  return {
    columns: [...COLUMNS, ...Object.keys(known)],
    rows: stories.map((story) => rowOf(story, known)),
    warnings,
  };
}

const COLUMNS = ['Title', 'Description', 'Task ID'];

function rowOf({ lines, title, body, id }: Story, fields: Record<string, unknown>) {
  return { number: lines[0]?.number ?? 1, cells: [title, body, id ?? fields.id, ...Object.values(fields)] };
}

function documentSheet(fields: Record<string, unknown>, body: string): Sheet {
  const { description, ...rest } = fields;
  const text = [description, body].filter((part) => typeof part === 'string').join('\n\n');
  return {
    columns: [...Object.keys(rest), 'Description'],
    rows: [{ number: 1, cells: [...Object.values(rest), text] }],
  };
}

function fieldsOf(frontMatter: string | null): Record<string, unknown> {
  const reading = readYaml(frontMatter ?? '');
  return reading.ok && isObject(reading.value) ? reading.value : {};
}

function leftOut(content: MarkdownLine[], used: MarkdownLine[]): string[] {
  const isUsed = new Set(used);
  const left = content.filter((line) => !isUsed.has(line) && /[\p{L}\d]/u.test(line.text));
  const named = left
    .slice(0, 3)
    .map(({ number, text }) => `line ${number} ("${excerpt(text.slice(0, 400), 40)}")`);
  if (left.length > named.length) named.push(plural(left.length - named.length, 'more line'));
  return named.length > 0 ? [`Left out what belongs to no story: ${listOf(named)}.`] : [];
}

function tableCells(line: string): string[] {
  return line
    .trim()
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replaceAll('\\|', '|').replace(/<br ?\/?>/g, '\n'));
}
