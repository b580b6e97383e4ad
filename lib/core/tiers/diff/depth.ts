import { wordSet } from '../../language/phrases';
import { oncePer } from '../../memoize';
import { instructsAgents, pathAreas, pathKind } from '../paths';
import type { Change } from './change';
import type { Edit } from './finding';
import { isName, isString } from './lexer';
import type { Line, ParsedFile } from './parse';
import { definedName } from './statements';

const NOT_WORDING =
  /\b(?:select .* from|insert into|update \S+ set|delete from|where|order by|join)\b.*[=?*$]|\b[A-Z]{4,} [A-Z]{2,}|:\/\/|[=;|\\^]|(?:^| )--?[a-z]|-src\b/;
/** Where a string of several words is a command or a query. */
const RUNS_TEXT = /^(?:exec\w*|spawn\w*|system|run|shell|[cC]ommand|query|raw|eval|[Pp]open|\w*[Hh]eaders?)$/;
/** The keys of a configuration file whose values are for people. */
const LABELS = /^"?(?:name|description|title|label|summary|message)$/;
const DECLARES = wordSet('const let var val mut as for');

/** A string that people read, and no program does. */
function isWording(token: string): boolean {
  return (
    isString(token) && /\p{L}{2}[,.:]? \S|^"\p{Lu}\p{Ll}+[.!…:]+$/u.test(token) && !NOT_WORDING.test(token)
  );
}

/** Amounts and inserted values in a string are more than its wording. */
const substanceOf = (token: string) => token.match(/\d+(?: (?:per|an?) \w+)?|[$#]?\{[^{}]*\}/g)?.join();

function isReworded(from: string, to: string, preceding: string[], { kind }: ParsedFile): boolean {
  if (!isWording(from) || !isWording(to) || substanceOf(from) !== substanceOf(to)) return false;
  if (kind !== 'source' && kind !== 'test') return LABELS.test(preceding.at(-2) ?? '');
  return (
    !/^(?:[=!]==?|case|when)$/.test(preceding.at(-1) ?? '') &&
    !preceding.some((token) => RUNS_TEXT.test(token))
  );
}

/** In a configuration, a model or a schema, a name is read from outside the code. */
function mayRename({ kind, path }: ParsedFile): boolean {
  return (
    (kind === 'source' || kind === 'test') &&
    !pathAreas(path).some((area) => area === 'model' || area === 'schema')
  );
}

/** The tokens that matter. Formatters add and remove semicolons and trailing commas. */
function tokensOf(lines: readonly Line[], { syntax, kind }: ParsedFile): string[] {
  const all: string[] = [];
  for (const { tokens, indent, code, text } of lines) {
    const startsStatement =
      syntax.indented && code && !/^[([{,\\]$/.test(all.at(-1) ?? '') && !/^(?:[)\]}.+]|and |or )/.test(code);
    if (startsStatement) all.push(text.slice(0, indent));
    // The end of a line ends a `return`, and a space in a selector means "inside".
    if (all[all.length - 1] === 'return' && code) all.push('\n');
    if (kind === 'style' && code.includes('{'))
      all.push(String(code.split('{')[0]?.match(/[\w\]] +[.#:[]/g)?.length));
    for (const token of tokens) {
      if (all[all.length - 1] === ',' && (token === ')' || token === ']' || token === '}')) all.pop();
      all.push(token);
    }
    if (tokens[tokens.length - 1] === ';') all.pop();
  }
  return all;
}

/** Names that the added lines introduce. Only those can be the new name of something. */
function declaredNames(files: readonly ParsedFile[]): Set<string> {
  const names = new Set<string>();
  for (const line of files.flatMap(({ added }) => added)) {
    const { tokens } = line;
    const defined = definedName(line);
    tokens.forEach((token, index) => {
      const previous = index ? (tokens[index - 1] ?? '') : '';
      const next = tokens[index + 1];
      const isParameter = defined && /^[(,]$/.test(previous);
      // A constant in capitals is often a setting that something else reads by its name.
      const isAssigned = next === ':=' || (index === 0 && next === '=' && /[a-z]/.test(token));
      if (token === defined || isParameter || isAssigned || DECLARES.has(previous)) names.add(token);
    });
  }
  return names;
}

/** Markup without the words between its tags. */
function skeletonOf(lines: readonly Line[]): string {
  const text = lines.map(({ code }) => code).join(' ');
  return text.replace(/(?<![-=])>[^<>{}@$%=;()]*(?=<|$)/g, '>').replace(/\s+/g, '');
}

const setOf = oncePer((tokens: string[]) => new Set(tokens));
const commentsOf = (lines: Line[]) =>
  lines
    .map(({ comment }) => comment)
    .join('')
    .replace(/\s+/g, '');

function isSameText({ removed, added }: ParsedFile): boolean {
  const squeezed = (lines: Line[]) => lines.map(({ text }) => text.replace(/\s+/g, '')).join('');
  return squeezed(removed) === squeezed(added);
}

/** Tells how deep each file's edit goes. A rename must be the same in all files, and leave no use behind. */
export function depthReader(files: readonly ParsedFile[], change: Change): (file: ParsedFile) => Edit {
  const renames = new Map<string, string>();
  let declared: Set<string> | undefined;

  const isRename = (from: string, to: string, before: string[], after: string[]) => {
    if (!isName(from) || !isName(to) || (renames.get(from) ?? to) !== to) return false;
    if (change.added.tokens.has(from) || setOf(after).has(from) || setOf(before).has(to)) return false;
    renames.set(from, to);
    return (declared ??= declaredNames(files)).has(to);
  };

  return (file) => {
    if (file.opaque || file.status === 'added' || file.status === 'deleted') return 'code';
    if (file.oldPath && (file.kind !== 'source' || pathKind(file.oldPath) !== 'source')) return 'code';
    if (!file.lexed || instructsAgents(file.path)) return isSameText(file) ? 'formatting' : 'code';
    const found = new Set<Edit>(file.oldPath ? ['rename'] : []);
    for (const hunk of file.hunks) {
      const [before, after] = [tokensOf(hunk.before, file), tokensOf(hunk.after, file)];
      if (before.length === after.length && before.every((token, index) => token === after[index])) continue;
      found.add('wording');
      const hasTags = file.syntax.markup || /\.([jt]sx|vue|svelte)$/.test(file.path);
      if (hasTags && !/\.(xml|csproj)$/.test(file.path) && skeletonOf(hunk.before) === skeletonOf(hunk.after))
        continue;
      if (before.length !== after.length) return 'code';

      for (const [index, from] of before.entries()) {
        const to = after[index] ?? '';
        if (from === to || isReworded(from, to, before.slice(Math.max(0, index - 4), index), file)) continue;
        if (!mayRename(file) || !isRename(from, to, before, after)) return 'code';
        found.add('rename');
      }
    }
    if (file.hunks.some(({ removed, added }) => commentsOf(removed) !== commentsOf(added)))
      found.add('comments');
    return (['rename', 'wording', 'comments'] as const).find((edit) => found.has(edit)) ?? 'formatting';
  };
}
