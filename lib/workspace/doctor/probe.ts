import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { helperOf } from '@/lib/core/tiers/brief/helpers';
import { version } from '@/package.json';
import { decodeText } from '@/lib/core/decode';
import { excerpt } from '@/lib/core/text';
import { SECOND } from '@/lib/core/time';
import { CALL_NAMES, CALLS, type CallOutcome } from '@/lib/core/breaker';
import { isBreakerOpen, noteCall } from '../breakers';
import { MCP_FILE } from '../helper-servers';
import { runProcess } from '../process';
import type { Repository } from '../repository';
import { cleanOutput } from '../verify/tests';
import { diagnose, ok, warning, type Diagnosis } from './diagnosis';

const OTHER_SERVER_LIMIT_MS = 15 * SECOND;

const INITIALIZE = JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'plumbline-doctor', version },
  },
});

/** `${NAME}` and `${NAME:-default}` are filled in, as MCP clients do. */
const text = z
  .string()
  .transform((value) =>
    value.replace(
      /\$\{(\w+)(?::-([^{}]*))?\}/g,
      (_, name: string, fallback = '') => process.env[name] ?? fallback,
    ),
  );
const table = z.record(z.string(), text).default({});
const serverSchema = z.union([
  z.object({ command: text, args: z.array(text).default([]), env: table }),
  z.object({ url: text, type: z.string().optional(), headers: table }),
]);
const fileSchema = z.object({ mcpServers: z.record(z.string(), serverSchema).default({}) });

type Server = z.infer<typeof serverSchema>;
interface Answer {
  outcome: CallOutcome;
  detail?: string;
}

/** Starts each server of the repository's .mcp.json, greets it, and tells its breaker how that went. */
export async function probeHelperServers(repository: Repository): Promise<Diagnosis[]> {
  const file = join(repository.root, MCP_FILE);
  if (!existsSync(file)) return [{ name: MCP_FILE, ...ok('There is none, so there is nothing to probe.') }];
  let servers: Record<string, Server>;
  try {
    servers = fileSchema.parse(JSON.parse(decodeText(readFileSync(file)))).mcpServers;
  } catch {
    const detail = 'It must be JSON with "mcpServers", each with a "command" or a "url".';
    return [{ name: MCP_FILE, status: 'error', detail }];
  }
  return Promise.all(
    Object.entries(servers).map(([name, server]) =>
      diagnose(`server ${name}`, () => probe(repository, name, server)),
    ),
  );
}

async function probe(repository: Repository, name: string, server: Server) {
  const call = CALL_NAMES.find((each) => each === helperOf(name));
  const fallback = call ? ` Fallback: ${CALLS[call].fallback}.` : '';
  if (call && isBreakerOpen(repository, call)) return warning(`Not probed: its breaker is open.${fallback}`);

  const limitMs = call ? CALLS[call].callLimitMs : OTHER_SERVER_LIMIT_MS;
  const { outcome, detail } =
    'command' in server
      ? await greetProcess(repository.root, server, limitMs)
      : await greetAddress(server, limitMs);
  if (call) await noteCall(repository, call, outcome);
  if (outcome === 'success') return ok('It answers.');
  const cause =
    outcome === 'timeout' ? `no answer in ${limitMs / SECOND} s` : detail || 'it ended without an answer';
  throw new Error(`It is down (${cause}).${fallback}`);
}

async function greetProcess(
  cwd: string,
  server: Extract<Server, { command: string }>,
  limitMs: number,
): Promise<Answer> {
  const { ending, output } = await runProcess([server.command, ...server.args], {
    cwd,
    env: server.env,
    limitMs,
    input: `${INITIALIZE}\n`,
    until: (stdout) => stdout.includes('"result"') && stdout.includes('"protocolVersion"'),
  });
  if (ending === 'failed') return { outcome: 'failure', detail: excerpt(cleanOutput(output), 120) };
  return { outcome: ending === 'succeeded' ? 'success' : 'timeout' };
}

async function greetAddress(
  { url, type, headers }: Extract<Server, { url: string }>,
  limitMs: number,
): Promise<Answer> {
  try {
    const response = await fetch(url, {
      ...(type !== 'sse' && { method: 'POST', body: INITIALIZE }),
      headers: {
        ...headers,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
      },
      redirect: 'error',
      signal: AbortSignal.timeout(limitMs),
    });
    await response.body?.cancel();
    // A server that asks to be signed in to is up: the agent's client holds that sign-in.
    if (response.ok || response.status === 401) return { outcome: 'success' };
    return { outcome: 'failure', detail: `HTTP ${response.status}` };
  } catch (error) {
    return {
      outcome: (error as Error).name === 'TimeoutError' ? 'timeout' : 'failure',
      detail: 'no connection',
    };
  }
}
