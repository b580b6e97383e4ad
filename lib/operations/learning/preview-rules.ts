import { desc } from 'drizzle-orm';
import { tasks } from '@/db/schema';
import { previewRules } from '@/lib/contracts/learning/rules';
import { compareRules } from '@/lib/core/learning/compare-rules';
import { previewChanges } from '@/lib/core/learning/preview';
import { inTeam } from '@/lib/platform/records';
import { operation } from '../operation';
import { currentJudge, enteredRules } from '../policy';
import { briefTaskColumns, toPastTask } from './past-tasks';

/** Together they bound the time for which a preview holds the server. */
const MOST = { tasks: 1000, changes: 30 };

export const previewRulesOperation = operation(previewRules, (context, { rules }) => {
  const judge = currentJudge(context);
  const changes = compareRules(judge.rules, enteredRules(judge.rules, rules)).slice(0, MOST.changes);
  const latest = context.db
    .select(briefTaskColumns)
    .from(tasks)
    .where(inTeam(context, tasks))
    .orderBy(desc(tasks.createdAt))
    .limit(MOST.tasks)
    .all();
  return { tasks: latest.length, items: previewChanges(judge, changes, latest.map(toPastTask)) };
});
