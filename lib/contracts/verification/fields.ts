import { z } from 'zod';
import { TIERS } from '@/lib/core/tiers/tier';
import { FILE_STATUSES } from '@/lib/core/verification/change';
import { CHECK_IDS, RULES, SEVERITIES, type GateResult, type RuleId } from '@/lib/core/verification/findings';
import type { Packet } from '@/lib/core/verification/packet';
import { OUTCOMES, REVIEWERS, STAGES, TEST_STATUSES } from '@/lib/core/verification/report';
import { REVIEW_VERDICTS } from '@/lib/core/verification/review';
import { ROUTES } from '@/lib/core/verification/route';
import { author, id, instant } from '../fields';
import { changedFile, count } from '../tasks/fields';

export const packet = z.object({
  version: z.number(),
  intent: z.string(),
  assertions: z.array(z.object({ id: z.string(), positive: z.string(), negative: z.string() })),
  constraints: z.array(z.string()),
  fileScope: z.array(z.string()),
}) satisfies z.ZodType<Packet>;

export const gate = z.object({
  id: z.enum(CHECK_IDS),
  passed: z.boolean(),
  skipped: z.string().optional().describe('Why it could not run.'),
  findings: z
    .array(
      z.object({
        rule: z.enum(Object.keys(RULES) as RuleId[]),
        severity: z.enum(SEVERITIES),
        message: z.string(),
        file: z.string().optional(),
        line: count.optional(),
      }),
    )
    .default([]),
}) satisfies z.ZodType<GateResult>;

export const fileChange = changedFile.extend({
  status: z.enum(FILE_STATUSES).default('modified'),
});

export const route = z.object({ name: z.enum(ROUTES), reason: z.string().default('') });

export const testRun = z.object({
  status: z.enum(TEST_STATUSES),
  command: z.string().default(''),
  durationMs: count.default(0),
  cached: z.boolean().default(false),
  output: z.string().default(''),
});

export const attempts = z.object({ failedSubmissions: count, failedCycles: count });

const review = z.object({
  id,
  kind: z.enum([...REVIEWERS, 'member']),
  verdict: z.enum(REVIEW_VERDICTS),
  author,
  notes: z.string(),
  createdAt: instant,
});

export const reviewState = z.object({
  state: z.enum(['none', 'pending', 'approved', 'lapsed', 'blocked']),
  independent: z.boolean().describe('A person who had no hand in the work approved this content.'),
  text: z.string().nullable(),
  reviewers: z.array(z.string()).describe('Who is asked for a review, by name.'),
});

export const runRow = z.object({
  id,
  taskId: id,
  tier: z.enum(TIERS),
  outcome: z.enum(OUTCOMES),
  failedStage: z.enum(STAGES).nullable(),
  caught: z.boolean().describe('It failed, and a change followed.'),
  submitted: z.boolean(),
  selfReported: z.boolean(),
  author,
  checkMs: count,
  reviewMs: count,
  cacheHits: count,
  cacheMisses: count,
  createdAt: instant,
});

export const run = runRow.extend({
  commit: z.string().nullable(),
  content: z.string().describe('The content id of the work that it saw.'),
  gates: z.array(gate),
  route: route.nullable(),
  tests: testRun.nullable(),
  reviews: z.array(review),
  pendingReason: z.string().nullable(),
  files: z.array(fileChange),
  evidence: z.string().nullable(),
  patch: z.string().nullable(),
});

export type RunRow = z.output<typeof runRow>;
export type RunView = z.output<typeof run>;
