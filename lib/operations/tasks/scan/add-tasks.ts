import { insertMany } from '@/db/quick-insert';
import { taskCommits, tasks, type Task } from '@/db/schema';
import { chanceOf } from '@/lib/core/history/risk';
import { classify } from '@/lib/core/tiers/classify';
import type { RuleSet } from '@/lib/core/tiers/rule-set';
import type { Context } from '@/lib/platform/context';
import { classifiedColumns } from '../create';
import { currentRules } from '../../policy';
import { tracedColumns, type Commit } from './commit';

export type AddedTask = Pick<Task, 'number' | 'tier'>;

/** Makes a finished task of each commit. One statement for all, since the search index pays for each. */
export function addScannedTasks(context: Context, commits: Commit[]): AddedTask[] {
  const rules = currentRules(context);
  const rows = commits.map((commit) => taskOf(context, commit, rules));
  const numbers = insertMany(context.db, tasks, rows);

  const teamId = context.team.id;
  const links = commits.map((commit, index): typeof taskCommits.$inferInsert => {
    const { sha, committedAt } = commit;
    return {
      teamId,
      sha,
      committedAt,
      taskId: `T-${numbers[index]}`,
      kind: 'change',
      settled: true,
      ...tracedColumns(commit),
    };
  });
  insertMany(context.db, taskCommits, links);
  return rows.map(({ tier }, index) => ({ tier, number: numbers[index] ?? 0 }));
}

function taskOf({ team, now }: Context, commit: Commit, rules: RuleSet): typeof tasks.$inferInsert {
  const input = { text: commit.subject, ...commit, risk: commit.outcome && chanceOf(commit.outcome.facts) };
  // A commit from a wrong clock would otherwise head the list for years.
  const at = commit.committedAt < now ? commit.committedAt : now;
  return {
    teamId: team.id,
    status: 'done',
    origin: 'scan',
    createdAt: at,
    lastActivityAt: at,
    doneAt: at,
    mergedAt: commit.landedAt,
    ...classifiedColumns(input, classify(input, rules)),
    confirmation: 'not_needed',
  };
}
