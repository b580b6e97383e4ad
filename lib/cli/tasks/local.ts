import { previewTask } from '@/lib/core/tasks/preview';
import { DEFAULT_OPTIONS } from '@/lib/core/tiers/options';
import { reportText } from '@/lib/core/verification/formats/text';
import { endTask, type TaskNote } from '@/lib/workspace/active-task';
import { readConfig } from '@/lib/workspace/config';
import type { Repository } from '@/lib/workspace/repository';
import { EXIT, notice, printResult } from '../output';
import { verifyInWorktrees } from '../verification/worktrees';
import { rememberTask } from './checkout';
import type { TaskFlags } from './options';
import { showBrief } from './show';

/** Shows, drafts, finishes or abandons a task that no server knows. With no checklist to keep, its checks decide. */
export async function actOnLocalTask(
  repository: Repository,
  task: TaskNote,
  flags: TaskFlags,
  conversation?: string,
) {
  const { id, text, paths, tier, verify, skipping } = task;
  if (!flags.done && !flags.abandon) {
    if (flags.draft) rememberTask(repository, task, { draft: true, conversation });
    const options = { ...DEFAULT_OPTIONS, verify };
    return showBrief(
      previewTask({ text, paths, tier, options, skip: skipping }, await readConfig()),
      flags,
      repository,
    );
  }

  const reports = flags.done
    ? await verifyInWorktrees({ taskIds: [id], conversation, onProgress: notice })
    : [];
  const lacksCheck = !flags.note && reports.some(({ tests }) => tests?.status === 'skipped');
  const ends = !lacksCheck && reports.every(({ outcome }) => outcome === 'passed');
  if (ends) endTask(repository, id);
  else process.exitCode = EXIT.checkFailed;

  const ending = flags.done ? 'done' : 'abandoned';
  const isPending = reports.some(({ outcome }) => outcome === 'review_pending');
  const why =
    (isPending && ' With no server, its review is up to the pull request.') ||
    (lacksCheck && ' Say what you checked by hand, with --note.') ||
    '';
  const standing = ends ? `The task is ${ending}.` : `The task is not done.${why}`;
  printResult(flags, { id: null, recorded: false, status: ends ? ending : 'active' }, () =>
    [...reports.map(reportText), standing].join('\n\n'),
  );
  notice('Nothing was recorded: there is no server to talk to (see plumbline login).');
}
