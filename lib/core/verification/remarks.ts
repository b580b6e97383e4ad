import type { TaskProcess } from '../tasks/task';
import type { ChangedFile } from '../tiers/diff';
import { findingsOf } from '../tiers/diff/finding';
import { pathKind } from '../tiers/paths';

const MOST_FINDINGS = 20;

const hasTest = (paths: readonly string[]) => paths.some((path) => pathKind(path) === 'test');

/** What a reviewer and the summary are told about a change, whatever its tier. No weakened test is left out. */
export function remarksOn(files: readonly ChangedFile[]): string[] {
  const findings = findingsOf(files).filter(
    ({ rule }, index) => index < MOST_FINDINGS || rule === 'test-weakened',
  );
  const behaves = files.some(({ path, edit = 'code' }) => edit === 'code' && pathKind(path) === 'source');
  return [
    ...findings.map(({ message, file, line }) => `${message}: ${file}:${line}.`),
    ...(behaves && !hasTest(files.map(({ path }) => path)) ? ['Behaviour changed, and no test did.'] : []),
  ];
}

/** The same for a task, whose ticks may claim what its diff does not show. */
export function taskRemarks({ diff, ticks }: Pick<TaskProcess, 'diff' | 'ticks'>): string[] {
  const claimsTests = diff && ticks.failure_paths && !hasTest(diff.paths);
  return [
    ...(diff?.remarks ?? []),
    ...(claimsTests ? ['“Test the failure paths” is ticked, but no test changed.'] : []),
  ];
}
