import { desc, eq, sql } from 'drizzle-orm';
import { oncePerDatabase } from '@/db/prepared';
import { ruleSets } from '@/db/schema';
import { parseInput } from '@/lib/contracts/parse';
import { describeChange } from '@/lib/core/learning/change';
import {
  compareRules,
  requireOneTierEach,
  separatePaths,
  tidyRules,
} from '@/lib/core/learning/compare-rules';
import { changeKey } from '@/lib/core/learning/proposal';
import type { Judge } from '@/lib/core/learning/suggest';
import { excerpt } from '@/lib/core/text';
import { classifyBriefly } from '@/lib/core/tiers/classify';
import { DEFAULT_RULES, type RuleSet } from '@/lib/core/tiers/rule-set';
import { ruleSetSchema } from '@/lib/core/tiers/rule-set-schema';
import { authorOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { inTeam, newRow, notFound } from '@/lib/platform/records';

type Publication = Pick<
  typeof ruleSets.$inferInsert,
  'source' | 'note' | 'calibrationId' | 'restoredVersion'
>;

/** The classifier compiles a rule set once for each object, so a team keeps its object while the stored text stays. */
const parsed = new Map<string, { stored: string; rules: RuleSet }>();

const latestStored = oncePerDatabase((db) =>
  db
    .select({ stored: sql<string>`${ruleSets.rules}` })
    .from(ruleSets)
    .where(eq(ruleSets.teamId, sql.placeholder('teamId')))
    .orderBy(desc(ruleSets.version))
    .limit(1)
    .prepare(),
);

export function currentRules(context: Context): RuleSet {
  const row = latestStored(context.db).get({ teamId: context.team.id });
  if (!row) return DEFAULT_RULES;
  const known = parsed.get(context.team.id);
  if (known?.stored === row.stored) return known.rules;
  const rules = tidyRules(JSON.parse(row.stored) as RuleSet);
  parsed.set(context.team.id, { ...row, rules });
  return rules;
}

export function currentJudge(context: Context): Judge {
  return { rules: currentRules(context), classify: classifyBriefly };
}

export function rulesAt(context: Context, version: number): RuleSet {
  if (version === DEFAULT_RULES.version) return DEFAULT_RULES;
  const row = context.db
    .select()
    .from(ruleSets)
    .where(inTeam(context, ruleSets, eq(ruleSets.version, version)))
    .get();
  if (!row) throw notFound('rule set version', String(version));
  return tidyRules(row.rules);
}

/** By `changeKey`, the changes that a roll-back undid, each with the latest version that did so. */
export function rolledBackChanges(context: Context): Map<string, number> {
  const rollBacks = context.db
    .select({ version: ruleSets.version })
    .from(ruleSets)
    .where(inTeam(context, ruleSets, eq(ruleSets.source, 'rollback')))
    .orderBy(ruleSets.version)
    .all();
  return new Map(
    rollBacks.flatMap(({ version }) =>
      compareRules(rulesAt(context, version), rulesAt(context, version - 1)).map((change) => [
        changeKey(change),
        version,
      ]),
    ),
  );
}

/** Rules as someone entered them. What only a review sets stays, unless they name it. */
export function enteredRules(current: RuleSet, entered: RuleSet): RuleSet {
  requireOneTierEach(entered);
  const { corrections = current.corrections, riskThreshold = current.riskThreshold } = entered;
  return {
    ...entered,
    corrections,
    riskThreshold,
    criticalPaths: separatePaths(entered.criticalPaths, current.criticalPaths),
  };
}

/** Makes these rules the next version. If they are the same as those in force, it does nothing and gives null. */
export function publishRules(context: Context, wanted: RuleSet, publication: Publication): RuleSet | null {
  const current = currentRules(context);
  const version = current.version + 1;
  const rules = tidyRules(parseInput(ruleSetSchema, { ...wanted, version }));
  const changes = compareRules(current, rules);
  if (changes.length === 0) return null;

  context.db
    .insert(ruleSets)
    .values({ ...newRow(context), ...publication, version, rules, publishedBy: authorOf(context.actor) })
    .run();
  record(context, 'rules.published', {
    subjectId: publication.calibrationId ?? context.team.id,
    summary: `published rule set version ${version}: ${excerpt(changes.map(describeChange).join('; '), 500)}`,
    data: { version, source: publication.source },
  });
  return rules;
}
