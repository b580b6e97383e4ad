import { plural } from '@/lib/core/text';
import { findingText } from '@/lib/core/verification/formats/text';
import { findingsOf, type Report } from '@/lib/core/verification/report';
import { readActiveTask } from '@/lib/workspace/active-task';
import { slotOf, type Slot } from '@/lib/workspace/conversation';
import { commitsMadeSince } from '@/lib/workspace/own-commits';
import { findRepository, type Repository } from '@/lib/workspace/repository';
import { readState, statePath, writeState } from '@/lib/workspace/state';
import { verifyOnRecord } from '../verification/on-record';
import type { HookEvent } from './event';
import { queue, queueNewBranch } from './outgoing';

const MOST_FINDINGS = 30;

/** Stop: runs the gates on the real diff, and sends the agent back once with what failed. It spends no retry. */
export async function answerStop({ cwd, conversation, stopHookActive }: HookEvent) {
  const repository = findRepository(cwd);
  if (!repository) return null;
  queueNewBranch(repository, conversation);

  const slot = slotOf(repository, conversation);
  await queueCommits(repository, slot);
  const reports = await verifyOnRecord({ cwd, conversation: slot.conversation, gatesOnly: true });
  const worked = reports.filter(({ change }) => change.files.length > 0);
  for (const report of worked) {
    if (report.taskId && isNews(repository, `checks of ${report.taskId}`, report.change.fingerprint)) {
      queue(repository, { kind: 'checks', slot, report });
    }
  }

  const failed = worked.filter(({ passed }) => !passed);
  if (stopHookActive || failed.length === 0) return null;
  return { decision: 'block', reason: failed.map(failureText).join('\n\n') };
}

/** On the default branch, or after a fast-forward, nothing else would tell a scan whose commits these are. */
async function queueCommits(repository: Repository, slot: Slot): Promise<void> {
  const task = readActiveTask(repository, slot.conversation);
  if (!task?.startCommit) return;
  const commits = await commitsMadeSince(repository.root, task.startCommit);
  if (commits.length > 0 && isNews(repository, `commits of ${task.id}`, commits.join())) {
    queue(repository, { kind: 'commits', slot, taskId: task.id, commits });
  }
}

/** A turn that changed nothing adds nothing to the task. */
function isNews(repository: Repository, topic: string, state: string): boolean {
  const file = statePath(repository, 'reported', `${encodeURIComponent(topic)}.json`);
  if (readState<string>(file) === state) return false;
  writeState(file, state);
  return true;
}

function failureText(report: Report): string {
  const errors = findingsOf(report).filter(({ severity }) => severity === 'error');
  const rest = errors.length - MOST_FINDINGS;
  return [
    `Plumbline's gates fail for ${report.taskId ?? 'this change'} (${report.tier}). Mend these, or tell the person why you cannot:`,
    ...errors.slice(0, MOST_FINDINGS).map((error) => `- ${findingText(error)}`),
    ...(rest > 0 ? [`\`plumbline verify --gates-only\` lists ${plural(rest, 'more finding')}.`] : []),
  ].join('\n');
}
