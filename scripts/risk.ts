// Measures the risk model on local clones, and with --fit first fits it to them. See docs/history.md.
// Usage: npm run risk -- [--fit] REPO...
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { openRepository } from '@/lib/cli/history/read';
import { FOLLOW_UP_MS } from '@/lib/core/history/files';
import { chanceOf, featuresOf, levelOf, RISK_LEVELS, type RiskFacts } from '@/lib/core/history/risk';
import shipped from '@/lib/core/history/risk-weights.json';
import { sumOf } from '@/lib/core/numbers';
import { readHistory } from '@/lib/workspace/history/log';
import { readOutcomes } from '@/lib/workspace/history/outcomes';

const LATEST_COMMITS = 3000;
const STEPS = 1500;
const STEP_SIZE = 0.5;

interface Row {
  facts: RiskFacts;
  /** In all files, code or not. */
  linesAdded: number;
  wasFixed: boolean;
}

/** The commits whose 90 days lie within the history. */
async function rowsOf(folder: string): Promise<Row[]> {
  const repository = openRepository(folder);
  const history = (await readHistory(repository)).slice(-LATEST_COMMITS);
  const latest = Date.parse(history.at(-1)?.committedAt ?? '') - FOLLOW_UP_MS;
  const rows = new Map<string, Row>();
  for await (const batch of readOutcomes(repository.root, history)) {
    for (const { commit, edits, facts, fixed, isSized } of batch) {
      for (const row of fixed.map((sha) => rows.get(sha))) if (row) row.wasFixed = true;
      if (!isSized || Date.parse(commit.committedAt) > latest) continue;
      rows.set(commit.sha, { facts, linesAdded: sumOf(edits, ({ added }) => added), wasFixed: false });
    }
  }
  return [...rows.values()];
}

/** Logistic regression by gradient descent. */
function fit(rows: Row[]): typeof shipped {
  const weights = { base: 0, added: 0, folders: 0, fixes: 0 };
  const names = Object.keys(weights) as (keyof typeof weights)[];
  for (let step = 0; step < STEPS; step++) {
    const slopes = rows.map(({ facts, wasFixed }) => ({
      error: Number(wasFixed) - chanceOf(facts, weights),
      ...featuresOf(facts),
    }));
    for (const name of names)
      weights[name] += (STEP_SIZE * sumOf(slopes, (slope) => slope.error * slope[name])) / rows.length;
  }
  for (const name of names) weights[name] = Number(weights[name].toFixed(3));
  return weights;
}

/** The chance that a fixed commit scores above one that was not; a tie counts half. */
function auc(rows: Row[], scoreOf: (row: Row) => number): number {
  const [fixed = [], others = []] = [true, false].map((was) =>
    rows.filter((row) => row.wasFixed === was).map(scoreOf),
  );
  const wins = sumOf(fixed, (score) => sumOf(others, (other) => (Math.sign(score - other) + 1) / 2));
  return wins / fixed.length / others.length;
}

const { values, positionals: folders } = parseArgs({
  options: { fit: { type: 'boolean' } },
  allowPositionals: true,
});
const repositories: Row[][] = [];
for (const folder of folders) repositories.push(await rowsOf(folder));

const addsCode = ({ facts }: Row) => facts.added > 0;
const weights = values.fit ? fit(repositories.flat().filter(addsCode)) : shipped;
if (values.fit) writeFileSync('lib/core/history/risk-weights.json', `${JSON.stringify(weights, null, 2)}\n`);

const riskOf = ({ facts }: Row) => chanceOf(facts, weights);
const scores = repositories.map((all) =>
  [all, all.filter(addsCode)].flatMap((rows) => [auc(rows, riskOf), auc(rows, (row) => row.linesAdded)]),
);
const means = [0, 1, 2, 3].map((column) => sumOf(scores, (row) => row[column] ?? 0) / scores.length);
console.log('AUC on all commits: risk, lines added. On those that add code: risk, lines added.');
for (const [index, row] of [...scores, means].entries())
  console.log(row.map((score) => score.toFixed(3)).join('  '), folders[index] ?? 'mean');
for (const level of RISK_LEVELS) {
  const rows = repositories.flat().filter((row) => addsCode(row) && levelOf(riskOf(row)) === level);
  const mean = (of: (row: Row) => number) => (sumOf(rows, of) / rows.length).toFixed(3);
  console.log(
    `${level}: ${rows.length} commits, predicted ${mean(riskOf)}, fixed ${mean((row) => Number(row.wasFixed))}`,
  );
}
