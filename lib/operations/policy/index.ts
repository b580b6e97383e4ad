import { trustSettings } from '@/lib/contracts/learning/trust';
import type { Area } from '../operation';
import { settingsOperations } from '../settings';
import { ruleOperations } from './rules';
import { trustOperation } from './trust';

export { currentJudge, currentRules, enteredRules, rolledBackChanges, publishRules } from './rule-sets';
export { countRegression, privilegesOf, updateRecord } from './trust';

/** The rule set in force and each member's trust. Tasks read them, and learning changes them. */
export const policyArea: Area = {
  operations: [...ruleOperations, trustOperation, ...settingsOperations(trustSettings)],
};
