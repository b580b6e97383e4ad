import type { Hunk, Line } from './parse';

const DEFINITION = new RegExp(
  [
    /^(?:(?:export|default|pub(?:\([\w ]+\))?|public|private|protected|internal|static|abstract|final|async|override|open|data|sealed|partial|suspend) )*(?:def(?:p|module)?|function\*?|func|fun|fn|class|interface|struct|enum|trait|module|type|object|message|rpc) (?:\([^)]*\) )?(?:self\.)?(\w+)/,
    /^(?:export )?(?:const|let|var) (\w+)(?:: [^=]+)? = (?:async )?(?:function\b|(?:\([^)]*\)|\w+)(?:: [^=]+)? =>|\(\{?$|\w+\($)/,
    /^(?:public|private|protected|internal|static) [^=(]*?(\w+)(?:<[^(]*>)? ?\(/,
    /^(?:async )?(?!(?:if|for|while|switch|catch|return|else|foreach|using|lock|with|elif|func|function)\b)(?:[\w*]+ \*?)?(\w+)\([^()]*\)(?:: [^=;]+)? ?\{$/,
    /^(?:[\w.]+\.)?(\w+) ?[:=] (?:async )?function\b/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** The name of the function, method or type that a line opens. */
export function definedName({ code }: Pick<Line, 'code'>): string | undefined {
  return DEFINITION.exec(code)?.slice(1).find(Boolean);
}

export function isImport({ code }: Line): boolean {
  return /^(?:import\b|from \S+ import\b|use [\w\\:{]|using [\w.]+;|#include|require[ (]|@using |\{% load |\} from |(?:const|let|var) [^=]+= require\(|"[\w./-]+"$)/.test(
    code,
  );
}

/** A line that chooses between branches, or carries on such a line. */
export function isCondition({ tokens, code }: Line): boolean {
  return (
    tokens.some((token) => /^(?:if|elif|elsif|elseif|unless|guard|assert|&&|\|\|)$/.test(token)) ||
    /^(?:and|or|not) | (?:and|or)$/.test(code)
  );
}

/** A decorator, an annotation or a filter, which applies to what follows or to a whole class. */
export function isAnnotation({ code }: Line): boolean {
  return /^(?:@\w|#?\[[A-Za-z]|(?:\w+_)?(?:before|around)_(?:action|filter)\b|plug\b)/.test(code);
}

/** The lines inside the block that the line at `index` opens, as far as they are near. */
export function bodyOf(lines: readonly Line[], index: number): Line[] {
  const indent = lines[index]?.indent ?? 0;
  const near = lines.slice(index + 1, index + 9).filter(({ code }) => code);
  const end = near.findIndex((line) => line.indent <= indent && !/^[{)]/.test(line.code));
  return end < 0 ? near : near.slice(0, end);
}

/** Whether the token at `index` is called: `f(`, or Ruby's `f!` and `f?`. */
export function isCalled({ tokens }: Line, index: number): boolean {
  return /^[(!?]$/.test(tokens[index + 1] ?? '');
}

/** Where the bracket that opens at `index` closes, or -1. */
export function closingBracket(tokens: readonly string[], index: number): number {
  let depth = 0;
  return tokens.findIndex(
    (token, at) => at >= index && (depth += Number(token === '(') - Number(token === ')')) === 0,
  );
}

/** How far a line's surroundings reach, however much context a diff was made with. */
export const NEARBY = 30;

/** The nearest first. */
export function linesAbove(lines: readonly Line[], index: number): Line[] {
  return lines.slice(Math.max(0, index - NEARBY), index).reverse();
}

/** The tokens of the unchanged lines that open the blocks around the line at `index` of a hunk as it was. */
export function enclosing({ before, heading }: Hunk, index: number): string[] {
  let indent = before[index]?.indent ?? 0;
  const tokens: string[] = [];
  for (const above of linesAbove(before, index)) {
    if (!above.code || above.indent >= indent) continue;
    indent = above.indent;
    if (!above.changed) tokens.push(...above.tokens);
  }
  return indent > 0 ? [...tokens, ...heading.split(/\W+/)] : tokens;
}

/**
 * For each changed line that comes or goes with a whole definition, that definition's name.
 * A check that is removed with the function that it guarded loosens nothing.
 */
export function wholeDefinitions(lines: Hunk['before'], staying: ReadonlySet<string>): Map<Line, string> {
  const inside = new Map<Line, string>();
  let open: { name: string; indent: number } | undefined;
  let annotations: Line[] = [];
  for (const line of lines) {
    if (!line.code) {
      if (open && line.changed) inside.set(line, open.name);
      continue;
    }
    if (!line.changed || (open && line.indent <= open.indent && !/^[{)]/.test(line.code))) open = undefined;
    const name = line.changed && !open ? definedName(line) : undefined;
    if (name && !staying.has(name)) {
      open = { name, indent: line.indent };
      for (const annotation of annotations) inside.set(annotation, name);
    }
    if (open) inside.set(line, open.name);
    if (line.changed && isAnnotation(line)) annotations.push(line);
    else annotations = [];
  }
  return inside;
}
