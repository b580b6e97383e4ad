import type { DiffRule } from './finding';
import { senseOf } from './names';
import type { Line, ParsedFile } from './parse';
import { definedName, isImport } from './statements';

export class Tally extends Map<string, number> {
  add(key: string): void {
    this.set(key, this.count(key) + 1);
  }

  count(key: string): number {
    return this.get(key) ?? 0;
  }
}

/** Brackets and separators are a third of all tokens, and tell nothing. */
const isSign = (token: string) => token.length === 1 && '()[]{},.;:'.includes(token);

export function tallyTokens(lines: readonly Line[]): Tally {
  const tally = new Tally();
  for (const { tokens } of lines) for (const token of tokens) if (!isSign(token)) tally.add(token);
  return tally;
}

/** Up to these numbers of changed lines, what an edit does can be told from its shape. Beyond them it is a rewrite. */
export const FOCUSED = { hunk: 25, file: 80, change: 200 };

/** The kinds of protection that are named less often than before. */
export function fallingKinds(removed: Tally, added: Tally): DiffRule[] {
  const balance = new Map<DiffRule, number>();
  for (const [tokens, sign] of [
    [removed, -1],
    [added, 1],
  ] as const) {
    for (const [token, count] of tokens) {
      const rule = senseOf(token).protects;
      if (rule) balance.set(rule, (balance.get(rule) ?? 0) + sign * count);
    }
  }
  return [...balance].filter(([, net]) => net < 0).map(([rule]) => rule);
}

export interface Side {
  tokens: Tally;
  definitions: Set<string>;
}

/** The code that a whole change removes and adds, tests aside. What one file loses, another may have gained. */
export interface Change {
  removed: Side;
  added: Side;
  /** Removed lines that are added again, and the other way round. */
  moved: Set<Line>;
  falling: DiffRule[];
  /** In lines. */
  size: number;
}

function sideOf(lines: Line[]): Side {
  return {
    tokens: tallyTokens(lines),
    definitions: new Set(lines.flatMap((line) => definedName(line) ?? [])),
  };
}

/** Lines are paired inside their hunk first, so that of two equal checks the one that went is named. */
function movedLines(files: readonly ParsedFile[]): Set<Line> {
  const moved = new Set<Line>();
  const pair = ({ removed, added }: { removed: Line[]; added: Line[] }) => {
    if (!removed.length || !added.length) return;
    const waiting = new Map<string, Line[]>();
    for (const line of added) {
      const alike = waiting.get(line.code) ?? [];
      if (!moved.has(line)) alike.push(line);
      waiting.set(line.code, alike);
    }
    for (const line of removed) {
      const twin = moved.has(line) ? undefined : waiting.get(line.code)?.pop();
      if (twin) moved.add(line).add(twin);
    }
  };
  for (const { hunks } of files) hunks.forEach(pair);
  pair({ removed: files.flatMap(({ removed }) => removed), added: files.flatMap(({ added }) => added) });
  return moved;
}

export function wholeChange(files: readonly ParsedFile[]): Change {
  const code = files.filter(({ kind, lexed }) => lexed && kind !== 'test');
  const [lost, gained] = [code.flatMap(({ removed }) => removed), code.flatMap(({ added }) => added)];
  const [removed, added] = [sideOf(lost), sideOf(gained)];
  return {
    removed,
    added,
    falling: fallingKinds(removed.tokens, added.tokens),
    size: lost.length + gained.length,
    moved: movedLines(code),
  };
}

/** Whether the change as a whole uses a token less often than before. */
export function isLost({ removed, added }: Change, token: string): boolean {
  return removed.tokens.count(token) > added.tokens.count(token);
}

export function isFocused({ removed, added }: ParsedFile, { size }: Change): boolean {
  return removed.length + added.length <= FOCUSED.file && size <= FOCUSED.change;
}

/** Code that is really new or gone. Moved lines and imports do nothing. */
export function acts(line: Line, { moved }: Change): boolean {
  return line.changed && /\w/.test(line.code) && !moved.has(line) && !isImport(line);
}
