import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lt } from 'drizzle-orm';
import { backUp } from '@/db/backup';
import { accountLinks, idempotencyKeys, sessions, verifications } from '@/db/schema';
import { after, DAY, utcDay } from '@/lib/core/time';
import type { App } from '@/lib/platform/context';
import { dataPaths, keepNewest } from '@/lib/platform/data-folder';
import { announce } from '@/lib/platform/listeners';
import { rotateLog } from '@/lib/platform/log';

const DAILY_BACKUPS_KEPT = 7;
const IDEMPOTENCY_KEYS_KEPT = 30 * DAY;

async function backUpAs(app: App, name: string): Promise<void> {
  const { database, backups } = dataPaths(app.config.dataFolder);
  await backUp(database, join(backups, name));
  announce(app, { type: 'backup.completed', subjectId: null, title: `Backed up to ${name}` });
}

export async function backUpDaily(app: App): Promise<void> {
  await backUpAs(app, `daily-${utcDay(app.clock())}.db`);
  keepNewest(dataPaths(app.config.dataFolder).backups, 'daily-', DAILY_BACKUPS_KEPT);
}

/** A backup that someone asked for replaces no other, and stays until they remove it. */
export const backUpOnRequest = (app: App) => backUpAs(app, `manual-${app.clock().replace(/[:.]/g, '-')}.db`);

export function listBackups({ config }: App) {
  const { backups } = dataPaths(config.dataFolder);
  const names = statSync(backups, { throwIfNoEntry: false }) ? readdirSync(backups) : [];
  return names
    .filter((name) => name.endsWith('.db'))
    .map((name) => {
      const { size, mtime } = statSync(join(backups, name));
      return { name, bytes: size, createdAt: mtime.toISOString() };
    })
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

/** Frees what has expired. It deletes none of a team's records. */
export async function cleanUp({ db, config, clock }: App): Promise<void> {
  const now = clock();
  await rotateLog(config, now);
  db.delete(sessions)
    .where(lt(sessions.expiresAt, new Date(now)))
    .run();
  db.delete(verifications)
    .where(lt(verifications.expiresAt, new Date(now)))
    .run();
  db.delete(accountLinks).where(lt(accountLinks.expiresAt, now)).run();
  db.delete(idempotencyKeys)
    .where(lt(idempotencyKeys.createdAt, after(now, -IDEMPOTENCY_KEYS_KEPT)))
    .run();
  db.$client.pragma('wal_checkpoint(TRUNCATE)');
  db.$client.pragma('optimize');
}
