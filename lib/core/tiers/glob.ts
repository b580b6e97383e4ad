import { expandBraces, globMatcher } from '../glob';
import { memoize } from '../memoize';

/** The path's folders and file name, in lower case, whichever slash it uses. */
export function pathSegments(path: string): string[] {
  return path
    .toLowerCase()
    .split(/[\\/]/)
    .filter((segment) => segment && segment !== '.');
}

/** Each path is held against every critical path in turn. */
const segmentsOf = memoize(pathSegments);

/** A critical path counts at any depth unless it starts with a slash, in any case, and covers all that lies under it. */
export function criticalPathMatcher(glob: string): (path: string) => boolean {
  const choices = expandBraces(glob.toLowerCase().replaceAll('\\', '/'));
  const tests = choices.map((choice) => globMatcher(`${choice.startsWith('/') ? '' : '**/'}${choice}/**`));
  return (path) => tests.some((matches) => matches(segmentsOf(path)));
}
