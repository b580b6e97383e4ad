import { z } from 'zod';
import { TASK_STATUSES } from '@/lib/core/tasks/status';
import { DAY } from '@/lib/core/time';
import { REVIEWERS, STAGES, WARNING_KINDS } from '@/lib/core/verification/report';
import { REVIEW_VERDICTS } from '@/lib/core/verification/review';
import { contract } from '../contract';
import { byId, id, maskedWords, nothing, pageOf, paging } from '../fields';
import { metricFilters } from '../metrics';
import { count, reportedDiff, sha } from '../tasks/fields';
import { attempts, fileChange, gate, packet, reviewState, route, run, runRow, testRun } from './fields';

const REPORTERS = { role: 'contributor', agent: true, reporter: true } as const;
const READERS = { role: 'observer', agent: true } as const;

const duration = count.max(2 * DAY).default(0);
const hash = z.string().max(100).optional();

export const startSubmission = contract({
  name: 'verification.start',
  description: 'Say that the checks for a submission begin. Refused if the task cannot be submitted.',
  route: 'POST /tasks/{id}/checks/start',
  access: { role: 'contributor', agent: true },
  input: byId,
  output: nothing,
});

export const recordRun = contract({
  name: 'verification.record',
  description:
    'Put the results of checks that ran in the repository on the task. Only `submit` spends its retry.',
  route: 'POST /tasks/{id}/checks',
  access: REPORTERS,
  input: byId.extend({
    submit: z.boolean().default(false),
    selfReported: z
      .boolean()
      .default(true)
      .describe('False only for what `plumbline verify` saw itself. A self-reported review does not count.'),
    holdsMerge: z
      .boolean()
      .default(false)
      .describe('The merge waits for an approval of this content, so the reviewers are asked.'),
    gates: z.array(gate).min(1).max(4),
    route: route.nullable().default(null),
    tests: testRun.nullable().default(null),
    review: z
      .object({
        verdict: z.enum(REVIEW_VERDICTS).nullable(),
        by: z.enum(REVIEWERS).nullable().default('command'),
        notes: z.string().default(''),
        fellBack: z.boolean().default(false),
        durationMs: duration,
      })
      .nullable()
      .default(null),
    packet: packet.nullable().default(null),
    evidence: z.string().nullable().default(null),
    patch: z.string().nullable().default(null),
    change: z
      .object({
        ...reportedDiff.pick({ omitted: true, commit: true, authors: true }).shape,
        head: sha.nullable().default(null),
        fingerprint: hash,
        workFingerprint: hash.describe('Its content id. Without one, it counts as new content.'),
        files: z.array(fileChange).default([]),
      })
      .prefault({}),
    surroundings: z
      .object({ history: z.array(z.string()).max(10), users: z.array(z.string()).max(20), userCount: count })
      .nullable()
      .default(null),
    cache: z.object({ hits: count.max(1000), misses: count.max(1000) }).default({ hits: 0, misses: 0 }),
    durationMs: duration,
    warnings: z
      .array(z.object({ kind: z.enum(WARNING_KINDS), message: maskedWords(500) }))
      .max(20)
      .default([]),
  }),
  output: runRow.extend({
    status: z.enum(TASK_STATUSES).describe("The task's."),
    blockedReason: z.string().nullable(),
    attempts,
    review: reviewState,
    url: z.string(),
  }),
});

export const getChecks = contract({
  name: 'verification.checks',
  description: "A task's latest run, what is left of its attempts, and the questions for its reviewer.",
  route: 'GET /tasks/{id}/checks',
  access: READERS,
  input: byId,
  output: z.object({
    latest: run.nullable(),
    attempts,
    stale: z.boolean().describe('The work has changed since it was checked.'),
    review: reviewState,
    reviewable: z
      .boolean()
      .describe('No gate or test stands failed, and the work is not merged or given up.'),
    mayReview: z.boolean().describe('The caller has not worked on it, or is an owner.'),
    remarks: z.array(z.string()).describe('What the diff shows that a reviewer should know.'),
    questions: z.array(z.string()),
  }),
});

export const getRun = contract({
  name: 'verification.getRun',
  description: 'One run with its findings, test output and reviews.',
  route: 'GET /checks/{id}',
  access: READERS,
  input: byId,
  output: run,
});

export const runFilters = metricFilters.partial().extend({
  period: metricFilters.shape.period.unwrap().optional(),
  taskId: id.optional(),
  stage: z.enum(STAGES).optional().describe('Only runs that failed there.'),
  mark: z.enum(['caught', 'cached']).optional().describe('Only catches, or only runs that used the cache.'),
});

export const listRuns = contract({
  name: 'verification.listRuns',
  description: "The team's runs, newest first.",
  route: 'GET /checks',
  access: READERS,
  input: runFilters.extend(paging.shape),
  output: pageOf(runRow.extend({ taskText: z.string() })),
});

export const reviewTask = contract({
  name: 'verification.review',
  description: "Give a verdict on someone else's work. Refused while a gate or a test stands failed.",
  route: 'POST /tasks/{id}/reviews',
  access: { role: 'reviewer', agent: true },
  input: byId.extend({
    verdict: z.enum(REVIEW_VERDICTS),
    notes: maskedWords(10_000).optional().describe('Required for ADVISE and BLOCK.'),
    runId: id.optional().describe('The run that was read. Refused if the work has changed since.'),
    content: hash.nullable().describe('The same, by the task’s `content`.'),
  }),
  output: run,
});
