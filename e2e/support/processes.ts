import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa, type Options } from 'execa';

export const BIN = join(import.meta.dirname, '../../bin/plumbline.js');

// The developer's own login, server and model must never be reached from a test.
const ISOLATED = {
  PLUMBLINE_CONFIG: join(tmpdir(), 'plumbline-no-login'),
  PLUMBLINE_URL: '',
  PLUMBLINE_TOKEN: '',
  GITHUB_TOKEN: '',
  PLUMBLINE_MODEL_URL: '',
  PLUMBLINE_MODEL_COMMAND: '',
  // Playwright sets FORCE_COLOR, and with both Node warns on standard error.
  NO_COLOR: undefined,
};

/** Runs the built CLI. It does not throw on an exit code. */
export function plumbline(args: string[], options: Options = {}) {
  return execa(process.execPath, [BIN, ...args], {
    reject: false,
    // Outside this checkout, where a command would take it for the user's repository and write packets into it.
    cwd: tmpdir(),
    ...options,
    env: { ...ISOLATED, ...options.env },
  });
}

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'plumbline-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** Runs `plumbline serve` on a free port, and waits until it says that it is ready. */
export async function startServer(
  data: string,
  { args = [], env = {} }: { args?: string[]; env?: object } = {},
) {
  const child = plumbline(['serve', '--port', '0', '--data', data, ...args], { env: { ...env } });
  const output = await new Promise<string>((resolve, reject) => {
    child.stdout?.on('data', (chunk) => String(chunk).includes('is running at') && resolve(String(chunk)));
    void child.then(({ stderr }) => reject(new Error(`The server ended: ${stderr}`)));
  });
  return {
    data,
    output,
    pid: child.pid,
    url: /running at (\S+)/.exec(output)![1]!,
    setupLink: /\S+\/setup\/\S+/.exec(output)?.[0],
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await child;
    },
  };
}

/** Makes a data folder with one team and its owner, as an administrator would, and gives the owner's token. */
export async function addOwner(data: string) {
  const who = ['--data', data, '--email', 'owner@example.test', '--team', 'acme'];
  await plumbline(['admin', 'add-user', ...who, '--name', 'Olga Owner', '--role', 'owner'], { reject: true });
  return String((await plumbline(['admin', 'add-token', ...who], { reject: true })).stdout);
}
