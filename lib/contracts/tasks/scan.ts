import { z } from 'zod';
import { WRITERS } from '@/lib/core/history/messages';
import { SIZE_SOURCES } from '@/lib/core/history/risk';
import { fileReadingSchema } from '@/lib/core/tiers/diff/schema';
import { TIERS } from '@/lib/core/tiers/tier';
import { contract } from '../contract';
import { id, instantInput, words } from '../fields';
import { changedFile, count, path, sha } from './fields';

const SCANNERS = { role: 'contributor', agent: true, reporter: true } as const;

const outcome = z.object({
  traced: z.boolean().describe('False where the clone lacked its content.'),
  fixed: z
    .array(sha)
    .max(1000)
    .describe('For a fix, the commits of the 90 days before whose lines it rewrote.'),
  writer: z.enum(WRITERS),
  withTests: z.boolean(),
  reviewed: z.boolean(),
  facts: z
    .object({
      added: count,
      size: z.enum(SIZE_SOURCES),
      files: count,
      folders: count,
      mostFixed: z.object({ path: z.string().max(4096), count }),
    })
    .describe('What its risk follows from.'),
});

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
    .object({ shas: z.array(sha).max(1000), pullRequest, wasMerged: z.boolean().optional() })
    .nullable()
    .default(null),
  changes: z
    .array(changedFile.extend(fileReadingSchema.shape))
    .max(1000)
    .optional()
    .describe('What its changed lines do.'),
  fingerprint: id.optional().describe('The same for a rebased copy of the commit.'),
  landedWith: sha
    .nullish()
    .describe('The last of the commits that were rebased onto the default branch with it.'),
  outcome: outcome.optional(),
});

export type ScannedCommit = z.output<typeof scannedCommit>;

export const findNewCommits = contract({
  name: 'scans.findNew',
  description: 'Which of these commits a scan has yet to record.',
  route: 'POST /scans/new-commits',
  access: SCANNERS,
  readOnly: true,
  input: z.object({ shas: z.array(sha).max(10_000) }),
  output: z.object({
    shas: z.array(z.string()),
    untraced: z.array(z.string()).describe('Those that are recorded, but without their `outcome`.'),
  }),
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
    followUps: count.describe('Changes that got their first follow-up fix.'),
  }),
});
