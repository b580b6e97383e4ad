import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@/e2e/support/processes';
import { httpCaller } from '@/lib/client/http';
import { callerFor } from '@/lib/operations/executor';
import { openApp } from '@/lib/operations/open-app';
import { addToken, addUser } from '@/lib/operations/teams';
import { readConfig } from '@/lib/platform/config';
import { peakMegabytes } from './timing';

const OWNER = { email: 'lead@example.test', team: 'bench' };

/** A data folder with one team. The benchmark fills it in process, and times a real server on it. */
export function benchInstallation() {
  const folder = mkdtempSync(join(tmpdir(), 'plumbline-bench-'));
  const app = openApp(readConfig({ PLUMBLINE_DATA: folder }));
  const sqlite = app.db.$client;
  sqlite.pragma('synchronous = OFF');
  sqlite.pragma('cache_size = -1000000');
  addUser(app, { ...OWNER, name: 'Lead', role: 'owner', passwordHash: null });
  const token = addToken(app, { ...OWNER, kind: 'personal' });

  return {
    sqlite,
    call: callerFor(app, { token }),

    async serve() {
      sqlite.pragma('wal_checkpoint(truncate)');
      const { url, pid, stop } = await startServer(folder);
      const peakMemoryMb = () => peakMegabytes(`/proc/${pid}/status`);
      return { url, token, stop, peakMemoryMb, call: httpCaller({ url, token }) };
    },

    remove() {
      sqlite.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type BenchInstallation = ReturnType<typeof benchInstallation>;
export type BenchServer = Awaited<ReturnType<BenchInstallation['serve']>>;
