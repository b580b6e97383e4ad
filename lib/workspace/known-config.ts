import { readFileSync } from 'node:fs';
import { version } from '@/package.json';
import { DEFAULT_CONFIG, findConfigFile, readConfig, type Config } from './config';
import { findRepository } from './repository';
import { readState, statePath, writeState } from './state';

interface Parsed {
  /** The release that parsed it, and the file's bytes. */
  key: string;
  config: Config;
}

/** Raise it when the same file comes to mean something else. */
const CONFIG_FORMAT = 2;

function cacheFor(file: string, start?: string) {
  const repository = findRepository(start);
  const key = `${version} ${CONFIG_FORMAT}\n${readFileSync(file, 'latin1')}`;
  return repository && { file: statePath(repository, 'parsed-config.json'), key };
}

/** The working tree's settings if they can be had without the YAML parser, which takes longer to load than Node does. */
export function knownConfig(start?: string): Config | null {
  const file = findConfigFile(start);
  if (!file) return DEFAULT_CONFIG;
  const cache = cacheFor(file, start);
  const parsed = cache && readState<Parsed>(cache.file);
  return parsed && parsed.key === cache.key ? parsed.config : null;
}

/** Reads the settings, and keeps them for `knownConfig` until the file changes. */
export async function learnConfig(start?: string): Promise<Config> {
  const file = findConfigFile(start);
  const cache = file && cacheFor(file, start);
  const config = await readConfig(start);
  try {
    if (cache) writeState(cache.file, { key: cache.key, config } satisfies Parsed);
  } catch {
    // A read-only checkout is only slower.
  }
  return config;
}
