import { createRequire } from 'node:module';
import type BetterSqlite from 'better-sqlite3';
import { Problem } from '@/lib/core/problem';

// Version 13 carries its binaries, so it needs neither a compiler nor the install script that npm 12 blocks.
// It crashes Node 20, which therefore keeps version 12.
const PACKAGE = parseInt(process.versions.node) >= 22 ? 'better-sqlite3-13' : 'better-sqlite3';

const REMEDY = {
  'better-sqlite3':
    'On Node 20 it is compiled by an install script, which needs Python 3, make and a C++ compiler. Use Node 22 or later, or run `npm rebuild better-sqlite3`.',
  'better-sqlite3-13': 'Install Plumbline again with this version of Node, and without --omit=optional.',
};

function loadDriver(): typeof BetterSqlite {
  try {
    const driver = createRequire(import.meta.url)(PACKAGE) as typeof BetterSqlite;
    new driver(':memory:').close();
    return driver;
  } catch {
    throw new Problem(
      'unavailable',
      `SQLite is not installed for Node ${process.versions.node}. ${REMEDY[PACKAGE]}`,
    );
  }
}

export const Sqlite = loadDriver();

export type Connection = BetterSqlite.Database;
