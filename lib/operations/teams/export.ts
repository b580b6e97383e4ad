import { getTableColumns, getTableName, sql } from 'drizzle-orm';
import { formatVersion } from '@/db/migrate';
import { idempotencyKeys, members, webhooks } from '@/db/schema';
import { TEAM_TABLES, type TeamTable } from '@/db/team-tables';
import { exportTeam } from '@/lib/contracts/teams/teams';
import { openSnapshot } from '@/db/open';
import { utcDay } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { isEncryptedColumn } from '@/lib/platform/encryption';
import { teamMembers } from '@/lib/platform/members';
import { operation } from '../operation';

const ROWS_AT_ONCE = 500;

// Members are written with their names; the other two hold secrets and no record of the team's work.
const SPECIAL: TeamTable[] = [members, webhooks, idempotencyKeys];

function* rowsOf(context: Context, table: TeamTable): Generator<string> {
  const columns = Object.fromEntries(
    Object.entries(getTableColumns(table)).filter(([name]) => name !== 'hash' && !isEncryptedColumn(name)),
  );
  for (let last = 0, separator = ''; ; separator = ',') {
    const rows = context.db
      .select({ position: sql<number>`rowid`, row: columns })
      .from(table)
      // The plus keeps SQLite walking in row order, where a team index would make it sort for every piece.
      .where(sql`rowid > ${last} and +${table.teamId} = ${context.team.id}`)
      .orderBy(sql`rowid`)
      .limit(ROWS_AT_ONCE)
      .all();
    const final = rows.at(-1);
    if (!final) return;
    yield separator + rows.map(({ row }) => `\n${JSON.stringify(row)}`).join(',');
    last = final.position;
  }
}

/** Written in pieces from one snapshot, so that it is consistent and never holds up other requests. */
function* piecesOf(live: Context): Generator<string> {
  const db = openSnapshot(live.db);
  const context = { ...live, db };
  try {
    const head = { formatVersion: formatVersion(db.$client), exportedAt: context.now, team: context.team };
    yield JSON.stringify({ ...head, members: teamMembers(context) }).slice(0, -1);
    for (const table of TEAM_TABLES.filter((table) => !SPECIAL.includes(table))) {
      yield `,\n"${getTableName(table).replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())}":[`;
      yield* rowsOf(context, table);
      yield ']';
    }
    yield '}\n';
  } finally {
    db.$client.close();
  }
}

export const exportOperation = operation(exportTeam, (context) => ({
  filename: `${context.team.slug}-${utcDay(context.now)}.json`,
  mediaType: 'application/json',
  content: piecesOf(context),
}));
