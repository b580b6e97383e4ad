import { pathKind } from '../tiers/paths';

/** Past this many the command line may grow too long, so the whole suite runs. */
const MAX_ARGUMENTS = 500;

/** "limits" for `src/limits.ts`, `tests/limits.test.ts`, `test_limits.py` and `LimitsTest.java`. */
export function subjectOf(path: string): string {
  const name = (path.split('/').at(-1) ?? '').split('.')[0] ?? '';
  return name.replace(/^test_|[_-](?:test|spec)$|(?:Tests?|Spec)$/, '').toLowerCase();
}

/** The changed tests, and those that are named after a changed file or lie in a folder that is. */
function affectedTests(changed: readonly string[], all: readonly string[]): string[] {
  const isTest = (path: string) => pathKind(path) === 'test';
  const subjects = new Set(changed.filter((path) => !isTest(path)).map(subjectOf));
  const related = all.filter(
    (path) => (subjects.has(subjectOf(path)) || subjects.has(path.split('/').at(-2) ?? '')) && isTest(path),
  );
  return [...new Set([...changed.filter(isTest), ...related])];
}

/** Replaces the words `{paths}` and `{tests}` with one argument for each path. */
export function withAffectedPaths(
  command: readonly string[],
  changed: readonly string[],
  all: readonly string[],
) {
  const asArguments = (paths: readonly string[]) =>
    paths.length > MAX_ARGUMENTS ? [] : paths.map((path) => (/^[-+@]/.test(path) ? `./${path}` : path));
  return command.flatMap((word) => {
    if (word === '{paths}') return asArguments(changed.filter((path) => pathKind(path) !== 'docs'));
    return word === '{tests}' ? asArguments(affectedTests(changed, all)) : [word];
  });
}
