import { storyTasks } from '@/db/schema';
import { handOffStory, previewHandOff, rateStory } from '@/lib/contracts/stories/hand-off';
import { storyPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { draftTasks } from '@/lib/core/stories/hand-off';
import { excerpt, listOf } from '@/lib/core/text';
import { renderPacket } from '@/lib/core/verification/packet';
import { on, record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox, notify } from '@/lib/platform/inbox';
import { operation } from '../operation';
import { addTask, classifyForTeam, loadTask } from '../tasks';
import { attachPacket } from '../verification';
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
  const handedOff = handedOffRevision ? confirmedDocument(context, id, handedOffRevision) : undefined;
  return { story, drafts: draftTasks({ ...confirmedDocument(context, id, revision), title }, handedOff) };
}

function handOff(context: Context, id: string): void {
  const { story, drafts } = draftsFor(context, id);
  const { revision, type, handedOffAt, waits } = story;
  if (story.handedOffRevision === revision) {
    throw new Problem('conflict', `Revision ${revision} of ${id} has already been handed off.`);
  }
  if (waits.some(({ topic }) => topic === 'reading')) {
    throw new Problem('conflict', `${id} waits for its second reader, who must approve it before hand-off.`);
  }

  const taskIds = drafts.map(({ text, specialty, packet }) => {
    const { id: taskId } = addTask(context, { text, type, storyId: id });
    context.db
      .insert(storyTasks)
      .values({ taskId, teamId: context.team.id, storyId: id, revision, specialty })
      .run();
    attachPacket(context, taskId, packet);
    return taskId;
  });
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
  operation(previewHandOff, (context, { id }) => ({
    tasks: draftsFor(context, id).drafts.map(({ text, specialty, packet }) => ({
      text,
      specialty,
      tier: classifyForTeam(context, { text }).verdict.tier,
      packet: renderPacket(packet),
    })),
  })),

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
