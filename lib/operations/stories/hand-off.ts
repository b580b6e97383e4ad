import { storyTasks } from '@/db/schema';
import { handOffStory, previewHandOff, rateStory } from '@/lib/contracts/stories/hand-off';
import { assess } from '@/lib/core/clarity/assess';
import { storyPath, taskPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import type { StoryDocument } from '@/lib/core/stories/document';
import { draftTasks, specialtyOf } from '@/lib/core/stories/hand-off';
import { draftRevisionTasks, type OpenTask, type RevisionTasks } from '@/lib/core/stories/revision-tasks';
import { isFinished } from '@/lib/core/tasks/status';
import { withStoryRisk } from '@/lib/core/tasks/story-risk';
import { excerpt, listOf } from '@/lib/core/text';
import { isStricter } from '@/lib/core/tiers/tier';
import { renderPacket } from '@/lib/core/verification/packet';
import { on, record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox, notify } from '@/lib/platform/inbox';
import { operation } from '../operation';
import { abandon, addTask, classifyForTeam, loadTask } from '../tasks';
import { attachPacket, packetVersions } from '../verification';
import { requireRequester } from './permissions';
import { confirmedDocument } from './snapshots';
import { findStoryRow, updateStoryRow } from './store';
import { isBuilt, tasksOfStory } from './tasks';
import { viewStory } from './view';

const SATISFACTION = 'satisfaction';

function draftsFor(context: Context, id: string) {
  const story = findStoryRow(context, id);
  const { status, revision, handedOffRevision, title } = story;
  if (status !== 'ready')
    throw new Problem('conflict', `${id} is ${status}. Only a ready story is handed off.`);
  const document = { ...confirmedDocument(context, id, revision), title };
  const handedOff = handedOffRevision ? confirmedDocument(context, id, handedOffRevision) : null;
  const flows = [...new Set([document, handedOff ?? document].flatMap(flowsOf))];
  const { drafts, amended } = handedOff
    ? draftRevisionTasks(document, handedOff, flows, openTasksOf(context, id))
    : { drafts: draftTasks(document, flows), amended: [] };
  const storyVerdict = verdictOn(context, document);
  return {
    story,
    amended,
    storyVerdict,
    drafts: drafts.map((draft) => {
      const own = classifyForTeam(context, { text: draft.text }).verdict;
      return {
        ...draft,
        tier: withStoryRisk(own, storyVerdict).tier,
        specialty: specialtyOf(document, own.risks),
      };
    }),
  };
}

function flowsOf({ editedRequest, originalRequest }: StoryDocument): string[] {
  return assess({ text: editedRequest ?? originalRequest }).complexity.statedFlows;
}

/** The stricter of the verdicts on the title and on the request, since a long request can bury its own risk. */
function verdictOn(context: Context, { title, requested, editedRequest, originalRequest }: StoryDocument) {
  const request = requested?.join('\n') || (editedRequest ?? originalRequest);
  return [title, request]
    .map((text) => classifyForTeam(context, { text }).verdict)
    .reduce((strictest, verdict) => (isStricter(verdict.tier, strictest.tier) ? verdict : strictest));
}

function openTasksOf(context: Context, storyId: string): OpenTask[] {
  return tasksOfStory(context, storyId).flatMap(({ id, text, status }) => {
    const packet = !isFinished(status) && packetVersions(context, id).at(-1)?.packet;
    return packet ? [{ id, text, packet, isStarted: loadTask(context, id).startedAt !== null }] : [];
  });
}

/** Whoever is at work on a task hears that its packet has changed. */
function amend(context: Context, { id, packet }: RevisionTasks['amended'][number], why: string): void {
  attachPacket(context, id, packet, why);
  const { assigneeId } = loadTask(context, id);
  const to = assigneeId ? [assigneeId] : [];
  notify(context, {
    to,
    kind: 'notice',
    topic: 'revised',
    subjectId: id,
    title: `The packet of ${id} has changed`,
    detail: why,
    path: taskPath(id),
  });
}

function handOff(context: Context, id: string): void {
  const { story, drafts, amended, storyVerdict } = draftsFor(context, id);
  const { revision, type, handedOffAt, waits } = story;
  if (story.handedOffRevision === revision) {
    throw new Problem('conflict', `Revision ${revision} of ${id} has already been handed off.`);
  }
  if (waits.some(({ topic }) => topic === 'reading')) {
    throw new Problem('conflict', `${id} waits for its second reader, who must approve it before hand-off.`);
  }

  const taskIds = drafts.map(({ text, specialty, packet, supersedes }) => {
    const assigneeId = supersedes && loadTask(context, supersedes).assigneeId;
    const { id: taskId } = addTask(context, { text, type, storyId: id, storyVerdict, assigneeId });
    context.db
      .insert(storyTasks)
      .values({ taskId, teamId: context.team.id, storyId: id, revision, specialty })
      .run();
    attachPacket(context, taskId, packet);
    if (supersedes) abandon(context, supersedes, `superseded by ${taskId}`);
    return taskId;
  });
  for (const task of amended) amend(context, task, `Revision ${revision} of ${id} changed what it asks for.`);
  updateStoryRow(context, id, {
    handedOffRevision: revision,
    handedOffAt: handedOffAt ?? context.now,
    updatedAt: context.now,
  });
  closeInbox(context, id, SATISFACTION);
  record(context, 'story.handed_off', {
    subjectId: id,
    summary: `handed off revision ${revision} to ${listOf(taskIds) || 'no new task'}`,
    data: { revision, taskIds },
  });
}

export const handOffOperations = [
  operation(previewHandOff, (context, { id }) => {
    const { drafts, amended } = draftsFor(context, id);
    return {
      tasks: drafts.map(({ packet, supersedes = null, ...draft }) => ({
        ...draft,
        supersedes,
        packet: renderPacket(packet),
      })),
      amendedTaskIds: amended.map((task) => task.id),
    };
  }),

  operation(handOffStory, (context, { id }) => {
    handOff(context, id);
    return viewStory(context, id);
  }),

  operation(rateStory, (context, { id, satisfied }) => {
    requireRequester(context, findStoryRow(context, id));
    if (!isBuilt(tasksOfStory(context, id))) {
      throw new Problem('conflict', `${id} is rated once its last task is done.`);
    }
    updateStoryRow(context, id, { satisfied, ratedAt: context.now });
    closeInbox(context, id, SATISFACTION);
    const summary = `is ${satisfied ? 'satisfied' : 'not satisfied'} with what was built`;
    record(context, 'story.rated', { subjectId: id, summary, data: { satisfied } });
    return viewStory(context, id);
  }),
];

function askWhenBuilt(context: Context, { subjectId }: { subjectId: string }): void {
  const { storyId } = loadTask(context, subjectId);
  if (!storyId) return;
  const { requesterId, title, satisfied } = findStoryRow(context, storyId);
  if (satisfied !== null || !isBuilt(tasksOfStory(context, storyId))) return;
  notify(context, {
    to: [requesterId],
    kind: 'rating',
    topic: SATISFACTION,
    subjectId: storyId,
    title: `Is it what you asked for? ${excerpt(title)}`,
    path: storyPath(storyId),
  });
}

export const askIfSatisfied = [on('task.completed', askWhenBuilt), on('task.abandoned', askWhenBuilt)];
