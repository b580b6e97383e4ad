// Drives the real Claude Code through Plumbline's hooks and tools. It needs Linux, for a network with only loopback.
// `--from FOLDER` reuses a folder in which @anthropic-ai/claude-code is installed.
import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { buildCli } from '../steps.js';

const { from, version } = parseArgs({
  options: { from: { type: 'string' }, version: { type: 'string', default: 'latest' } },
}).values;
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'plumbline-agent-')));

try {
  buildCli();
  const folder = from ?? join(scratch, 'claude');
  if (!from) {
    const flags = ['--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund'];
    await execa('npm', ['install', ...flags, `@anthropic-ai/claude-code@${version}`], { stderr: 'inherit' });
  }
  // The program itself comes in a package for this platform.
  const scope = join(folder, 'node_modules/@anthropic-ai');
  const program = join(
    scope,
    readdirSync(scope).find((name) => name.startsWith('claude-code-')),
    'claude',
  );

  const day = [process.execPath, join(import.meta.dirname, 'day.js'), program, scratch];
  const inNamespace = [
    '--map-root-user',
    '--net',
    'sh',
    '-c',
    'ip link set lo up && exec "$@"',
    'sh',
    ...day,
  ];
  const { exitCode } = await execa('unshare', inNamespace, {
    env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin` },
    extendEnv: false,
    stdio: 'inherit',
    reject: false,
  });
  process.exitCode = exitCode ?? 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
