/** One line of a file, split into code and comment. */
export interface Lexed {
  /** Names, numbers and signs. A string is one token: a double quote and its content. Code inside it follows. */
  tokens: string[];
  /** The line without its comments or indentation. */
  code: string;
  comment: string;
}

export interface Syntax {
  token: RegExp;
  /** Finds the next comment, and passes over the tokens that might hold its sign. */
  comment: RegExp;
  /** A quick test, which most lines fail. */
  mayComment: RegExp;
  /** The pattern that opens a comment of several lines. */
  blockComment: string;
  /** Whether indentation has a meaning. */
  indented: boolean;
  /** Text with tags in it, where a quote need not open a string. */
  markup: boolean;
}

/** Longer lines were generated, and patterns stay quick on short ones. */
export const LONGEST_LINE = 600;

const CLOSERS: Record<string, string> = {
  '/*': '*/',
  '<!--': '-->',
  '{#': '#}',
  '@*': '*@',
  '<%#': '%>',
  '"""': '"""',
  "'''": "'''",
};

function syntax(lineComment: string, blockComment: string, kind?: 'indented' | 'markup'): Syntax {
  // In markup, quotes hold template code as often as text.
  const string = kind === 'markup' ? '(?!)' : /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/.source;
  const code =
    /[\w$\x80-\uffff]+|(?<=[=(,~] ?)\/(?![/*> ])(?:[^/\\]|\\.){1,200}\/|[=!]==?|[<>:]=|&&|\|\||[-=]>|\+\+|--|\S/
      .source;
  const token = new RegExp(`${string}|${code}`, 'g');
  const comment = new RegExp(`(${lineComment}|${blockComment})|${token.source}`, 'g');
  const mayComment = new RegExp(`${lineComment}|${blockComment}`);
  return {
    token,
    comment,
    mayComment,
    blockComment,
    indented: kind === 'indented',
    markup: kind === 'markup',
  };
}

const HASH = '(?<!\\S)#(?![{\\[])';
const SLASHES = '(?<![:\\\\])//';
const STARS = '(?<![\\w*/])/\\*';

/** Comments that a compiler, a linter or a shell obeys. */
const DIRECTIVE =
  /^\s*(?:!\/|go:|\+build|@ts-|eslint-|noqa|nosec|nolint|type: ?ignore|pragma\b|pylint:|rubocop:|frozen_string|\/ <reference|\+goose|migrate:)/;

const SYNTAXES: [RegExp, Syntax][] = [
  [/\.pyi?$/, syntax(HASH, `^\\s*r?(?:"""|'{3})`, 'indented')],
  [/\.(ya?ml|coffee|nim)$|makefile$/, syntax(HASH, '(?!)', 'indented')],
  [/\.(haml|slim|pug)$/, syntax('(?<!\\S)-#', '(?!)', 'indented')],
  [
    /\.(html?|erb|hbs|tmpl|twig|jinja2?|j2|ejs|liquid|[hl]?eex|cshtml|razor|jsp|njk|mustache|gohtml|xml|csproj)$|(templates?|views)\/.*\.php$/,
    syntax('^\\s*//', '<!--|\\{#(?!\\S)|@\\*|<%#', 'markup'),
  ],
  [/\.(php|tf|hcl)$/, syntax(`${SLASHES}|${HASH}`, STARS)],
  [/\.(sql|lua|hs)$/, syntax('--(?=\\s|$)', STARS)],
  [
    /\.(rb|rake|gemspec|sh|bash|zsh|toml|ini|cfg|conf|env|properties|exs?|pl|r|ps1|cmake|txt|in)$|(^|\/)\.?[^./]*$/,
    syntax(HASH, '(?!)'),
  ],
];
const C_LIKE = syntax(SLASHES, `${STARS}|<!--`);

export function syntaxOf(path: string): Syntax {
  const lower = path.toLowerCase();
  return SYNTAXES.find(([pattern]) => pattern.test(lower))?.[1] ?? C_LIKE;
}

/** A hunk may begin inside a comment. Then the comment's end comes before any start, or its lines have stars. */
function openCommentOf(lines: readonly string[], { blockComment }: Syntax): string | undefined {
  if (blockComment.includes('"""')) {
    const at = lines.findIndex((line) => line.includes('"""'));
    const before = lines.slice(0, at < 0 ? lines.length : at).filter((line) => line.trim());
    const opens = /^\s*r?"""./.test(lines[at] ?? '') || /:\s*$/.test(at < 0 ? '' : (before.at(-1) ?? ':'));
    const isProse = (line: string) =>
      /^\s*(?::\w+|\.\. )|^[^#'"]*\b(?:the|of|to|an?|be) [a-z]+ [a-z]/.test(line.slice(0, 200));
    return !opens &&
      before.some(isProse) &&
      !before.some((line) => /^\s*(?:def|class|return) .*[:)]$/.test(line))
      ? '"""'
      : undefined;
  }
  if (!blockComment.includes(STARS)) return undefined;
  const first = lines.find((line) => line.includes('/*') || line.includes('*/'));
  const written = lines.filter((line) => line.trim());
  const isInside =
    first === undefined
      ? written.length > 1 && written.every((line) => /^\s+\*(?:\s|$)/.test(line))
      : !first.includes('/*') && /(?:^|\s)\*+\/\s*$/.test(first);
  return isInside ? '*/' : undefined;
}

/** Bare triple quotes open a docstring under a definition or above prose. Taken for one elsewhere, they would hide code. */
function endsString(lines: readonly string[], index: number): boolean {
  return (
    /^\s*(?:"""|''')\s*(?:$|[),.%])/.test(lines[index] ?? '') &&
    !/:\s*$/.test(lines[index - 1] ?? '') &&
    !/^\s*[A-Z][a-z]* [a-z]/.test(lines[index + 1] ?? '')
  );
}

/** The tokens of the code that a string inserts, as in `f"<b>{escape(name)}</b>"`. */
function insertedCode(string: string): string[] {
  const inserted = string.match(/\{[@A-Za-z_][^{}]*\}/g) ?? [];
  return inserted.flatMap((code) => code.match(/\w+|\S/g) ?? []);
}

function nextComment(line: string, from: number, { comment, mayComment }: Syntax): RegExpExecArray | null {
  if (!mayComment.test(line)) return null;
  comment.lastIndex = from;
  let found = comment.exec(line);
  while (found && !found[1]) found = comment.exec(line);
  return found;
}

function addTokens(tokens: string[], code: string, { token }: Syntax): void {
  for (const written of code.match(token) ?? []) {
    const isQuoted = written.length > 1 && (written[0] === '"' || written[0] === "'");
    tokens.push(isQuoted ? `"${written.slice(1, -1)}` : written);
    if (isQuoted && written.includes('{')) tokens.push(...insertedCode(written));
  }
}

/** Splits lines that follow each other in a file. `known` spares it the lines that both sides of a hunk have. */
export function lex(lines: readonly string[], language: Syntax, known: Map<string, Lexed>): Lexed[] {
  let closer = openCommentOf(lines, language);
  return lines.map((line, index) => {
    if (line.length > LONGEST_LINE) return { tokens: [line], code: '', comment: '' };
    if (!closer && language.indented && endsString(lines, index))
      return { tokens: line.match(/\w+|\S/g) ?? [], code: line.trim(), comment: '' };
    const startsInCode = !closer;
    const seen = startsInCode && known.get(line);
    if (seen) return seen;
    const lexed: Lexed = { tokens: [], code: '', comment: '' };
    let at = 0;
    while (at < line.length) {
      if (closer) {
        const end = line.indexOf(closer, at);
        lexed.comment += line.slice(at, end < 0 ? undefined : end);
        if (end < 0) break;
        [at, closer] = [end + closer.length, undefined];
      }
      const found = nextComment(line, at, language);
      const code = line.slice(at, found?.index);
      addTokens(lexed.tokens, code, language);
      lexed.code += code;
      if (!found) break;
      at = found.index + found[0].length;
      closer = CLOSERS[found[0].trim().replace(/^r/, '')];
      if (!closer) [lexed.comment, at] = [lexed.comment + line.slice(at), line.length];
    }
    lexed.code = lexed.code.trim();
    if (lexed.comment && DIRECTIVE.test(lexed.comment)) lexed.tokens.push(`#${lexed.comment.trim()}`);
    if (startsInCode && !closer) known.set(line, lexed);
    return lexed;
  });
}

export const isString = (token: string) => token.length > 1 && token.startsWith('"');
export const isName = (token: string) => /^[A-Za-z_$]/.test(token);
