import { listOf, plural } from '@/lib/core/text';
import { findingText } from '@/lib/core/verification/formats/text';
import { findingsOf, type Report } from '@/lib/core/verification/report';
import { readTaskNote, type TaskNote } from '@/lib/workspace/active-task';
import { slotOf, taskAt } from '@/lib/workspace/conversation';
import { commitsMadeSince } from '@/lib/workspace/ownership';
import { findRepository, type Repository } from '@/lib/workspace/repository';
import { readState, statePath, writeState } from '@/lib/workspace/state';
import { worktreesWithWork } from '@/lib/workspace/worktrees';
import { verifyOnRecord } from '../verification/on-record';
import type { HookEvent } from './event';
import { queue, queueNewBranch } from './outgoing';

const MOST_FINDINGS = 30;

/** Stop: runs the gates on the task's own changes, and sends the agent back once with what failed. It spends no retry. */
export async function answerStop({ cwd, conversation, stopHookActive, backgroundWork }: HookEvent) {
  const repository = findRepository(cwd);
  // The agent is only pausing: what runs in the background may be half-way through its edits.
  if (!repository || backgroundWork) return null;
  queueNewBranch(repository, conversation);

  const task = taskAt(repository, conversation);
  if (task) await queueCommits(repository, task, conversation);
  const worktrees = task ? await worktreesWithWork(repository, task, conversation) : [repository];
  const failures: string[] = [];
  for (const [index, { root }] of worktrees.entries()) {
    const options = {
      cwd: root,
      conversation,
      taskIds: task ? [task.id] : [],
      gatesOnly: true,
      unasked: true,
    };
    for (const report of await verifyOnRecord(options)) {
      const isOver = report.taskId && readTaskNote(repository, report.taskId)?.finished;
      if (report.change.files.length === 0 || isOver) continue;
      if (worktrees.length === 1) queueChecks(repository, report, conversation);
      // The evidence is about the work once it has been brought together.
      const gates = report.gates.filter(({ id }) => index === 0 || id === 'file-scope');
      if (gates.some(({ passed }) => !passed))
        failures.push(failureText({ ...report, gates }, root === repository.root ? '' : ` in ${root}`));
    }
  }
  return stopHookActive || failures.length === 0
    ? null
    : { decision: 'block', reason: failures.join('\n\n') };
}

function queueChecks(repository: Repository, report: Report, conversation?: string): void {
  const { taskId, change, passed, tier } = report;
  if (!taskId || !isNews(repository, `checks of ${taskId}`, change.fingerprint)) return;
  const ends = passed && tier === 'LIGHT' && readTaskNote(repository, taskId)?.endsOnStop;
  queue(repository, { kind: 'checks', slot: slotOf(repository, conversation), report, ends });
}

/** On the default branch, or after a fast-forward, nothing else would tell a scan whose commits these are. */
async function queueCommits(repository: Repository, task: TaskNote, conversation?: string): Promise<void> {
  if (!task.startCommit) return;
  const commits = (await commitsMadeSince(repository.root, task.startCommit, '--no-merges')).slice(0, 100);
  if (commits.length > 0 && isNews(repository, `commits of ${task.id}`, commits.join()))
    queue(repository, { kind: 'commits', slot: slotOf(repository, conversation), taskId: task.id, commits });
}

/** A turn that changed nothing adds nothing to the task. */
function isNews(repository: Repository, topic: string, state: string): boolean {
  const file = statePath(repository, 'reported', `${encodeURIComponent(topic)}.json`);
  if (readState<string>(file) === state) return false;
  writeState(file, state);
  return true;
}

function failureText(report: Report, where: string): string {
  const errors = findingsOf(report).filter(({ severity }) => severity === 'error');
  const rest = errors.length - MOST_FINDINGS;
  return [
    `Plumbline's gates fail for ${report.taskId ?? 'this change'} (${report.tier})${where}. Mend these, or tell the person why you cannot:`,
    ...errors.slice(0, MOST_FINDINGS).map((error) => `- ${findingText(error)}`),
    ...(rest > 0 ? [`\`plumbline verify --gates-only\` lists ${plural(rest, 'more finding')}.`] : []),
    ...(report.drafted.length > 0
      ? [`Check what was drafted from the diff in ${listOf(report.drafted)}.`]
      : []),
  ].join('\n');
}
