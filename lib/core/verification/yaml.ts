import { isNode, isScalar, Lexer, LineCounter, parseDocument, visit, type Document } from 'yaml';
import { formatCount } from '../text';

export type YamlPath = readonly PropertyKey[];

export type YamlReading =
  | { ok: true; value: unknown; lineOf: (path: YamlPath) => number }
  | { ok: false; reason: string; line: number };

/** Reads YAML that anyone may have written, and keeps the line of every value. */
export function readYaml(text: string, maxTokens = 100_000, { numbersAsText = false } = {}): YamlReading {
  if (hasMoreTokens(text, maxTokens))
    return { ok: false, reason: `It has over ${formatCount(maxTokens)} YAML tokens`, line: 1 };

  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => Math.max(1, lineCounter.linePos(offset).line);
  try {
    // The library's own test for repeated keys takes quadratic time.
    const document = parseDocument(text, {
      lineCounter,
      prettyErrors: false,
      uniqueKeys: false,
      merge: true,
      logLevel: 'error',
    });
    const [error] = document.errors;
    if (error) return { ok: false, reason: error.message, line: lineAt(error.pos[0]) };

    const repeated = repeatedKey(document);
    if (repeated) {
      return { ok: false, reason: `The key "${repeated.name}" appears twice`, line: lineAt(repeated.offset) };
    }
    if (numbersAsText) {
      visit(document, {
        Scalar(_, scalar) {
          if (typeof scalar.value === 'number') scalar.value = scalar.source;
        },
      });
    }
    const value: unknown = document.toJS({ maxAliasCount: 100 });
    return { ok: true, value, lineOf: (path) => lineAt(offsetOf(document, path)) };
  } catch (error) {
    // Alias bombs, unknown aliases and bottomless nesting end here.
    return { ok: false, reason: (error as Error).message, line: 1 };
  }
}

/** Counting tokens is quick. Parsing a megabyte of stray brackets holds a server up for many seconds. */
function hasMoreTokens(text: string, limit: number): boolean {
  if (text.length < limit) return false;
  const tokens = new Lexer().lex(text);
  for (let count = 0; count <= limit; count++) if (tokens.next().done) return false;
  return true;
}

function repeatedKey(document: Document): { name: string; offset?: number } | undefined {
  let repeated: ReturnType<typeof repeatedKey>;
  visit(document, {
    Map(_, map) {
      const seen = new Set<unknown>();
      for (const key of map.items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value)) repeated ??= { name: String(key.value), offset: key.range?.[0] };
        seen.add(key.value);
      }
    },
  });
  return repeated;
}

/** Where the value starts or, if it is absent, the nearest value around it. */
function offsetOf(document: Document, path: YamlPath): number | undefined {
  const node = document.getIn(path, true);
  if (isNode(node)) return node.range?.[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : undefined;
}
