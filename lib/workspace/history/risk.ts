import { FOLLOW_UP_MS, isCode } from '@/lib/core/history/files';
import { saysFix } from '@/lib/core/history/messages';
import { assessRisk, factsOf, type Likelihood, type RiskInput } from '@/lib/core/history/risk';
import { parseDiff } from '@/lib/core/tiers/diff/parse';
import { tryGit } from '../git';

const MOST_PATHS = 200;

/** The risk of a change that starts from `base`, with its files' past as this clone has it. */
export async function riskOfChange(
  root: string,
  base: string | null,
  files: RiskInput['files'],
): Promise<Likelihood> {
  const paths = files
    .map(({ path }) => path)
    .filter(isCode)
    .slice(0, MOST_PATHS);
  const since = new Date(Date.now() - FOLLOW_UP_MS).toISOString();
  const options = [
    '--no-merges',
    '--full-history',
    '--no-renames',
    '--no-follow',
    '--name-only',
    '--format=%x00%s',
    `--since=${since}`,
  ];
  const log =
    base &&
    paths.length > 0 &&
    (await tryGit(root, ['--literal-pathspecs', 'log', ...options, base, '--', ...paths]));

  const earlierFixes = new Map<string, number>();
  for (const entry of (log || '').split('\0')) {
    const [subject = '', ...fixed] = entry.split('\n');
    if (saysFix(subject)) for (const path of fixed) earlierFixes.set(path, (earlierFixes.get(path) ?? 0) + 1);
  }
  return assessRisk(factsOf({ files, earlierFixes }));
}

export function riskOfDiff(root: string, base: string | null, diff: string): Promise<Likelihood> {
  return riskOfChange(
    root,
    base,
    parseDiff(diff).map(({ path, added }) => ({ path, added: added.length })),
  );
}
