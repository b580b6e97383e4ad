import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RuleSet } from '@/lib/core/tiers/rule-set';
import { DEFAULT_VERIFY_SETTINGS, type VerifySettings } from '@/lib/core/verification/settings';
import { foldersUpFrom } from './repository';

export const CONFIG_FILE = 'plumbline.yaml';

export interface Config {
  /** Absent when the repository keeps the default rules. */
  rules?: RuleSet;
  verify: VerifySettings;
}

export const DEFAULT_CONFIG: Config = { verify: DEFAULT_VERIFY_SETTINGS };

/** The plumbline.yaml at the repository's root or, outside a repository, the nearest one above `start`. */
export function findConfigFile(start = process.cwd()): string | null {
  const folders = [...foldersUpFrom(start)];
  const root = folders.find((folder) => existsSync(join(folder, '.git')));
  const candidates = (root ? [root] : folders).map((folder) => join(folder, CONFIG_FILE));
  return candidates.find((file) => existsSync(file)) ?? null;
}

/** The working tree's settings, or the defaults. Starts no process. */
export async function readConfig(start = process.cwd()): Promise<Config> {
  const file = findConfigFile(start);
  return file ? parse(readFileSync(file), CONFIG_FILE) : DEFAULT_CONFIG;
}

/** The settings as a revision had them, so that a change cannot loosen its own checks. */
export async function readConfigAt(root: string, revision: string): Promise<Config> {
  const { readAtRevision } = await import('./git');
  const bytes = await readAtRevision(root, revision, CONFIG_FILE);
  return bytes ? parse(bytes, `${CONFIG_FILE} at ${revision.slice(0, 12)}`) : DEFAULT_CONFIG;
}

async function parse(bytes: Uint8Array, name: string): Promise<Config> {
  // Loading yaml, zod and the encoding detector takes longer than all the rest of a hook.
  const [{ parseConfig }, { decodeText }] = await Promise.all([
    import('./config-schema'),
    import('@/lib/core/decode'),
  ]);
  return parseConfig(decodeText(bytes), name);
}
