import { z } from 'zod';
import { MODEL_JOBS } from '@/lib/core/model/jobs';
import { PROPOSAL_KINDS, saidSchema } from '@/lib/core/model/proposal';
import { TIERS } from '@/lib/core/tiers/tier';
import { contract } from '../contract';
import { byId, id, instant, nothing, pageOf, paging, reason } from '../fields';
import { metricFilters } from '../metrics';

const proposal = z.object({
  id,
  kind: z.enum(PROPOSAL_KINDS),
  subjectId: id,
  model: z.string(),
  promptVersion: z.string(),
  inputHash: z.string(),
  tokens: z.int(),
  createdAt: instant,
  said: saidSchema.nullable(),
  failure: z.string().nullable(),
  current: z.boolean().describe('False once it no longer bears on the record as it stands.'),
});
export type ProposalView = z.output<typeof proposal>;

export const listProposals = contract({
  name: 'model.proposals',
  description: "What the team's model has said about a task, story, conflict or plan, newest first.",
  route: 'GET /model-proposals',
  access: { role: 'observer', agent: true },
  input: z.object({ about: id }),
  output: pageOf(proposal).extend({ reading: z.boolean().describe('More is on its way.') }),
});

export const decideModelQuestion = contract({
  name: 'model.decideQuestion',
  description: "Add one of the model's questions to its story, or dismiss it.",
  route: 'POST /model-proposals/{id}/questions',
  access: { role: 'contributor' },
  input: byId.extend({ index: z.int().min(0), keep: z.boolean() }),
  output: z.object({ questionId: id.nullable() }),
});

export const overruleModel = contract({
  name: 'model.overrule',
  description: 'Let an answer count that the model held back.',
  route: 'POST /model-proposals/{id}/overrule',
  access: { role: 'reviewer' },
  input: byId.extend({ reason }),
  output: nothing,
});

export const askModelAgain = contract({
  name: 'model.askAgain',
  description: 'Repeat a call that failed.',
  route: 'POST /model-proposals/{id}/retry',
  access: { role: 'contributor' },
  input: byId,
  output: nothing,
});

export const listRatedTasks = contract({
  name: 'model.ratedTasks',
  description: 'The tasks that people have rated, newest first, as `eval` takes them.',
  route: 'GET /rated-tasks',
  access: { role: 'observer', agent: true },
  input: paging,
  output: pageOf(
    z.object({
      text: z.string(),
      paths: z.array(z.string()),
      files: z.int().nullable(),
      lines: z.int().nullable(),
      tier: z.enum(TIERS).nullable().describe('The right tier, by its rating.'),
    }),
  ),
});

const outOf = z.object({ count: z.int(), of: z.int() });

export const modelReport = contract({
  name: 'reports.model',
  description: 'The rules and the model apart: tiers by ratings, questions kept, and tokens.',
  route: 'GET /reports/model',
  access: { role: 'observer', agent: true },
  input: metricFilters.pick({ period: true }),
  output: z.object({
    tiersRight: z
      .object({ rules: outOf, model: outOf, together: outOf })
      .describe('Of the rated tasks that the model was asked about.'),
    questionsKept: z.object({
      rules: outOf.describe('Of those answered, the ones not answered with “does not apply”.'),
      model: outOf.describe('Of those kept or dismissed.'),
    }),
    jobs: z.array(z.object({ job: z.enum(MODEL_JOBS), calls: z.int(), failures: z.int(), tokens: z.int() })),
  }),
});
