import type { Rating } from '../learning/rating';
import type { RuleSource } from '../learning/rule-version';
import type { SignalKind } from '../learning/signals';
import type { TrustLevel } from '../learning/trust';
import type { Tier } from '../tiers/tier';

export interface LearningEvents {
  'classification.started': null;
  'classification.completed': { tier: Tier; confidence: number };
  'feedback.rated': { rating: Rating | null; tier: Tier; rightTier: Tier | null };
  'feedback.withdrawn': null;
  'feedback.signal': { kind: SignalKind; weight: number };
  /** The subject is the member. */
  'trust.changed': { from: TrustLevel; to: TrustLevel };
  'rules.published': { version: number; source: RuleSource };
  'calibration.started': { proposals: number };
  'calibration.signed_off': { accepted: number; rejected: number };
}
