import { z } from 'zod';
import { RATINGS } from '@/lib/core/learning/rating';
import { TASK_TYPES } from '@/lib/core/tasks/task-type';
import { TIERS } from '@/lib/core/tiers/tier';
import { contract } from './contract';
import { author, id, instant, pageOf, paging, words } from './fields';
import { metricFilters, metricSchema, pointSchema, readingSchema } from './metrics';
import { settingsSection } from './settings';

const tier = z.enum(TIERS);
const money = z.number().positive().max(1e9);

export const costSettings = settingsSection(
  'costs',
  'the costs that the verification return assumes',
  z.object({
    currency: words(8).default('USD'),
    hourlyCost: money.default(100),
    regressionCost: money.default(500),
  }),
);

export const getDashboard = contract({
  name: 'reports.dashboard',
  description: "The metrics on tasks and tiers, each against its target. Days follow the team's time zone.",
  route: 'GET /reports/dashboard',
  access: { role: 'observer', agent: true },
  input: metricFilters,
  output: z.object({
    from: instant,
    to: instant,
    accuracy: metricSchema,
    pickedRatings: z
      .number()
      .describe('Left out of accuracy: the queue picked their tasks for being uncertain.'),
    inferredAccuracy: readingSchema.describe('From implicit signals, and never mixed with ratings.'),
    overrideRate: metricSchema,
    tasks: metricSchema,
    skipRate: metricSchema,
    confusion: metricSchema,
    prevention: metricSchema,
    verificationReturn: metricSchema,
    strictOverhead: metricSchema,
    costs: costSettings.values,
    balance: z.object({
      caught: z.number(),
      caughtInPlans: z.number().describe('The part of `caught` that plan reviews caught.'),
      missed: z.number(),
      processMs: z.number(),
      saved: z.number(),
      spent: z.number(),
    }),
    tiers: z.array(
      z.object({ tier, tasks: z.array(pointSchema), overrideRate: readingSchema, overhead: readingSchema }),
    ),
    overheadBoxes: z.array(
      z.object({
        tier,
        type: z.enum(TASK_TYPES),
        sample: z.number(),
        min: z.number(),
        q1: z.number(),
        median: z.number(),
        q3: z.number(),
        max: z.number(),
      }),
    ),
    ruleSetMarks: z.array(z.object({ at: z.string().describe('The label of a point.'), label: z.string() })),
  }),
});

export type Dashboard = z.output<typeof getDashboard.output>;

export const listRatings = contract({
  name: 'reports.ratings',
  description: 'The ratings behind the accuracy figure, newest first.',
  route: 'GET /ratings',
  access: { role: 'observer', agent: true },
  input: metricFilters.extend(paging.shape),
  output: pageOf(
    z.object({
      taskId: id,
      text: z.string(),
      tier,
      rating: z.enum(RATINGS).nullable(),
      rightTier: tier.nullable(),
      ratedBy: author,
      createdAt: instant,
    }),
  ),
});

export const getFirstSteps = contract({
  name: 'teams.firstSteps',
  description: 'Which of the first things to do the team has done.',
  route: 'GET /first-steps',
  access: { role: 'observer' },
  input: z.object({}),
  output: z.object({
    task: z.boolean(),
    story: z.boolean(),
    scan: z.boolean(),
    rating: z.boolean(),
    invitation: z.boolean(),
  }),
});
