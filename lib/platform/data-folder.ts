import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Where each thing lives in the data folder. */
export function dataPaths(dataFolder: string) {
  return {
    database: join(dataFolder, 'plumbline.db'),
    backups: join(dataFolder, 'backups'),
    logs: join(dataFolder, 'logs'),
    cookieKey: join(dataFolder, 'cookie.key'),
    encryptionKey: join(dataFolder, 'encryption.key'),
  };
}

/** Of the files whose names are this prefix and a date, removes all but the newest few. */
export function keepNewest(folder: string, prefix: string, count: number): void {
  const dated = readdirSync(folder).filter((name) => name.startsWith(prefix));
  for (const name of dated.sort().slice(0, -count)) rmSync(join(folder, name));
}
