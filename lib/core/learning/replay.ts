import { criticalPathMatcher } from '../tiers/glob';
import { memoize } from '../memoize';
import type { ClassifierInput } from '../tiers/verdict';
import { splitWords } from '../language/tokens';
import { applyChanges, type Change } from './change';
import { exampleOf, type PastTask } from './history';
import { emptyReplay, losesStrict, type ReplayResult } from './replay-result';
import type { Judge } from './suggest';
import { partIdentifiers } from './terms';

export interface ReplayedTask extends PastTask {
  /** Recent, and no part of the evidence for the changes. */
  isRecent: boolean;
}

/** A quick test that no task which the changes affect can fail. It spares most tasks the classifier. */
function mayAffect(changes: readonly Change[]): (task: ClassifierInput) => boolean {
  const stemsOf = (text: string) => splitWords(text).map(({ stem }) => stem);
  const globs = changes.flatMap((change) => ('glob' in change ? criticalPathMatcher(change.glob) : []));
  const keywords = changes.flatMap((change) => ('keyword' in change ? [stemsOf(change.keyword)] : []));
  if (globs.length + keywords.length < changes.length) return () => true;
  const isUnderGlob = memoize((path) => globs.some((matches) => matches(path)));
  const drops = changes.some(({ kind }) => kind === 'drop_keyword');

  return ({ text, paths = [] }) => {
    if (paths.some((path) => isUnderGlob(path))) return true;
    if (keywords.length === 0) return false;
    // A dropped word also stops counting in paths.
    const written = drops ? [text, ...paths].join(' ') : text;
    const parted = partIdentifiers(written);
    if (parted === written) {
      const stems = new Set(stemsOf(written));
      return keywords.some((keyword) => keyword.every((stem) => stems.has(stem)));
    }
    // The classifier reads an identifier by its parts unless a keyword names it, so one word of a phrase matters.
    const stems = new Set(stemsOf(`${written} ${parted}`));
    return keywords.some((keyword) => keyword.some((stem) => stems.has(stem)));
  };
}

/** Gives a function that classifies past tasks under the current rules and the changed ones, and counts the differences. */
export function createReplay({ rules, classify }: Judge, changes: readonly Change[]) {
  const changedRules = applyChanges(rules, changes);
  const affects = mayAffect(changes);

  function add(result: ReplayResult, task: ReplayedTask): ReplayResult {
    const tallies = task.isRecent ? [result.all, result.recent] : [result.all];
    for (const tally of tallies) tally.tasks++;
    const { rightTier } = task;
    const isAffected = affects(task);
    if (!isAffected && !rightTier) return result;

    const before = classify(task, rules);
    const after = isAffected ? classify(task, changedRules) : before;
    const changed = before.tier !== after.tier;
    if (changed) result.changes.push({ ...exampleOf(task, before.tier, after.tier), rightTier });
    for (const tally of tallies) {
      tally.changed += Number(changed);
      tally.judged += Number(rightTier !== null);
      tally.rightBefore += Number(before.tier === rightTier);
      tally.rightAfter += Number(after.tier === rightTier);
      tally.lostStrict += Number(changed && losesStrict({ from: before.tier, rightTier }));
      tally.confirmationsAdded += Number(after.requiresConfirmation) - Number(before.requiresConfirmation);
    }
    return result;
  }

  return (tasks: readonly ReplayedTask[]) => tasks.reduce(add, emptyReplay());
}
