import { pathAreas } from '../paths';
import type { Verdict } from '../verdict';
import { keywordKey } from '../../language/tokens';
import { namedFiles } from './named-files';

const COMPLEX_WORDS = 40;
const MOST_FILES = 2;

const mentions = (words: string[], wanted: string) =>
  keywordKey(wanted)
    .split(' ')
    .some((stem) => words.includes(stem));

/** Why a prompt that nobody sent to Plumbline deserves a task, or null if it does not. */
export function reasonToSuggestTask(text: string, verdict: Verdict): string | null {
  if (verdict.tier === 'EXEMPT') return null;
  const files = namedFiles(text);
  const folders = text.split(/\s+/).filter((word) => word.includes('/'));
  const words = keywordKey(text).split(' ');

  if ([...files, ...folders].some((path) => pathAreas(path).includes('security'))) {
    return 'It names a security path.';
  }
  if (files.length > MOST_FILES) return `It names ${files.length} files.`;
  if (verdict.tier === 'LIGHT') return null;
  if (mentions(words, 'refactor restructure')) return 'It asks for a refactor.';
  if (mentions(words, 'test spec') && mentions(words, 'fix repair failing broken flaky')) {
    return 'It asks for tests to be repaired.';
  }
  return verdict.tier === 'STRICT' || words.length >= COMPLEX_WORDS ? 'It is a complex code change.' : null;
}
