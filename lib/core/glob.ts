export const MAX_GLOB_ALTERNATIVES = 64;

type Test<T> = (subject: T) => boolean;
/** Stands for any run: of characters in a name, or of folders in a path. */
const ANY = Symbol('any');
type Pattern<T> = (Test<T> | typeof ANY)[];

/** `[id]` and `[[...slug]]` name a route's folder or file. `*.[jt]s`, `[Mm]akefile` and `[a-z]` are sets. */
const ROUTE_PARAMETER = /(?<![\w*?.])\[(?!\w-\w\])\[?(?:\.{3})?[a-z_][\w=-]{0,80}\]\]?(?![\w*?])/i;
const NAME_PART = new RegExp(`(${ROUTE_PARAMETER.source})|\\[([!^]?)([^[\\]]{1,80})\\]|.`, 'gis');

/**
 * A test for a path, given as its segments. `*`, `**`, `?`, `{a,b}`, `[a-z]`, `@(a|b)`, `?(a)` and one `!(a)` are
 * special. Other parentheses, and brackets round a route's parameter, are part of a name: `app/(shop)/[id]`.
 */
export function globMatcher(glob: string): Test<readonly string[]> {
  const patterns = (text: string) => expandBraces(text).map(pathPattern);
  const negation = /!\(([^()]*)\)/;
  const wanted = patterns(glob.replace(negation, '*'));
  const unwanted = negation.test(glob) ? patterns(glob.replace(negation, '@($1)')) : [];
  return (segments) =>
    wanted.some((pattern) => matches(pattern, segments)) &&
    !unwanted.some((pattern) => matches(pattern, segments));
}

/** "*.{js,ts}" and "*.@(js|ts)" become "*.js" and "*.ts". Stops once there are too many. */
export function expandBraces(glob: string): string[] {
  const done: string[] = [];
  const open = [
    glob
      .replace(/\{(\w)\.\.(\w)\}/g, '[$1-$2]')
      .replace(
        /([@+?*])\(([^()]*)\)/g,
        (_, mark: string, choices: string) =>
          `{${'?*'.includes(mark) ? ',' : ''}${choices.replaceAll('|', ',')}}`,
      ),
  ];
  for (let next = open.pop(); next !== undefined; next = open.pop()) {
    const braces = /\{([^{}]*)\}/.exec(next);
    if (!braces) done.push(next);
    else {
      const [before, after] = [next.slice(0, braces.index), next.slice(braces.index + braces[0].length)];
      open.push(...(braces[1] ?? '').split(',').map((choice) => before + choice + after));
    }
    if (done.length > MAX_GLOB_ALTERNATIVES) break;
  }
  return done;
}

function pathPattern(glob: string): Pattern<string> {
  const names = glob.split('/').filter((name) => name && name !== '.');
  return names.map((name) => {
    if (name === '**') return ANY;
    if (!/[*?[]/.test(name)) return (segment) => segment === name;
    const pattern = namePattern(name);
    return (segment) => segment === name || matches(pattern, segment);
  });
}

function namePattern(name: string): Pattern<string> {
  return [...name.matchAll(NAME_PART)].flatMap(([part, , negated, set]): Pattern<string> => {
    if (part === '*') return [ANY];
    if (part === '?') return [() => true];
    if (!set) return part.split('').map((wanted) => (found) => found === wanted);
    const ranges = [...set.matchAll(/(.)(?:-(.))?/g)];
    const inSet = (found: string) => ranges.some(([, from = '', to = from]) => from <= found && found <= to);
    return [(found) => inSet(found) !== Boolean(negated)];
  });
}

/** Only ever returns to the last wildcard, so no pattern can make it explode. */
function matches(pattern: Pattern<string>, subject: ArrayLike<string>): boolean {
  let [at, position, anyAt, anyPosition] = [0, 0, -1, 0];
  while (position < subject.length) {
    const wanted = pattern[at];
    if (wanted === ANY) [anyAt, anyPosition] = [at++, position];
    else if (wanted?.(subject[position] ?? '')) {
      at++;
      position++;
    } else if (anyAt < 0) return false;
    else [at, position] = [anyAt + 1, ++anyPosition];
  }
  while (pattern[at] === ANY) at++;
  return at === pattern.length;
}
