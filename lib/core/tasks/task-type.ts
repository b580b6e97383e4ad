import type { Tier } from '../tiers/tier';
import { stem } from '../language/stem';
import { splitWords } from '../language/tokens';

/** The story types, and three more for work that seldom has a story. */
export const TASK_TYPES = [
  'feature',
  'bug',
  'enhancement',
  'refactoring',
  'research',
  'docs',
  'test',
  'chore',
] as const;

export type TaskType = (typeof TASK_TYPES)[number];

/** Commit prefixes and main verbs. */
const WORDS: Record<TaskType, string> = {
  feature: 'feat feature add create implement build introduce write support allow enable develop',
  bug: 'fix bug bugfix hotfix repair resolve correct prevent patch handle revert',
  enhancement: 'perf improve update change adjust optimize speed make increase reduce tweak modify use',
  refactoring: 'refactor rename move extract simplify restructure clean cleanup split replace migrate',
  research: 'what how why where explain investigate explore analyze review plan spike compare',
  docs: 'doc docs document readme',
  test: 'test spec',
  chore: 'chore ci deps bump upgrade release remove delete drop style lint format',
};

const TYPE_BY_STEM = new Map(
  TASK_TYPES.flatMap((type) => WORDS[type].split(' ').map((word) => [stem(word), type] as const)),
);

/** The main verb comes early, after at most a scope, a ticket key or a "please". */
const OPENING_LENGTH = 60;

/** The type that a commit prefix or the main verb names, if there is one. */
export function statedType(text: string): TaskType | null {
  // As a prefix, "build" means the build system; as a verb, a feature.
  if (/^build[(!:]/i.test(text)) return 'chore';
  for (const word of splitWords(text.slice(0, OPENING_LENGTH))) {
    const type = TYPE_BY_STEM.get(word.stem);
    if (type) return type;
  }
  return null;
}

export function taskTypeOf(text: string, tier: Tier): TaskType {
  return statedType(text) ?? (tier === 'EXEMPT' ? 'research' : 'enhancement');
}
