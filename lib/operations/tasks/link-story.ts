import { stories, type Task } from '@/db/schema';
import { Problem } from '@/lib/core/problem';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { findRecord } from '@/lib/platform/records';
import { updateTask } from './store';

export function linkStory(context: Context, task: Task, id: string): Task {
  const { id: storyId, status, type } = findRecord(context, stories, id.toUpperCase(), 'story');
  if (task.storyId === storyId) return task;
  if (status === 'archived' || status === 'split') {
    throw new Problem('conflict', `${storyId} was ${status}, so it takes no more tasks.`);
  }
  const summary = task.storyId
    ? `moved the task from ${task.storyId} to ${storyId}`
    : `linked the story ${storyId}`;
  const linked = updateTask(context, task, { storyId, type });
  record(context, 'task.story_linked', { subjectId: task.id, summary, data: { storyId } });
  return linked;
}
