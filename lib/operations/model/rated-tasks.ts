import { desc, eq, isNotNull } from 'drizzle-orm';
import { ratings, tasks } from '@/db/schema';
import { listRatedTasks } from '@/lib/contracts/model/proposals';
import { beforeCursor, inTeam, toPage } from '@/lib/platform/records';
import { operation } from '../operation';

export const ratedTasksOperation = operation(listRatedTasks, (context, { cursor, limit }) => {
  const { number, text, paths, files, lines } = tasks;
  const rows = context.db
    .select({ number, text, paths, files, lines, tier: ratings.rightTier })
    .from(ratings)
    .innerJoin(tasks, eq(tasks.id, ratings.taskId))
    .where(inTeam(context, ratings, isNotNull(ratings.rightTier), beforeCursor(number, cursor)))
    .orderBy(desc(number))
    .limit(limit + 1)
    .all();
  return toPage(rows, limit, (row) => String(row.number));
});
