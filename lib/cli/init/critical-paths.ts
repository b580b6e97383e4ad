import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@/lib/core/decode';
import { suggestCriticalPaths, type CriticalPathSuggestion } from '@/lib/core/tiers/suggest-critical-paths';
import { readConfig } from '@/lib/workspace/config';
import { writeConfig } from '@/lib/workspace/config-writer';
import { tryGit } from '@/lib/workspace/git';

/** Where GitHub, GitLab and Gitea look, in that order. */
const CODE_OWNERS = [
  '.github/CODEOWNERS',
  'CODEOWNERS',
  'docs/CODEOWNERS',
  '.gitlab/CODEOWNERS',
  '.gitea/CODEOWNERS',
];

/** Those that plumbline.yaml does not have yet. */
export async function findCriticalPaths(root: string): Promise<CriticalPathSuggestion[]> {
  const listing = await tryGit(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const file = CODE_OWNERS.map((path) => join(root, path)).find((path) => existsSync(path));
  const known = (await readConfig(root).catch(() => null))?.rules?.criticalPaths ?? [];
  return suggestCriticalPaths(listing?.split('\0') ?? [], file ? decodeText(readFileSync(file)) : '').filter(
    ({ path }) => !known.includes(path),
  );
}

export async function addCriticalPaths(root: string, suggestions: CriticalPathSuggestion[]): Promise<void> {
  const { rules } = await readConfig(root);
  const criticalPaths = [...(rules?.criticalPaths ?? []), ...suggestions.map(({ path }) => path)];
  writeConfig(root, { rules: { ...rules, criticalPaths } });
}
