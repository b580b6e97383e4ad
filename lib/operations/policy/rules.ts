import { ruleSets } from '@/db/schema';
import * as contracts from '@/lib/contracts/learning/rules';
import { compareRules } from '@/lib/core/learning/compare-rules';
import { Problem } from '@/lib/core/problem';
import { pageRecords, requireVersion } from '@/lib/platform/records';
import { operation } from '../operation';
import { currentRules, enteredRules, publishRules, rulesAt } from './rule-sets';

export const ruleOperations = [
  operation(contracts.getRules, currentRules),

  operation(contracts.getRuleVersion, (context, { version }) => rulesAt(context, version)),

  operation(contracts.listRuleVersions, (context, paging) => {
    const page = pageRecords(context, ruleSets, paging);
    const items = page.items.map((row) => ({
      ...row,
      changes: compareRules(rulesAt(context, row.version - 1), rulesAt(context, row.version)),
    }));
    return { ...page, items };
  }),

  operation(contracts.compareRuleVersions, (context, { from, to }) => ({
    changes: compareRules(rulesAt(context, from), rulesAt(context, to)),
  })),

  operation(contracts.saveRules, (context, { rules, note }) => {
    const current = currentRules(context);
    requireVersion('the rules', current.version, rules.version);
    return publishRules(context, enteredRules(current, rules), { source: 'settings', note }) ?? current;
  }),

  operation(contracts.rollBackRules, (context, { version, currentVersion, note }) => {
    requireVersion('the rules', currentRules(context).version, currentVersion);
    const restored = publishRules(context, rulesAt(context, version), {
      source: 'rollback',
      restoredVersion: version,
      note,
    });
    if (!restored)
      throw new Problem('conflict', `The rules in force are already those of version ${version}.`);
    return restored;
  }),
];
