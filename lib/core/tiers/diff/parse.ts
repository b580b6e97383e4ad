import parse from 'parse-diff';
import { Problem } from '../../problem';
import { pathKind, type PathKind } from '../paths';
import { lex, syntaxOf, type Lexed, type Syntax } from './lexer';

export interface Line extends Lexed {
  text: string;
  /** In the new file; for a removed line, where it was. */
  number: number;
  indent: number;
  changed: boolean;
}

/** Neighbouring lines that were replaced, with the whole hunk as it was `before` and is `after`. */
export interface Hunk {
  /** What git names as the enclosing definition. */
  heading: string;
  before: Line[];
  after: Line[];
  removed: Line[];
  added: Line[];
}

export interface ParsedFile {
  path: string;
  oldPath?: string;
  status: 'added' | 'deleted' | 'renamed' | 'modified';
  kind: PathKind;
  syntax: Syntax;
  /** False for a file that holds no code, whose lines have no tokens. */
  lexed: boolean;
  /** Its content changed, but the diff has no lines for it. */
  opaque: boolean;
  hunks: Hunk[];
  removed: Line[];
  added: Line[];
}

const HUNK_HEADER = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@/;
/** Kinds whose lines are counted and searched for secrets, but are no code. */
const NOT_LEXED: PathKind[] = ['docs', 'lock', 'asset', 'translation'];

/** As `git apply --recount` does. The parser trusts a hunk's counts, and would pass over lines beyond them. */
function recount(diff: string): string {
  const lines = diff.split(diff.includes('\n') ? /\r?\n/ : '\r').filter((line) => !line.startsWith('\\'));
  const isHeader = (at: number) =>
    (lines[at]?.startsWith('--- ') && lines[at + 1]?.startsWith('+++ ') && lines[at + 2]?.startsWith('@@')) ||
    (lines[at] === '-- ' && /^\d/.test(lines[at + 1] ?? ''));
  lines.forEach((line, index) => {
    if (!HUNK_HEADER.test(line)) return;
    let [before, after] = [0, 0];
    for (let at = index + 1; at < lines.length && !isHeader(at); at++) {
      const sign = lines[at]?.charAt(0) || ' ';
      if (!'-+ '.includes(sign)) break;
      before += Number(sign !== '+');
      after += Number(sign !== '-');
    }
    lines[index] = line.replace(HUNK_HEADER, `@@ -$1,${before} +$2,${after} @@`);
  });
  return lines.join('\n');
}

/** Git writes the bytes of a name outside ASCII as octal escapes. */
function unquote(path = '/dev/null'): string {
  return path.replace(/(?:\\[0-3][0-7]{2})+/g, (escapes) => {
    const bytes = escapes.split('\\').slice(1);
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => parseInt(byte, 8)));
  });
}

function toHunk({ content, changes, newStart }: parse.Chunk, syntax: Syntax | undefined): Hunk {
  let next = newStart;
  const numbered = changes.map(({ type, content: written }) => ({
    type,
    text: written.slice(1),
    number: Math.max(1, type === 'del' ? next : next++),
  }));
  const known = new Map<string, Lexed>();
  const side = (without: parse.ChangeType): Line[] => {
    const lines = numbered.filter(({ type }) => type !== without);
    const lexed =
      syntax &&
      lex(
        lines.map(({ text }) => text),
        syntax,
        known,
      );
    return lines.map(({ type, text, number }, index) => {
      const { tokens = [], code = '', comment = '' } = lexed?.[index] ?? {};
      return {
        text,
        number,
        indent: text.length - text.trimStart().length,
        changed: type !== 'normal',
        tokens,
        code,
        comment,
      };
    });
  };
  const [before, after] = [side('add'), side('del')];
  const changed = (lines: Line[]) => lines.filter((line) => line.changed);
  return {
    heading: content.replace(HUNK_HEADER, ''),
    before,
    after,
    removed: changed(before),
    added: changed(after),
  };
}

function statusOf(from: string, to: string): ParsedFile['status'] {
  if (from === '/dev/null') return 'added';
  if (to === '/dev/null') return 'deleted';
  return from === to ? 'modified' : 'renamed';
}

export function parseDiff(diff: string): ParsedFile[] {
  const files = parse(recount(diff)).filter(({ from, to }) => from ?? to);
  if (!files.length && diff.trim()) {
    throw new Problem(
      'invalid',
      'The diff names no file. Give a unified diff, as "git diff --no-color" prints it.',
    );
  }
  return files.map((file) => {
    const [from, to] = [unquote(file.from), unquote(file.to)];
    const status = statusOf(from, to);
    const path = status === 'deleted' ? from : to;
    const [kind, syntax] = [pathKind(path), syntaxOf(path)];
    const lexed = !NOT_LEXED.includes(kind);
    const hunks = file.chunks.map((chunk) => toHunk(chunk, lexed ? syntax : undefined));
    return {
      path,
      ...(status === 'renamed' && { oldPath: from }),
      status,
      kind,
      syntax,
      lexed,
      opaque: !hunks.length && (status !== 'renamed' || Boolean(file.index)),
      hunks,
      removed: hunks.flatMap(({ removed }) => removed),
      added: hunks.flatMap(({ added }) => added),
    };
  });
}
