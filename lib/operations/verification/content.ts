import { randomUUID } from 'node:crypto';
import type { Task } from '@/db/schema';
import { taskPath } from '@/lib/core/pages';
import { isFinished } from '@/lib/core/tasks/status';
import { checklistOf } from '@/lib/core/tasks/task';
import { excerpt, plural } from '@/lib/core/text';
import { ticksAfterEdit, type ChecklistId, type Ticks } from '@/lib/core/tiers/checklist';
import { commitContent } from '@/lib/core/verification/content';
import { describeReviews, reviewerName } from '@/lib/core/verification/standing';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { notify } from '@/lib/platform/inbox';
import { teamMembers } from '@/lib/platform/members';
import { loadTask, updateTask } from '../tasks';
import { loadStanding } from './standing';

/** The work as someone has just seen it. With neither name, it counts as content that nobody saw before. */
export interface Version {
  content?: string | null;
  /** A commit that holds exactly this content. */
  commit?: string | null;
  /** The mail addresses of those who wrote its commits. */
  authors?: string[];
}

export function nameOf(task: Task, { content, commit }: Version): string {
  if (content) return content;
  if (!commit) return `unnamed:${randomUUID()}`;
  return (commit === task.contentCommit && task.content) || commitContent(commit);
}

/** Makes this the task's content. If that is a change, what was said of the old one lapses. */
export function noteContent(context: Context, taskId: string, version: Version): { changed: boolean } {
  const task = loadTask(context, taskId);
  const { commit = null, authors = [] } = version;
  const content = nameOf(task, version);
  const before = loadStanding(context, task);
  const changed = !before.names.includes(content) && !(commit && task.content === commitContent(commit));
  if (task.mergedAt) return { changed };
  if (!changed) {
    updateTask(context, task, { content, contentCommit: commit ?? task.contentCommit });
    return { changed };
  }

  const ticks = isFinished(task.status) ? task.ticks : ticksAfterEdit(task.ticks, task.diff === null);
  updateTask(context, task, { content, contentCommit: commit, ticks });
  const after = applyStanding(context, task.id);

  const lost = checklistOf(task).filter(({ id, tick }) => tick && !after.ticks[id]);
  const reopened = lost.length > 0 ? `, which reopens ${plural(lost.length, 'checklist item')}` : '';
  const standing = loadStanding(context, after);
  const lapse = before.approval && standing.lapsed && describeReviews(standing);
  const addresses = authors.map((address) => address.toLowerCase());
  const workerIds = teamMembers(context)
    .filter(({ email }) => addresses.includes(email.toLowerCase()))
    .map(({ id }) => id);
  // Whoever reports edits that are in no commit has made them.
  if (!commit && (context.actor.kind === 'person' || context.actor.kind === 'agent'))
    workerIds.push(context.actor.member.id);
  record(context, 'task.content_changed', {
    subjectId: task.id,
    summary: `reported new content${reopened}${lapse ? `. ${lapse}` : ''}`,
    data: { content, workerIds },
  });
  if (lapse && task.assigneeId) {
    notify(context, {
      to: [task.assigneeId],
      kind: 'notice',
      topic: 'verdict',
      subjectId: task.id,
      title: `${task.id} has changed, so its approval has lapsed`,
      detail: excerpt(task.text, 200),
      path: taskPath(task.id),
    });
  }
  return { changed };
}

/** Brings the checklist, and who the task waits for, in line with the runs and reviews of its present content. */
export function applyStanding(context: Context, taskId: string): Task {
  const task = loadTask(context, taskId);
  const { checked, tested, testsFailed, block, approval, independent, needsReview } = loadStanding(
    context,
    task,
  );
  const reviewState = {
    reviewBlockedBy: block && reviewerName(block),
    reviewWanted: needsReview && !(checked?.holdsMerge ? independent : approval),
  };
  if (isFinished(task.status)) return updateTask(context, task, reviewState);

  const ticks: Ticks = { ...task.ticks };
  const tick = (id: ChecklistId, note: string) =>
    (ticks[id] ??= { at: context.now, by: null, note, content: task.content });
  const source = (run: { selfReported: boolean }) => (run.selfReported ? ' (self-reported)' : '');

  const scope = checked?.gates.find(({ id, skipped }) => id === 'file-scope' && !skipped);
  const limitsNothing = scope?.findings.some(({ rule }) => rule === 'scope-unbounded');
  if (scope && !scope.passed) delete ticks.in_scope;
  else if (checked && scope && !limitsNothing)
    tick('in_scope', `Every changed file is in the scope${source(checked)}.`);

  if (testsFailed) delete ticks.tests;
  else if (tested?.testStatus === 'passed' && !task.testsFailing)
    tick('tests', `The tests passed${source(tested)}.`);

  if (block) {
    delete ticks.review;
    delete ticks.peer_review;
  } else if (approval) {
    const note = `${approval.verdict} from ${reviewerName(approval)}.`;
    tick('review', note);
    if (independent || approval.ownWork) tick('peer_review', note);
  }
  return updateTask(context, task, { ...reviewState, ticks, testsFailing: task.testsFailing || testsFailed });
}
