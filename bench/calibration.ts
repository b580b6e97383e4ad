// Does a calibration help a team that the classifier has never seen?
//   npx tsx bench/calibration.ts DATA_DIR
// Each repository plays a team. Weights are trained without it, a review learns from 100 of its labels, all
// proposals are accepted, and accuracy is measured on its other commits, over several random splits.
import fc from 'fast-check';
import { applyChanges, describeChange } from '@/lib/core/learning/change';
import { largestGroups } from '@/lib/core/learning/history';
import { propose } from '@/lib/core/learning/propose';
import { createClassifier, type Classifier } from '@/lib/core/tiers/classify';
import type { Example } from '@/lib/core/tiers/example';
import { DEFAULT_RULES, type RuleSet } from '@/lib/core/tiers/rule-set';
import { train } from '@/lib/core/tiers/training/train';
import { clonesFolder, readCommits, readRequests } from '@/scripts/examples';

const LABELS = 100;
const SPLITS = 20;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (value: number) => `${(value * 100).toFixed(2)}%`;

function calibrate(classify: Classifier, commits: Example[]) {
  const tasks = commits
    .slice(0, LABELS)
    .map((commit, index) => ({ ...commit, id: String(index), rightTier: commit.tier }));
  const changes = propose({ rules: DEFAULT_RULES, classify, tasks }).map(({ change }) => change);
  const accuracy = (rules: RuleSet) =>
    mean(commits.slice(LABELS).map((commit) => Number(classify(commit, rules).tier === commit.tier)));
  return { changes, before: accuracy(DEFAULT_RULES), after: accuracy(applyChanges(DEFAULT_RULES, changes)) };
}

/** With 35 verdicts agreed to, is a word planted in five overrides learned alone, and are five random ones ignored? */
function overrideFive(classify: Classifier, commits: Example[]) {
  const ordinary = commits.filter((commit) => classify(commit).tier === 'STANDARD').slice(0, 5);
  const agreed = commits.filter((commit) => !ordinary.includes(commit)).slice(0, 35);
  const learned = (suffix: string) => {
    const tasks = [
      ...ordinary.map((commit) => ({ ...commit, text: commit.text + suffix, rightTier: 'STRICT' as const })),
      ...agreed.map((commit) => ({ ...commit, rightTier: classify(commit).tier })),
    ].map((task, index) => ({ ...task, id: String(index) }));
    return propose({ rules: DEFAULT_RULES, classify, tasks }).map(({ change }) => describeChange(change));
  };
  const planted = describeChange({ kind: 'add_keyword', keyword: 'quillon', tier: 'STRICT' });
  return { found: learned(' in quillon').join() === planted, falseAlarm: learned('').length > 0 };
}

const examples = [
  ...(await readRequests()),
  ...readCommits(clonesFolder('npx tsx bench/calibration.ts CLONES')),
];

const teams = largestGroups(examples, ({ repo }) => repo).flatMap(([repo, commits]) => {
  if (!repo || commits.length <= LABELS) return [];
  const classify = createClassifier(train(examples.filter((example) => example.repo !== repo)));
  const shuffles = fc.sample(fc.shuffledSubarray(commits, { minLength: commits.length }), {
    seed: 1,
    numRuns: SPLITS,
  });
  const runs = shuffles.map((shuffled) => calibrate(classify, shuffled));
  const [before, after] = [mean(runs.map((run) => run.before)), mean(runs.map((run) => run.after))];
  console.log(`${repo.padEnd(28)} ${percent(before)} -> ${percent(after)}`);
  for (const [change, times] of largestGroups(
    runs.flatMap((run) => run.changes),
    describeChange,
  )) {
    console.log(`    ${change}, in ${times.length} of ${SPLITS} splits`);
  }
  return [{ before, after, trials: shuffles.map((shuffled) => overrideFive(classify, shuffled)) }];
});

const [before, after] = [mean(teams.map((team) => team.before)), mean(teams.map((team) => team.after))];
console.log(`${'mean'.padEnd(28)} ${percent(before)} -> ${percent(after)}`);
const trials = teams.flatMap((team) => team.trials);
console.log(
  `A planted word, and nothing else, learned: ${trials.filter((trial) => trial.found).length} of ${trials.length}`,
);
console.log(
  `A proposal from random overrides: ${trials.filter((trial) => trial.falseAlarm).length} of ${trials.length}`,
);
if (after < before) process.exitCode = 1;
