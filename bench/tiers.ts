import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { classify, createClassifier } from '@/lib/core/tiers/classify';
import { withDiff } from '@/lib/core/tiers/diff/read';
import { evaluate, judge, type Judged } from '@/lib/core/tiers/evaluate';
import type { Example } from '@/lib/core/tiers/example';
import {
  clonesFolder,
  isOrdinary,
  listedCommits,
  readCommits,
  readExamples,
  readRequests,
  undoneCommits,
} from '@/scripts/examples';
import { heldOutWeights, percent, UNREAD } from './held-out';
import { keywordBaseline } from './keyword-baseline';

const clones = clonesFolder('npx tsx bench/tiers.ts CLONES [DATA_DIR]');
const folder = process.argv[3];
const [requests, commits] = [await readRequests(), readCommits(clones)];
const weightsFor = heldOutWeights([...requests, ...commits]);
const classifierFor = (example: Pick<Example, 'repo' | 'text'>) => createClassifier(weightsFor(example));

const heldOut = (examples: Example[]) =>
  examples.flatMap((example) => judge([example], classifierFor(example)));
const withoutDiffs = (examples: Example[]) => examples.map((example) => ({ ...example, changes: undefined }));
const isUnread = ({ repo = '' }: { repo?: string }) => UNREAD.includes(repo);

function report(name: string, rows: Judged[]): void {
  const { total, accuracy, recall, precision, calibrationError } = evaluate(rows);
  const shares = [accuracy, recall.STRICT, precision.STRICT].map(percent);
  console.log(`| ${[name, total, ...shares, calibrationError?.toFixed(3)].join(' | ')} |`);
}

/** Under a harmless title. */
function undone(rows: { repo?: string; commit: string }[]) {
  return undoneCommits(clones, rows).map(({ repo, diff }) => {
    const input = withDiff({ text: 'Simplify the code' }, diff);
    return {
      repo,
      lines: input.lines ?? 0,
      isStrict: classifierFor({ ...input, repo })(input).tier === 'STRICT',
    };
  });
}

function reportStrict(name: string, rows: ReturnType<typeof undone>): void {
  const strict = rows.filter(({ isStrict }) => isStrict).length;
  console.log(
    `${name}: ${strict} of ${rows.length} STRICT, ${percent(rows.length ? strict / rows.length : null)}`,
  );
}

function reportUndone(name: string, rows: ReturnType<typeof undone>): void {
  reportStrict(`${name}, unread repositories`, rows.filter(isUnread));
  reportStrict(
    `${name}, read repositories`,
    rows.filter((row) => !isUnread(row)),
  );
}

console.log(
  '| Data | Rows | Accuracy | STRICT recall | STRICT precision | Calibration error |\n|---|---|---|---|---|---|',
);
report('unread repositories, with diffs', heldOut(commits.filter(isUnread)));
report('unread repositories, without', heldOut(withoutDiffs(commits.filter(isUnread))));
report('unread repositories, keywords', judge(commits.filter(isUnread), keywordBaseline));
report('requests', heldOut(requests));

const isCloned = ({ repo }: { repo: string }) => existsSync(join(clones, repo));
const otherFixes = listedCommits(join(import.meta.dirname, '../lib/core/tiers/training/unread-fixes.tsv'));
reportStrict(
  `Fixes undone, other repositories (${otherFixes.filter((fix) => !isCloned(fix)).length} not cloned)`,
  undone(otherFixes.filter(isCloned)),
);

if (folder) {
  for (const name of ['commits', 'commits-more']) {
    const repos = new Set((await readExamples(folder, name)).map(({ repo }) => repo));
    const rows = commits.filter(({ repo }) => repos.has(repo));
    report(`${name}, with diffs`, heldOut(rows));
    report(`${name}, without`, heldOut(withoutDiffs(rows)));
  }
  for (const name of ['requests-check', 'golden'])
    report(name, judge(await readExamples(folder, name), classify));

  const fixes = undone(listedCommits(join(folder, 'protections.tsv')));
  const longest = Math.max(...fixes.map(({ lines }) => lines));
  const ordinary = undone(commits.filter(isOrdinary));
  reportUndone('Protections undone', fixes);
  reportUndone(
    'Ordinary commits undone',
    ordinary.filter(({ lines }) => lines > 0 && lines <= longest),
  );
}
