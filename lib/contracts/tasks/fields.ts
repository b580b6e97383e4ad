import { z } from 'zod';
import { OVERRIDE_KINDS, OVERRIDE_STATUSES } from '@/lib/core/tasks/override';
import { TASK_STATUSES } from '@/lib/core/tasks/status';
import { CONFIRMATIONS, ORIGINS } from '@/lib/core/tasks/task';
import { TASK_TYPES } from '@/lib/core/tasks/task-type';
import type { Brief } from '@/lib/core/tiers/brief/brief';
import { HELPER_IDS } from '@/lib/core/tiers/brief/helpers';
import { STAGES } from '@/lib/core/tiers/brief/procedure';
import { CHECKLIST_IDS, PHASES, TICKERS } from '@/lib/core/tiers/checklist';
import { fileReadingSchema } from '@/lib/core/tiers/diff/schema';
import { STRATEGIES, VERIFY_ROUTES } from '@/lib/core/tiers/options';
import { tierSchema } from '@/lib/core/tiers/rule-set-schema';
import { TIERS } from '@/lib/core/tiers/tier';
import { RISKS } from '@/lib/core/tiers/verdict';
import { verdictSchema } from '@/lib/core/tiers/verdict-schema';
import { author, id, instant, reason, words } from '../fields';
import { likelihood } from '../history';

const tier = z.enum(TIERS);
const texts = z.array(z.string());

export const path = z.string().min(1).max(4096);
export const count = z.int().min(0);

export const sha = z
  .string()
  .toLowerCase()
  .regex(/^[\da-f]{7,64}$/, 'must be a commit hash of at least 7 hexadecimal digits');

export const classifierInput = z.object({
  text: z.string().describe('What is to be done, in plain words.'),
  paths: z.array(path).default([]).describe('The files that it changes; a rename under both names.'),
  files: count.optional().describe('How many files, where `paths` does not list them all.'),
  lines: count.optional().describe('Lines added plus lines removed.'),
});

export const work = z.object({
  repository: words(200).optional().describe('Such as "acme/shop".'),
  branch: words(300).optional().describe('Leave it out on the default branch.'),
  conversation: words(200).optional().describe('The agent conversation, which stands in for a branch.'),
  pullRequest: z.int().positive().optional(),
  ticketKey: words(50).optional().describe('Found in the description or the branch name if left out.'),
  commit: sha.optional(),
});

export const taskOptions = z.object({
  strategy: z.enum([...STRATEGIES, 'auto']).default('auto'),
  verify: z.enum([...VERIFY_ROUTES, 'auto']).default('auto'),
  parallel: z.boolean().default(false),
  delegate: z.boolean().default(false),
  withUi: z.boolean().default(false),
  withInfra: z.boolean().default(false),
  withBulkEdit: z.boolean().default(false),
});

export const newTask = classifierInput.extend({
  text: z.string().trim().min(1, 'Describe the task: its text is empty.'),
  ...taskOptions.shape,
  compliance: z
    .union([z.literal('auto'), tierSchema], { error: 'must be auto, STRICT, STANDARD, LIGHT or EXEMPT' })
    .default('auto')
    .describe('A tier other than the detected one needs a reason.'),
  forceStrict: z.boolean().default(false),
  skipCompliance: z.boolean().default(false),
  reason: reason.optional(),
  ...work.shape,
  storyId: id.optional().describe('The story that it belongs to. It cannot start before that is ready.'),
  origin: z.enum(ORIGINS).exclude(['web', 'scan']).optional().describe('Follows from the token if left out.'),
  separate: z
    .boolean()
    .default(false)
    .describe('It is unrelated to the task under way there, and gets its own.'),
  start: z.boolean().default(false).describe('Start it at once, unless something holds it back.'),
});

export const changedFile = z.object({
  path,
  oldPath: path.optional(),
  lines: count,
  formattingOnly: z.boolean().optional(),
  ...fileReadingSchema.shape,
});

/** The work as it is in a checkout or on a forge. */
export const reportedDiff = z.object({
  files: z.array(changedFile),
  omitted: z
    .object({ files: count, lines: count })
    .optional()
    .describe('What `files` leaves out of a very large change.'),
  content: z
    .string()
    .max(100)
    .optional()
    .describe('Its content id. Without one, `files` tells whether it changed.'),
  commit: sha.nullish().describe('A commit that holds exactly this content.'),
  authors: z.array(z.string().max(320)).max(100).default([]).describe('The mail addresses in its commits.'),
});

const checklistItem = z.object({
  id: z.enum(CHECKLIST_IDS),
  part: z.string(),
  phase: z.enum(PHASES),
  label: z.string(),
  ticker: z.enum(TICKERS),
  required: z.boolean(),
  tick: z
    .object({
      at: instant,
      by: z.string().nullable(),
      note: z.string().nullable(),
      content: z.string().nullish(),
    })
    .nullable(),
});

export const regression = z.object({ id, text: z.string(), repository: z.string().nullable(), paths: texts });

const brief = z.object({
  tier,
  strategy: z.enum(STRATEGIES),
  checklist: z.array(checklistItem),
  adversarialQuestions: texts,
  verification: z.object({ route: z.enum(VERIFY_ROUTES), warnAfterSeconds: z.number().nullable() }),
  personas: texts,
  helperServers: z.array(
    z.object({ id: z.enum(HELPER_IDS), name: z.string(), purpose: z.string(), fallback: z.string() }),
  ),
  steps: z.record(z.enum(STAGES), texts),
  tools: z.object({ required: texts, allowed: texts, ruledOut: texts }),
  parallel: z.object({ verifiers: count, activeAgents: count }).nullable(),
  delegate: z.object({ tasks: count, activeAgents: count }).nullable(),
  batches: z
    .array(texts)
    .describe('With `parallel` or `delegate`: in order, the parts that may run together.'),
  regressions: z.array(regression).describe('Earlier tasks that regressed in the same files.'),
}) satisfies z.ZodType<Brief>;

const override = z.object({
  id,
  kind: z.enum(OVERRIDE_KINDS),
  status: z.enum(OVERRIDE_STATUSES),
  fromTier: tier,
  toTier: tier,
  reason: z.string().nullable(),
  requestedBy: author,
  approvalReason: z.string().nullable(),
  decidedBy: author.nullable(),
  decisionNote: z.string().nullable(),
  createdAt: instant,
});

const wait = z.object({
  topic: z.string(),
  what: z.string(),
  who: z.string(),
  path: z.string().optional().describe('Where to deal with it, if not on the task’s page.'),
});

export const taskRow = z.object({
  id,
  text: z.string(),
  status: z.enum(TASK_STATUSES),
  tier,
  detectedTier: tier,
  confidence: z.number(),
  confirmation: z.enum(CONFIRMATIONS),
  origin: z.enum(ORIGINS),
  type: z.enum(TASK_TYPES),
  assigneeId: id.nullable(),
  storyId: id.nullable(),
  planId: id.nullable(),
  repository: z.string().nullable(),
  branch: z.string().nullable(),
  pullRequest: z.int().nullable(),
  ticketKey: z.string().nullable(),
  overridden: z.boolean(),
  skipped: z.boolean(),
  createdAt: instant,
  doneAt: instant.nullable(),
  regressedAt: instant.nullable(),
});

export const task = taskRow.extend({
  assigneeName: z.string().nullable(),
  paths: texts,
  files: count.nullable(),
  lines: count.nullable(),
  risks: z.array(z.enum(RISKS)),
  options: taskOptions,
  verdict: verdictSchema,
  requiresConfirmation: z.boolean(),
  provisional: z.boolean().describe('The tier rests on a prompt, so the real diff settles it, up or down.'),
  diff: z.object({ paths: texts, files: count, lines: count, verdict: verdictSchema }).nullable(),
  content: z.string().nullable().describe('The content id of the work as it was last reported.'),
  expedited: z.boolean(),
  escalated: z.boolean(),
  blockedReason: z.string().nullable(),
  brief,
  risk: likelihood
    .nullable()
    .describe('How likely it is to need a fix. Null once it is finished, or while it names no code.'),
  waitingFor: z.array(wait),
  overrides: z.array(override),
  commits: z.array(
    z.object({ sha: z.string(), kind: z.string(), subject: z.string().nullable(), committedAt: instant }),
  ),
  startedAt: instant.nullable(),
  mergedAt: instant.nullable(),
  taskMs: count,
  processMs: count,
  leftOpenIds: z.array(z.enum(CHECKLIST_IDS)).nullable(),
  summary: z.string().nullable().describe('What changed and why, as Markdown.'),
  url: z.string(),
});

export type TaskRow = z.output<typeof taskRow>;
export type TaskView = z.output<typeof task>;
export type Wait = z.output<typeof wait>;
