import type { RuleSet } from './tiers/rule-set';
import { DEFAULT_VERIFY_SETTINGS, type VerifySettings } from './verification/settings';

export const CONFIG_FILE = 'plumbline.yaml';

export interface Config {
  /** Absent when the repository keeps the default rules. */
  rules?: RuleSet;
  verify: VerifySettings;
  /** With `hold: strict`, `ci` fails STRICT work until someone other than its author has approved it. */
  ci?: { hold: 'strict' | 'none' };
}

export const DEFAULT_CONFIG: Config = { verify: DEFAULT_VERIFY_SETTINGS };
