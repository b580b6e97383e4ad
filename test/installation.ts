import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { isReadOnly, type Call } from '@/lib/contracts/contract';
import type { Role, TokenKind } from '@/lib/core/people';
import { after } from '@/lib/core/time';
import { startServer } from '@/lib/http/server';
import { callerFor } from '@/lib/operations/executor';
import { openApp } from '@/lib/operations/open-app';
import { addToken, addUser } from '@/lib/operations/teams/administration';
import { teamBySlug } from '@/lib/operations/teams/membership';
import { SYSTEM } from '@/lib/platform/actor';
import { baseUrl, readConfig, type Environment } from '@/lib/platform/config';
import { withinTeam, type Context } from '@/lib/platform/context';
import { runDueJobs } from '@/lib/platform/scheduler';
import { SlowJobRunner } from '@/lib/platform/slow-jobs';
import { transact } from '@/lib/platform/transaction';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'plumbline-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real installation in a temporary folder, with a clock that moves only when told to. */
export function newInstallation(environment: Environment = {}, start = '2026-03-02T09:00:00.000Z') {
  let now = start;
  const config = readConfig({ PLUMBLINE_DATA: temporaryFolder(), PLUMBLINE_PORT: '0', ...environment });
  const app = openApp(config, () => now);
  onTestFinished(() => void app.db.$client.close());

  /** Holds every test to the rule that reading changes nothing. */
  function watched(call: Call): Call {
    const changes = () => app.db.$client.prepare('select total_changes()').pluck().get();
    return (contract, ...rest) => {
      const before = changes();
      const answer = call(contract, ...rest);
      if (isReadOnly(contract) && changes() !== before)
        throw new Error(`${contract.name} wrote to the database.`);
      return answer;
    };
  }

  function member(role: Role, name = `The ${role}`, team = 'acme') {
    const email = `${name.toLowerCase().replace(/\W+/g, '.')}@${team}.test`;
    const { id, userId } = addUser(app, { email, name, team, role, passwordHash: null });
    const token = (kind: TokenKind = 'personal') => addToken(app, { email, team, kind });
    const through = (kind: TokenKind): Call => {
      let call: Call | undefined;
      return (...request) => (call ??= callerFor(app, { token: token(kind) }))(...request);
    };
    const call = watched(callerFor(app, { userId, team }));
    return { id, name, email, token, call, agent: through('agent'), reporter: through('report') };
  }

  return {
    app,
    member,
    now: () => now,
    anonymous: callerFor(app, null),
    guest: (url: string) => callerFor(app, { token: url.slice(url.lastIndexOf('/') + 1) }),

    /** Moves the clock and runs no job, as if the server were down. */
    setTime: (instant: string) => void (now = instant),

    /** Moves the clock, then runs the jobs that fell due, slow ones too. */
    async pass(milliseconds: number) {
      now = after(now, milliseconds);
      await runDueJobs(app);
      await new SlowJobRunner(app).drain();
    },

    /** Runs code that needs a context, as the system, in a transaction. */
    within: <T>(work: (context: Context) => T, team = 'acme') =>
      transact(app, (base) => work(withinTeam(base, teamBySlug(app.db, team)!, SYSTEM))),

    /** Serves the API on loopback until the test ends, and gives its address. */
    async serve() {
      const server = await startServer(app, 'none');
      onTestFinished(() => server.close());
      return baseUrl(config);
    },
  };
}

type Installation = ReturnType<typeof newInstallation>;
export type TestMember = ReturnType<Installation['member']>;
