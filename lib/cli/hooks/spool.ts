import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { InputOf } from '@/lib/contracts/contract';
import type { attachTask } from '@/lib/contracts/tasks/tasks';
import { DAY } from '@/lib/core/time';
import type { Report } from '@/lib/core/verification/report';
import type { Slot } from '@/lib/workspace/conversation';
import type { Repository } from '@/lib/workspace/repository';
import { readState, statePath, writeState } from '@/lib/workspace/state';

/** What a hook has to tell the server. Hooks never wait for the network: they leave it here. */
export type Message = { slot: Slot } & (
  | { kind: 'prompt'; taskId?: string; request: InputOf<typeof attachTask> }
  | { kind: 'checks'; report: Report; ends?: boolean }
  | { kind: 'commits'; taskId: string; commits: string[] }
);

const KEPT_MS = 14 * DAY;

const folderOf = (repository: Repository) => statePath(repository, 'spool');
const fileOf = (repository: Repository, key: string) => join(folderOf(repository), `${key}.json`);

let lastTime = 0;

/** Not from node:crypto, which is slow to load. It only has to differ from its neighbours. */
export function randomSuffix(): string {
  return Math.random().toString(36).slice(2, 8);
}

export function spool(repository: Repository, url: string, message: Message): void {
  lastTime = Math.max(lastTime + 1, Date.now());
  writeState(fileOf(repository, `${lastTime}-${process.pid}-${randomSuffix()}`), { url, message });
}

/** What waits for the server at `url`, oldest first. `key` is its idempotency key. */
export function readSpool(repository: Repository, url: string): { key: string; message: Message }[] {
  return spoolKeys(repository).flatMap((key) => {
    const entry = readState<{ url: string; message: Message }>(fileOf(repository, key));
    if (entry && Date.now() - parseInt(key, 10) < KEPT_MS) {
      return entry.url === url ? { key, message: entry.message } : [];
    }
    unspool(repository, key);
    return [];
  });
}

export function spoolKeys(repository: Repository): string[] {
  const names = existsSync(folderOf(repository)) ? readdirSync(folderOf(repository)) : [];
  return names.flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []).sort();
}

export function unspool(repository: Repository, key: string): void {
  rmSync(fileOf(repository, key), { force: true });
}
