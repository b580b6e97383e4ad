import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_FILE, DEFAULT_CONFIG, type Config } from '@/lib/core/config';
import { foldersUpFrom } from './repository';

export { CONFIG_FILE, DEFAULT_CONFIG, type Config };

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
    import('@/lib/core/config-schema'),
    import('@/lib/core/decode'),
  ]);
  return parseConfig(decodeText(bytes), name);
}
