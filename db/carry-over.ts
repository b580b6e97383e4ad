import type { Connection } from './sqlite';

/** Sets a column that ends a record, where the replaced database has ended the same record since. */
const keepEnded = (table: string, column: string, sameRecord: string[]) => `
  update main.${table} as restored set ${column} = later.${column} from replaced.${table} as later
  where later.${column} is not null and ${sameRecord.map((name) => `later.${name} = restored.${name}`).join(' and ')}`;

const inBoth = 'in (select id from main.users intersect select id from replaced.users)';

const keepCredentials = (table: string) => `
  delete from main.${table} where user_id ${inBoth};
  insert into main.${table} select * from replaced.${table} where user_id ${inBoth}`;

const STEPS = [
  // Links, commits and webhook receivers know the ids issued since the backup.
  `insert into main.sqlite_sequence
   select name, 0 from replaced.sqlite_sequence where name not in (select name from main.sqlite_sequence)`,
  `update main.sqlite_sequence as restored set seq = later.seq from replaced.sqlite_sequence as later
   where later.name = restored.name and later.seq > restored.seq`,

  keepEnded('tokens', 'revoked_at', ['hash']),
  keepEnded('guest_links', 'revoked_at', ['hash']),
  keepEnded('guests', 'revoked_at', ['number', 'created_at']),
  keepEnded('invitations', 'closed_at', ['hash']),
  keepEnded('members', 'deactivated_at', ['number', 'user_id']),
  'delete from main.sessions where id not in (select id from replaced.sessions)',
  keepCredentials('accounts'),
  keepCredentials('two_factors'),
  `update main.users as restored set two_factor_enabled = later.two_factor_enabled from replaced.users as later
   where later.id = restored.id`,
  'delete from main.account_links',

  `update main.deliveries as restored set status = 'sent' from replaced.deliveries as later
   where later.status = 'sent' and later.number = restored.number and later.created_at = restored.created_at`,
];

/** Brings into a restored database what must not go back in time: ids, revocations, passwords and sent mail. */
export function carryOver(restored: Connection, replacedFile: string): void {
  restored.prepare('attach ? as replaced').run(replacedFile);
  restored.transaction(() => STEPS.forEach((step) => restored.exec(step)))();
  restored.exec('detach replaced');
}
