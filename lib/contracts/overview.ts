import { z } from 'zod';
import { FIGURE_IDS } from '@/lib/core/dashboard/figures';
import { WRITERS } from '@/lib/core/history/messages';
import { SIZE_NAMES } from '@/lib/core/history/rates';
import { RISK_LEVELS } from '@/lib/core/history/risk';
import { TIERS } from '@/lib/core/tiers/tier';
import { contract } from './contract';
import { id, instant, nothing, pageOf, paging } from './fields';
import { change } from './history';
import { metricFilters, metricSchema } from './metrics';
import { settingsSection } from './settings';

const readers = { role: 'observer', agent: true } as const;
const tier = z.enum(TIERS);

const narrowing = z.object({
  writer: z.enum(WRITERS).optional(),
  size: z.enum(SIZE_NAMES).optional(),
  risk: z.enum(RISK_LEVELS).optional(),
  folder: z.string().max(4096).optional(),
  within: z.string().max(500).optional().describe('The repository of `folder`.'),
});

export const recordFilters = metricFilters.extend({
  figure: z
    .enum(FIGURE_IDS)
    .default('tasks')
    .describe('The `id` of a metric, or from the `query` of a figure.'),
  show: z.enum(['part', 'all']).default('all').describe('With `part`, only the records that a share is of.'),
  ...narrowing.shape,
});

export type RecordFilters = z.output<typeof recordFilters>;

const countedRecord = z.object({
  id: id.describe('Of the task, run, story, conflict or plan.'),
  path: z.string(),
  title: z.string(),
  at: instant,
  tier: tier.nullable(),
  note: z.string().nullable(),
  part: z.number().describe('What it adds to the part of a share.'),
  sample: z.number().describe('What it adds to the sample: 1, or a run’s look-ups.'),
});

export type CountedRecord = z.output<typeof countedRecord>;

export const listCountedRecords = contract({
  name: 'reports.records',
  description: 'Exactly the records that a figure of the dashboard was counted from, newest first.',
  route: 'GET /reports/records',
  access: readers,
  input: recordFilters.extend(paging.shape),
  output: pageOf(countedRecord),
});

const figure = z.object({
  part: z.number(),
  sample: z.number(),
  value: z.number().nullable(),
  interval: z.object({ low: z.number(), high: z.number() }).nullable().describe('95%, by Wilson.'),
  query: narrowing
    .extend({ figure: z.enum(FIGURE_IDS), tier: tier.optional() })
    .describe('Laid over the filters, it lists the records at /reports/records.'),
});

export type Figure = z.output<typeof figure>;

const listedChanges = z.array(change.extend({ tier, repository: z.string() }));
const outcomes = z.array(z.object({ label: z.string(), fixed: figure, regressed: figure }));

export const getOverview = contract({
  name: 'reports.overview',
  description:
    'What needs a lead’s attention: metrics off target, risky changes, hot folders, and what needed fixes.',
  route: 'GET /reports/overview',
  access: readers,
  input: metricFilters,
  output: z.object({
    offTarget: z.array(metricSchema),
    judged: z.number().describe('How many metrics have enough records for a verdict.'),
    changes: z
      .object({
        from: instant,
        to: instant,
        newestAt: instant,
        isEarlier: z.boolean().describe('Nothing was merged in the period, so it ends at the newest change.'),
        cappedAt: z.number().nullable().describe('Set if only this many of the latest changes were counted.'),
        isScanned: z.boolean().describe('Without a scan, nothing is known of follow-up fixes.'),
        figures: z.object({
          risky: figure,
          byAgents: figure,
          fixed: figure,
          regressed: figure,
          untested: figure,
          unreviewed: figure,
        }),
        worthALook: listedChanges,
        unguarded: listedChanges.describe('Other risky changes that lack tests or a sign of review.'),
        hotFolders: z.array(
          z.object({
            repository: z.string(),
            folder: z.string(),
            glob: z.string().describe('As a critical path.'),
            fixes: figure,
            isCritical: z.boolean(),
          }),
        ),
        byTier: outcomes,
        byRisk: outcomes,
        byWriter: outcomes,
        writersCompared: z.string().nullable(),
      })
      .nullable()
      .describe('Null until a scan, a forge or a report has told of a merge.'),
  }),
});

export type Overview = z.output<typeof getOverview.output>;
export type ChangesOverview = NonNullable<Overview['changes']>;

export const getAreasInUse = contract({
  name: 'reports.areas',
  description: 'Which areas the team has any records in, and so which tabs its dashboard has.',
  route: 'GET /reports/areas',
  access: readers,
  input: nothing,
  output: z.object({
    tiers: z.boolean(),
    payoff: z.boolean(),
    checks: z.boolean(),
    stories: z.boolean(),
    conflicts: z.boolean(),
    approvals: z.boolean(),
    model: z.boolean(),
  }),
});

export const digestSettings = settingsSection(
  'digest',
  'the weekly digest',
  z.object({
    mail: z.boolean().default(true).describe('To owners and maintainers.'),
    webhooks: z.boolean().default(true),
  }),
);

const digest = z.object({
  title: z.string(),
  lines: z.array(z.string()).describe('Empty when there is nothing to tell.'),
});

export const getDigest = contract({
  name: 'digest.get',
  description: 'The weekly digest as it would be sent now.',
  route: 'GET /digest',
  access: readers,
  input: nothing,
  output: digest,
});

export const sendDigest = contract({
  name: 'digest.send',
  description: 'Send the weekly digest now, where the settings say. It is also sent each Monday at 08:00.',
  route: 'POST /digest',
  access: { role: 'owner' },
  input: nothing,
  output: digest,
});
