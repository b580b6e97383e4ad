import { stripVTControlCharacters } from 'node:util';
import { maskSecrets } from '@/lib/core/secrets';
import { excerpt } from '@/lib/core/text';
import { withAffectedPaths } from '@/lib/core/verification/affected';
import type { FileChange } from '@/lib/core/verification/change';
import type { TestRun } from '@/lib/core/verification/report';
import type { Cache } from '../cache';
import { fingerprintOf } from '../change';
import { runProcess } from '../process';
import { statOf } from '../tree-state';
import type { Run } from './run';

const KEPT_OUTPUT = 8000;
const STATUSES = { succeeded: 'passed', failed: 'failed', timed_out: 'timed_out' } as const;

/** The end of what a program printed, fit to be stored. */
export function cleanOutput(output: string): string {
  return maskSecrets(stripVTControlCharacters(output)).trim().slice(-KEPT_OUTPUT);
}

export async function runTests(
  run: Run,
  files: FileChange[],
  cache: Cache,
  limitMs: number,
): Promise<TestRun> {
  const { root, tracked } = run.change;
  if (!run.config.verify.test) {
    const output =
      "the base revision's plumbline.yaml names no command. Set verify.test, or record a manual check.";
    return { status: 'skipped', command: '', durationMs: 0, cached: false, output };
  }
  const gone = new Set(run.change.files.map(({ path }) => path).filter((path) => !statOf(root, path)));
  const present = (paths: string[]) => paths.filter((path) => !gone.has(path));
  const words = withAffectedPaths(
    run.config.verify.test,
    present(files.map(({ path }) => path)),
    present(tracked),
  );
  const command = excerpt(maskSecrets(words.join(' ')), 300);

  const { value, hit } = await cache.through(
    'tests',
    [run.fingerprint, words, run.rules.version],
    async () => {
      run.onProgress(`Running ${command}`);
      const { ending, output, durationMs } = await runProcess(words, {
        cwd: root,
        limitMs,
        signal: run.signal,
      });
      return { status: STATUSES[ending], command, durationMs, output: cleanOutput(output) };
    },
    // A failure may be a flaky test, and a pass says nothing about files that were edited while it ran.
    ({ status }) => status === 'passed' && fingerprintOf(run.change, true) === run.fingerprint,
  );
  return { ...value, cached: hit };
}
