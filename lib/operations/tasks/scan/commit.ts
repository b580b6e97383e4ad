import { and, sql } from 'drizzle-orm';
import { taskCommits } from '@/db/schema';
import type { ScannedCommit } from '@/lib/contracts/tasks/scan';
import { maskSecrets } from '@/lib/core/secrets';
import type { Sighting } from '@/lib/core/tasks/work';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import type { TaskCommit } from '../commits';
import { ticketKeyOf } from '../create';

/** A scanned commit, masked and ready to be matched with a task. */
export type Commit = ScannedCommit & Sighting & { repository: string };

export function sighted(repository: string, commit: ScannedCommit): Commit {
  const subject = maskSecrets(commit.subject) || '(no message)';
  const ticketKey = ticketKeyOf({ branch: commit.branch, text: subject });
  const at = commit.landedAt ?? commit.committedAt;
  return {
    repository,
    ticketKey,
    isResult: true,
    at,
    ...commit,
    subject,
    fingerprint: commit.fingerprint ?? (commit.outcome && commit.sha),
  };
}

export function tracedColumns({ fingerprint, outcome, landedAt }: Commit) {
  return { fingerprint, traced: Boolean(outcome && landedAt) };
}

function commitsBy(
  context: Context,
  field: 'sha' | 'fingerprint',
  values: string[],
): Map<string, TaskCommit> {
  const listed = sql`${taskCommits[field]} in (select value from json_each(${JSON.stringify(values)}))`;
  // The plus keeps SQLite from walking all of the team's commits for a fingerprint.
  const ours =
    field === 'sha' ? inTeam(context, taskCommits) : sql`+${taskCommits.teamId} = ${context.team.id}`;
  const rows = context.db.select().from(taskCommits).where(and(ours, listed)).all();
  return new Map(rows.map((row) => [row[field] ?? '', row]));
}

export const knownCommits = (context: Context, shas: string[]) => commitsBy(context, 'sha', shas);

/** By fingerprint, the recorded commits of which these are rebased copies. */
export function originalsOf(context: Context, commits: Commit[]): Map<string, TaskCommit> {
  return commitsBy(
    context,
    'fingerprint',
    commits.flatMap(({ fingerprint }) => fingerprint ?? []),
  );
}

export const lacksOutcome = ({ settled, traced, kind }: TaskCommit) =>
  settled && !traced && kind === 'change';

export function findUnrecorded(context: Context, asked: string[]) {
  const known = knownCommits(context, asked);
  const untraced = [...known.values()].filter(lacksOutcome).map(({ sha }) => sha);
  return { shas: asked.filter((sha) => !known.get(sha)?.settled), untraced };
}

export const unsettledShas = (context: Context, shas: string[]) => findUnrecorded(context, shas).shas;
