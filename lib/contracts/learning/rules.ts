import { z } from 'zod';
import { changeSchema } from '@/lib/core/learning/change';
import { exampleSchema } from '@/lib/core/learning/pattern';
import { RULE_SOURCES } from '@/lib/core/learning/rule-version';
import { correctionsSchema, ruleSetSchema } from '@/lib/core/tiers/rule-set-schema';
import { TIERS } from '@/lib/core/tiers/tier';
import { contract } from '../contract';
import { author, id, instant, nothing, pageOf, paging, reason } from '../fields';

const version = z.number().int().min(0);
const readers = { role: 'observer', agent: true, reporter: true } as const;

const rules = z.object({
  version,
  keywords: z.record(z.enum(TIERS), z.array(z.string())),
  droppedKeywords: z.array(z.string()),
  criticalPaths: z.array(z.string()),
  defaultTier: z.enum(TIERS).nullable(),
  confirmationThreshold: z.number(),
  corrections: correctionsSchema.optional(),
  riskThreshold: z.number().nullish(),
});

export const ruleVersion = z.object({
  version,
  createdAt: instant,
  source: z.enum(RULE_SOURCES),
  note: z.string().nullable(),
  calibrationId: id.nullable(),
  restoredVersion: version.nullable(),
  publishedBy: author,
  changes: z.array(changeSchema).describe('Against the version before.'),
});

export const getRules = contract({
  name: 'rules.get',
  description: 'The rule set in force. Version 0 is the built-in one.',
  route: 'GET /rules',
  access: readers,
  input: nothing,
  output: rules,
});

export const saveRules = contract({
  name: 'rules.save',
  description:
    'Publish a rule set as the next version. Refused if another was published since `rules.version`. Left out, `corrections` and `riskThreshold` stay as they are.',
  route: 'PUT /rules',
  access: { role: 'owner' },
  input: z.object({ rules: ruleSetSchema, note: reason.optional() }),
  output: rules,
});

export const previewRules = contract({
  name: 'rules.preview',
  description:
    "What each new keyword and critical path of a rule set matches in the team's latest tasks. Stores nothing.",
  route: 'POST /rules/preview',
  access: { role: 'observer' },
  readOnly: true,
  input: z.object({ rules: ruleSetSchema }),
  output: z.object({
    tasks: z.int().describe('How many were searched.'),
    items: z.array(
      z.object({
        change: changeSchema,
        matches: z.int(),
        changed: z.int().describe('The matching tasks that it would give another tier.'),
        examples: z.array(exampleSchema),
      }),
    ),
  }),
});

export const listRuleVersions = contract({
  name: 'rules.versions',
  description: "The team's rule set versions, newest first, each with what it changed.",
  route: 'GET /rules/versions',
  access: readers,
  input: paging,
  output: pageOf(ruleVersion),
});

export const getRuleVersion = contract({
  name: 'rules.version',
  description: 'One version of the rule set.',
  route: 'GET /rules/versions/{version}',
  access: readers,
  input: z.object({ version }),
  output: rules,
});

export const compareRuleVersions = contract({
  name: 'rules.compare',
  description: 'The changes that lead from one version to another.',
  route: 'GET /rules/comparison',
  access: readers,
  input: z.object({ from: version, to: version }),
  output: z.object({ changes: z.array(changeSchema) }),
});

export const rollBackRules = contract({
  name: 'rules.rollBack',
  description: 'Publish the rules of an earlier version as the next version. No version is ever removed.',
  route: 'POST /rules/rollback',
  access: { role: 'maintainer' },
  input: z.object({
    version,
    currentVersion: version.optional().describe('Refused if this is no longer the version in force.'),
    note: reason.optional(),
  }),
  output: rules,
});
