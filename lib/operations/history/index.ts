import { tasks } from '@/db/schema';
import { on } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { findRecord } from '@/lib/platform/records';
import type { Area } from '../operation';
import { followUpOperations } from './follow-ups';
import { recordMergedTask } from './record';

export { recordChanges, type LandedCommit } from './record';
export { riskOfWork } from './risk';

const onMerge = (context: Context, taskId: string) =>
  recordMergedTask(context, findRecord(context, tasks, taskId, 'task'));

export const historyArea: Area = {
  operations: followUpOperations,
  reactions: [
    on('task.completed', (context, { subjectId, data }) => data.merged && onMerge(context, subjectId)),
    on('task.merged', (context, { subjectId }) => onMerge(context, subjectId)),
  ],
};
