import { and, eq, inArray, sql } from 'drizzle-orm';
import { insertMany } from '@/db/quick-insert';
import { changes, fixedFiles, followUps, taskCommits, tasks, type Task } from '@/db/schema';
import type { ScannedCommit } from '@/lib/contracts/tasks/scan';
import { folderOf, FOLLOW_UP_MS, isCode, isTest } from '@/lib/core/history/files';
import { saysFix } from '@/lib/core/history/messages';
import { assessRisk, type RiskFacts } from '@/lib/core/history/risk';
import { headline } from '@/lib/core/text';
import { after, type Instant } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { inTeam, newRow } from '@/lib/platform/records';
import { refreshFixedAt } from './follow-ups';
import { factsFor } from './risk';

const MOST_FOLDERS = 20;
const REVIEWS = ['review', 'peer_review'] as const;

type NewChange = typeof changes.$inferInsert;

export type LandedCommit = ScannedCommit & { repository: string; landedAt: Instant; taskId: string };

/** What Plumbline itself saw of a task outweighs what git suggests. */
function seenOf(task: Task | undefined): Partial<NewChange> {
  if (!task) return {};
  const isReviewed = REVIEWS.some((id) => task.ticks[id]);
  const wasLeftOpen = REVIEWS.some((id) => task.leftOpenIds?.includes(id));
  return {
    ...(task.origin === 'agent' && { writer: 'agent' }),
    ...((isReviewed || wasLeftOpen) && { reviewed: isReviewed }),
  };
}

interface Work {
  taskId: string;
  repository: string;
  landedAt: Instant;
  subject: string;
  paths: string[];
  pullRequest: number | null;
}

function changeOf({ team, now }: Context, work: Work, facts: RiskFacts): NewChange {
  const { taskId, repository, subject, paths } = work;
  const { value, reasons } = assessRisk(facts);
  return {
    teamId: team.id,
    taskId,
    repository,
    subject,
    landedAt: work.landedAt < now ? work.landedAt : now,
    traced: false,
    isFix: saysFix(subject),
    writer: 'person',
    withTests: paths.some(isTest),
    reviewed: work.pullRequest !== null,
    added: facts.added,
    risk: value,
    riskReasons: reasons,
    folders: [...new Set(paths.filter(isCode).map(folderOf))].filter(Boolean).slice(0, MOST_FOLDERS),
  };
}

/** Counts a merged task as one change, so that the dashboard fills without a scan. */
export function recordMergedTask(context: Context, task: Task): void {
  if (context.db.select().from(changes).where(eq(changes.taskId, task.id)).get()) return;
  const { paths, lines } = task.diff ?? task;
  const repository = task.repository ?? '';
  const work = {
    taskId: task.id,
    repository,
    paths,
    subject: headline(task.text),
    pullRequest: task.pullRequest,
    landedAt: task.mergedAt ?? context.now,
  };
  const facts = factsFor(context, { repository, paths, lines });
  context.db
    .insert(changes)
    .values({ ...changeOf(context, work, facts), ...seenOf(task) })
    .run();
}

/** Records commits that have their tasks, and counts the changes that thereby got their first follow-up fix. */
export function recordChanges(context: Context, commits: LandedCommit[]): number {
  const { db } = context;
  const taskIds = [...new Set(commits.map(({ taskId }) => taskId))];
  const earlier = db.select().from(changes).where(inArray(changes.taskId, taskIds)).all();
  const worked = db
    .select()
    .from(tasks)
    .where(and(inArray(tasks.id, taskIds), sql`+${tasks.origin} <> 'scan'`))
    .all();

  const rows: [LandedCommit, NewChange][] = [];
  for (const commit of commits) {
    const { sha, fingerprint, outcome, taskId } = commit;
    const own = earlier.filter((change) => change.taskId === taskId);
    const copy = fingerprint && own.find((change) => change.fingerprint === fingerprint);
    if (copy) db.update(changes).set({ sha }).where(eq(changes.number, copy.number)).run();
    if (copy || (!outcome && own.length > 0)) continue;
    for (const { number } of own.filter((change) => !change.fingerprint))
      db.delete(changes).where(eq(changes.number, number)).run();

    const { facts = factsFor(context, commit), writer, reviewed, withTests, traced } = outcome ?? {};
    const known = outcome && { writer, reviewed, withTests, traced, fingerprint };
    const task = worked.find(({ id }) => id === taskId);
    rows.push([commit, { ...changeOf(context, commit, facts), sha, ...known, ...seenOf(task) } as NewChange]);
  }
  const numbers = insertMany(
    db,
    changes,
    rows.map(([, change]) => change),
  );
  const fixes = rows.flatMap(([commit, { isFix }], index) =>
    isFix ? { ...commit, number: numbers[index]! } : [],
  );
  const noted = new Set(earlier.map(({ sha }) => sha));
  for (const fix of fixes) if (!noted.has(fix.sha)) noteFixedFiles(context, fix);
  return linkFixes(context, fixes);
}

function noteFixedFiles({ db, team, now }: Context, { repository, paths, committedAt }: LandedCommit): void {
  if (committedAt < after(now, -FOLLOW_UP_MS)) return;
  const row = { teamId: team.id, repository, fixedAt: committedAt };
  insertMany(
    db,
    fixedFiles,
    paths.filter(isCode).map((path) => ({ ...row, path })),
  );
}

function linkFixes(context: Context, fixes: (LandedCommit & { number: number })[]): number {
  const shas = JSON.stringify(fixes.flatMap(({ outcome }) => outcome?.fixed ?? []));
  const found = context.db
    .select({
      sha: taskCommits.sha,
      number: changes.number,
      taskId: changes.taskId,
      fixedAt: changes.fixedAt,
    })
    .from(taskCommits)
    .crossJoin(changes)
    .where(
      inTeam(
        context,
        taskCommits,
        sql`${taskCommits.sha} in (select value from json_each(${shas}))`,
        eq(changes.taskId, taskCommits.taskId),
        eq(changes.fingerprint, taskCommits.fingerprint),
      ),
    )
    .all();
  const bySha = new Map(found.map((change) => [change.sha, change]));

  const links = fixes.flatMap((fix) =>
    [...new Set(fix.outcome?.fixed.map((sha) => bySha.get(sha)))].flatMap((change) =>
      // A task's later commit is the same piece of work.
      change && change.taskId !== fix.taskId ? { change, fix } : [],
    ),
  );
  for (let start = 0; start < links.length; start += 500) {
    const rows = links
      .slice(start, start + 500)
      .map(({ change, fix }) => ({ ...newRow(context), changeNumber: change.number, fixNumber: fix.number }));
    insertMany(context.db, followUps, rows);
  }
  refreshFixedAt(
    context,
    links.map(({ change }) => change.number),
  );
  return new Set(links.flatMap(({ change }) => (change.fixedAt ? [] : change.number))).size;
}
