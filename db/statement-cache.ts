import type { Connection } from './sqlite';

const MOST_STATEMENTS = 1000;

/** Drizzle prepares every query anew, and compiling a write with its triggers costs more than running it. */
export function reuseStatements(client: Connection): void {
  const prepare = client.prepare.bind(client);
  const statements = new Map<string, ReturnType<typeof prepare>>();

  client.prepare = ((source: string) => {
    const known = statements.get(source);
    // A statement remembers how it last returned rows; each caller must find it as if new.
    if (known && !known.busy) return known.reader ? known.raw(false).pluck(false) : known;
    if (statements.size >= MOST_STATEMENTS) statements.clear();
    const statement = prepare(source);
    statements.set(source, statement);
    return statement;
  }) as typeof client.prepare;
}
