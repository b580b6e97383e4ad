import { z } from 'zod';
import { TIERS } from '@/lib/core/tiers/tier';
import { contract } from '../contract';
import { id, instantInput, words } from '../fields';
import { count, path, sha } from './fields';

const SCANNERS = { role: 'contributor', agent: true, reporter: true } as const;

const pullRequest = z.int().positive().nullable().default(null);

export const scannedCommit = z.object({
  sha,
  subject: z.string().max(1000),
  committedAt: instantInput,
  landedAt: instantInput.nullable().describe('When it reached the default branch; null while it has not.'),
  paths: z.array(path).max(1000),
  files: count,
  lines: count,
  mergeOf: sha.nullable().default(null).describe('For a merge, the last commit that it brought in.'),
  branch: words(300).nullable().default(null),
  pullRequest,
  taskId: id.nullable().default(null),
  reverts: z
    .object({ shas: z.array(sha).max(1000), pullRequest })
    .nullable()
    .default(null),
});

export type ScannedCommit = z.output<typeof scannedCommit>;

export const findNewCommits = contract({
  name: 'scans.findNew',
  description: 'Which of these commits a scan has yet to record.',
  route: 'POST /scans/new-commits',
  access: SCANNERS,
  readOnly: true,
  input: z.object({ shas: z.array(sha).max(10_000) }),
  output: z.object({ shas: z.array(z.string()) }),
});

export const recordCommits = contract({
  name: 'scans.record',
  description: 'Record a stretch of history, parents first. A commit that is sent again counts once.',
  route: 'POST /scans/commits',
  access: SCANNERS,
  input: z.object({ repository: words(200), commits: z.array(scannedCommit).max(500) }),
  output: z.object({
    tiers: z.record(z.enum(TIERS), count).describe('The new tasks, by tier.'),
    attached: count.describe('Commits that joined a task which was there already.'),
    completed: count.describe('Tasks that a merge completed.'),
    reverted: count.describe('Tasks that a revert reached.'),
  }),
});
