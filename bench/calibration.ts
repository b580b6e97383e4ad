// Does a calibration help a team that the classifier has never seen?
//   npx tsx bench/calibration.ts CLONES
// Each repository plays a team. Weights are trained without it, a review learns from 100 of its labels, all
// proposals are accepted, and errors are counted on its other commits, over several random splits.
import fc from 'fast-check';
import { applyChanges, describeChange } from '@/lib/core/learning/change';
import { largestGroups } from '@/lib/core/learning/history';
import { propose } from '@/lib/core/learning/propose';
import { seededRandom } from '@/lib/core/random';
import { weigh } from '@/lib/core/tiers/classify';
import { evaluate, judge, type Judged } from '@/lib/core/tiers/evaluate';
import type { Example } from '@/lib/core/tiers/example';
import { DEFAULT_RULES, type RuleSet } from '@/lib/core/tiers/rule-set';
import { TIERS } from '@/lib/core/tiers/tier';
import type { ClassifierInput } from '@/lib/core/tiers/verdict';
import { clonesFolder, readCommits, readRequests } from '@/scripts/examples';
import { heldOutWeights, percent } from './held-out';

const LABELS = 100;
const SPLITS = 3;

const commits = readCommits(clonesFolder('npx tsx bench/calibration.ts CLONES'));
const weightsFor = heldOutWeights([...(await readRequests()), ...commits]);
const random = seededRandom(1);

function review(rated: Example[]) {
  const weights = weightsFor(rated[0] as Example);
  const classify = (input: ClassifierInput, rules: RuleSet = DEFAULT_RULES) => weigh(input, rules, weights);
  const proposalsFrom = (examples: Example[]) => {
    const tasks = examples.map((example, index) => ({
      ...example,
      id: String(index),
      rightTier: example.tier,
    }));
    return propose({ rules: DEFAULT_RULES, classify, weigh: classify, tasks }).map(({ change }) => change);
  };
  return { classify, proposalsFrom };
}

function calibrate(shuffled: Example[]) {
  const [rated, rest] = [shuffled.slice(0, LABELS), shuffled.slice(LABELS)];
  const { classify, proposalsFrom } = review(rated);
  const rules = applyChanges(DEFAULT_RULES, proposalsFrom(rated));
  return { before: judge(rest, classify), after: judge(rest, (input) => classify(input, rules)) };
}

/** Is a word planted in five overrides learned alone, and do ratings that follow nothing propose nothing? */
function tryNoise(shuffled: Example[]) {
  const { classify, proposalsFrom } = review(shuffled);
  const agreed = shuffled.slice(0, LABELS).map((commit) => ({ ...commit, tier: classify(commit).tier }));
  const five = agreed.filter(({ tier }) => tier === 'STANDARD').slice(0, 5);
  const raise = (suffix: string) =>
    agreed.map((commit) =>
      five.includes(commit) ? { ...commit, text: commit.text + suffix, tier: 'STRICT' as const } : commit,
    );
  const atRandom = (share: number) =>
    agreed.map((commit) =>
      random() < share
        ? { ...commit, tier: TIERS[Math.floor(random() * TIERS.length)] ?? commit.tier }
        : commit,
    );
  const changesTiers = (examples: Example[]) =>
    proposalsFrom(examples).some(({ kind }) => kind !== 'set_threshold');
  return {
    'A planted word is learned': proposalsFrom(raise(' in quillon'))
      .map(describeChange)
      .includes('Add the keyword "quillon" to STRICT'),
    'A rule from five random overrides': changesTiers(raise('')),
    'A rule from 30% random ratings': changesTiers(atRandom(0.3)),
    'A rule from wholly random ratings': changesTiers(atRandom(1)),
  };
}

function report(name: string, runs: { before: Judged[]; after: Judged[] }[]): void {
  const [before, after] = [
    evaluate(runs.flatMap((run) => run.before)),
    evaluate(runs.flatMap((run) => run.after)),
  ];
  const fewer = 1 - (after.total - after.correct) / (before.total - before.correct);
  const recall = `STRICT recall ${percent(before.recall.STRICT)} -> ${percent(after.recall.STRICT)}`;
  console.log(
    `${name}: ${percent(before.accuracy)} -> ${percent(after.accuracy)}, ${percent(fewer)} fewer errors; ${recall}`,
  );
}

const splits = largestGroups(commits, ({ repo }) => repo)
  .filter(([, team]) => team.length >= 3 * LABELS)
  .flatMap(([, team]) =>
    fc.sample(fc.shuffledSubarray(team, { minLength: team.length }), { seed: 1, numRuns: SPLITS }),
  );

report('With diffs', splits.map(calibrate));
report(
  'Without diffs',
  splits.map((split) => calibrate(split.map((commit) => ({ ...commit, changes: undefined })))),
);
const trials = splits.map(tryNoise).flatMap(Object.entries);
for (const [name, results] of largestGroups(trials, ([name]) => name)) {
  console.log(`${name}: ${results.filter(([, holds]) => holds).length} of ${results.length}`);
}
