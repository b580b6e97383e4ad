import type { Hunk } from '@/lib/core/history/line-owners';
import type { FileEdit } from '@/lib/core/history/line-tracker';

const [NEWLINE, SPACE, PLUS, MINUS, BACKSLASH, AT, COMMA, ZERO] = Buffer.from('\n +-\\@,0');
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

const isDigit = (byte = 0) => byte >= ZERO! && byte <= ZERO! + 9;

function unquote(name: string): string {
  if (!name.startsWith('"')) return name;
  return name
    .slice(1, -1)
    .replace(/\\(\d{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}

/**
 * Reads what `git diff-tree --stdin` prints: raw lines, with or without numstat, or patches with no context.
 * It keeps positions and never decodes a changed line, which a general diff parser would spend its time on.
 */
export class DiffParser {
  /** The edits of each commit so far. The last may have more to come. */
  readonly commits: FileEdit[][] = [];
  private edit: FileEdit | undefined;
  private sized = 0;
  /** Within a merge's hunk: the line of the result, and how far ahead of it each parent is. */
  private merging: { line: number | null; ahead: number[] } | null = null;
  private unfinished: Buffer[] = [];

  write(chunk: Buffer): void {
    const whole = chunk.lastIndexOf(NEWLINE!) + 1;
    if (whole === 0) return void this.unfinished.push(chunk);
    const bytes = Buffer.concat([...this.unfinished, chunk.subarray(0, whole)]);
    this.unfinished = [chunk.subarray(whole)];
    for (let start = 0, end; start < bytes.length; start = end + 1) {
      end = bytes.indexOf(NEWLINE!, start);
      const first = bytes[start];
      if (first === MINUS && !this.edit) this.sized += 1;
      else if (first === PLUS || first === MINUS || first === SPACE) this.readMergedLine(bytes, start);
      else if (first === AT && !this.merging) this.readHunk(bytes, start);
      else if (first !== BACKSLASH) this.readHeader(bytes.toString('utf8', start, end));
    }
  }

  private readHeader(line: string): void {
    const { edit } = this;
    if (this.merging && line.startsWith('@@')) this.merging.line = Number(/\+(\d+)/.exec(line)?.[1]) - 1;
    else if (line.startsWith('diff --git ')) {
      // Both names are the same, or else lines about the rename follow.
      const names = line.slice('diff --git '.length);
      this.beginPatch(unquote(names.slice(0, (names.length - 1) / 2)));
    } else if (line.startsWith('diff --combined ')) {
      this.beginPatch(unquote(line.slice('diff --combined '.length)));
      this.merging = { line: null, ahead: [] };
    } else if (edit && line.startsWith('index ')) {
      const [before = '', after = ''] = line.split(' ')[1]?.split('..') ?? [];
      edit.parents = before.split(',').map((blob) => ({ blob, hunks: [] }));
      edit.blob = after;
    } else if (edit && line.startsWith('rename from '))
      edit.oldPath = unquote(line.slice('rename from '.length));
    else if (edit && line.startsWith('rename to ')) edit.path = unquote(line.slice('rename to '.length));
    else if (line.startsWith(':')) this.readRaw(line);
    else if (/^\d+\t/.test(line)) this.readSizes(line);
    else if (/^[\da-f]{40,64}$/.test(line)) {
      this.commits.push([]);
      [this.edit, this.merging, this.sized] = [undefined, null, 0];
    }
  }

  private beginPatch(path: string): void {
    const edits = this.commits.at(-1);
    this.merging = null;
    // A file that becomes a link is printed twice.
    if (path === this.edit?.path) return;
    this.edit = { path, added: 0, removed: 0, parents: [] };
    edits?.push(this.edit);
  }

  /** "@@ -12,3 +14 @@", where a count of 1 is left out. There are too many of these to make a string of each. */
  private readHunk(bytes: Buffer, start: number): void {
    let at = start;
    function numberAfter(signs: string): number {
      let value = 0;
      for (at += signs.length; isDigit(bytes[at]); at++) value = value * 10 + bytes[at]! - ZERO!;
      return value;
    }
    const count = () => (bytes[at] === COMMA ? numberAfter(',') : 1);
    const first = numberAfter('@@ -');
    const removed = count();
    numberAfter(' +');
    const hunk: Hunk = { start: first, removed, added: count() };
    // Git names the first line that is removed, or the line after which the new ones come.
    if (hunk.removed > 0) hunk.start -= 1;
    if (!this.edit) return;
    this.edit.added += hunk.added;
    this.edit.removed += hunk.removed;
    this.edit.parents[0]?.hunks?.push(hunk);
  }

  /** A merge's line has a column for each parent: "-" if only the parent has it, "+" if the parent lacks it. */
  private readMergedLine(bytes: Buffer, start: number): void {
    const { merging, edit } = this;
    if (merging?.line == null || !edit) return;
    let isInResult = true;
    for (const [side, { hunks }] of edit.parents.entries()) {
      const [removed, added] = [Number(bytes[start + side] === MINUS), Number(bytes[start + side] === PLUS)];
      const ahead = merging.ahead[side] ?? 0;
      if (removed + added > 0) hunks?.push({ start: merging.line + ahead, removed, added });
      merging.ahead[side] = ahead + removed - added;
      if (removed) isInResult = false;
    }
    if (isInResult) merging.line += 1;
  }

  private readRaw(line: string): void {
    const [modes = '', name = '', newName] = line.split('\t');
    const [, , before = '', blob] = modes.split(' ');
    const parents = [{ blob: before, hunks: null }];
    const edit: FileEdit = { path: unquote(newName ?? name), added: 0, removed: 0, blob, parents };
    if (newName) edit.oldPath = unquote(name);
    this.commits.at(-1)?.push(edit);
  }

  /** Sizes follow the raw lines, in their order. A binary file's line starts with "-". */
  private readSizes(line: string): void {
    const edit = this.commits.at(-1)?.[this.sized++];
    const [added, removed] = line.split('\t', 2);
    if (edit) Object.assign(edit, { added: Number(added), removed: Number(removed) });
  }
}
