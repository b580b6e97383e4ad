import { splitWords } from '../language/tokens';
import { criticalPathMatcher } from '../tiers/glob';
import { keywordFinder } from '../tiers/team-rules';
import { applyChanges, type Change } from './change';
import { exampleOf, type PastTask } from './history';
import type { Judge } from './suggest';

const EXAMPLES = 3;

/** What each keyword and path that is added, moved or dropped matches among past tasks. */
export function previewChanges(
  { rules, classify }: Judge,
  changes: readonly Change[],
  tasks: readonly PastTask[],
) {
  const read = tasks.map((task) => ({ task, words: splitWords(task.text) }));
  const matching = (change: Change): PastTask[] | undefined => {
    if ('glob' in change) {
      const matches = criticalPathMatcher(change.glob);
      return tasks.filter(({ paths = [] }) => paths.some((path) => matches(path)));
    }
    if (!('keyword' in change)) return undefined;
    const find = keywordFinder([[change.keyword, true]]);
    return read.filter(({ task, words }) => find(task.text, words).length > 0).map(({ task }) => task);
  };

  return changes.flatMap((change) => {
    const changed = applyChanges(rules, [change]);
    const examples = matching(change)?.map((task) =>
      exampleOf(task, classify(task, rules).tier, classify(task, changed).tier),
    );
    if (!examples) return [];
    const moved = examples.filter(({ from, to }) => from !== to);
    return {
      change,
      matches: examples.length,
      changed: moved.length,
      examples: (moved.length ? moved : examples).slice(0, EXAMPLES),
    };
  });
}
