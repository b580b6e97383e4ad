import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a command with its output on standard error, and ends this process if it fails. */
export function run(command, args, environment = {}) {
  const { status } = spawnSync(command, args, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...environment },
    // On Windows npm is a batch file.
    shell: process.platform === 'win32' && command === 'npm',
  });
  if (status !== 0) process.exit(status ?? 1);
}

function filesUnder(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesUnder(join(path, name)))
    : [path];
}

/** Does the work unless the stamp file says that it was done for these very inputs. */
function whenChanged(stampFile, inputs, work) {
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of inputs.flatMap(filesUnder)) {
    if (!/\.test\.tsx?$/.test(file)) hash.update(file).update(readFileSync(file));
  }
  const stamp = hash.digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  work();
  writeFileSync(stampFile, stamp);
}

export function whenLockFileChanged(work) {
  whenChanged('node_modules/.plumbline-stamp', ['package-lock.json'], work);
}

export function buildCli() {
  const sources = ['db', 'lib', 'scripts/build-node.js', 'package.json', 'package-lock.json'];
  whenChanged('dist/plumbline-stamp', sources, () => run(process.execPath, ['scripts/build-node.js']));
}

export function buildWeb() {
  const shared = ['lib/actions', 'lib/client', 'lib/contracts', 'lib/core'];
  whenChanged(
    '.next/plumbline-stamp',
    ['app', 'components', ...shared, 'next.config.ts', 'scripts/inline-contracts.cjs', 'package-lock.json'],
    () =>
      run(process.execPath, ['node_modules/next/dist/bin/next', 'build'], { NEXT_TELEMETRY_DISABLED: '1' }),
  );
}
