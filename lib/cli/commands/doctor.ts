import type { Command } from 'commander';
import { getViewer } from '@/lib/contracts/teams/teams';
import { SECOND } from '@/lib/core/time';
import { plural } from '@/lib/core/text';
import { breakerStatus, CALL_NAMES, CALLS, CLOSED_BREAKER } from '@/lib/core/breaker';
import { readBreakers } from '@/lib/workspace/breakers';
import { diagnose, ok, warning, type Diagnosis } from '@/lib/workspace/doctor/diagnosis';
import { probeHelperServers } from '@/lib/workspace/doctor/probe';
import { diagnoseSetup } from '@/lib/workspace/doctor/setup';
import { findRepository, requireRepository, type Repository } from '@/lib/workspace/repository';
import { shareBreakers } from '../share-breakers';
import { spoolKeys } from '../hooks/spool';
import { EXIT, printResult } from '../output';
import { findServer } from '../server';

const MARKS = { ok: 'ok', warning: 'note', error: 'FAIL' };

export function define(command: Command): void {
  command
    .option('--probe', "start and probe the helper servers in the repository's .mcp.json")
    .option('--json', 'print JSON')
    .action(async (options: { probe?: boolean; json?: boolean }) => {
      const repository = options.probe ? requireRepository() : findRepository();
      const checks = await diagnoseSetup(repository);
      if (options.probe && repository) checks.push(...(await probeHelperServers(repository)));
      checks.push(await diagnoseServer(repository));

      const passed = checks.every(({ status }) => status !== 'error');
      printResult(options, { passed, checks, breakers: breakersOf(repository) }, render);
      if (!passed) process.exitCode = EXIT.checkFailed;
    });
}

function diagnoseServer(repository: Repository | null): Promise<Diagnosis> {
  return diagnose('server', async () => {
    const server = findServer(10 * SECOND);
    if (!server) return ok('None, so nothing is recorded. `plumbline login URL` connects to one.');
    if (repository) await shareBreakers(server.call, repository);
    const { team, member } = await server.call(getViewer, {});
    const who = `${team.name}, as ${member.name}`;
    const unsent = repository ? spoolKeys(repository).length : 0;
    if (unsent === 0) return ok(who);
    return warning(
      `${who}. The hooks have ${plural(unsent, 'message')} unsent: run \`plumbline hook send\`.`,
    );
  });
}

/** Mail and webhooks are the server's calls, and show on its System page. */
function breakersOf(repository: Repository | null) {
  const stored = repository ? readBreakers(repository) : {};
  const now = new Date().toISOString();
  return CALL_NAMES.filter((call) => call !== 'mail' && call !== 'webhook').map((call) => {
    const breaker = stored[call] ?? CLOSED_BREAKER;
    const { label, fallback } = CALLS[call];
    return { call, label, status: breakerStatus(breaker, now), ...breaker, fallback };
  });
}

function render({
  checks,
  breakers,
}: {
  checks: Diagnosis[];
  breakers: ReturnType<typeof breakersOf>;
}): string {
  const states = breakers.map(({ label, status, failures, trips, retryAt, fallback }) => {
    const facts = [
      status === 'open' ? `open until ${retryAt}` : status.replace('_', ' '),
      failures > 0 && `${plural(failures, 'failure')} in a row`,
      trips > 0 && plural(trips, 'trip'),
      status === 'open' && `fallback: ${fallback}`,
    ];
    return `      ${label.padEnd(20)} ${facts.filter(Boolean).join(', ')}`;
  });
  return [
    ...checks.map(({ name, status, detail }) => `${MARKS[status].padEnd(5)} ${name.padEnd(20)} ${detail}`),
    '',
    'Circuit breakers',
    ...states,
  ].join('\n');
}
