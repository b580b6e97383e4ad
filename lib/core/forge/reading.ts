import { classify } from '../tiers/classify';
import { changeInput, type ChangedFile } from '../tiers/diff';
import { reviewDiff } from '../tiers/review-diff';
import { findingsOf } from '../tiers/diff/finding';
import type { RuleSet } from '../tiers/rule-set';
import type { Tier } from '../tiers/tier';
import { reasonsToShow } from '../tiers/verdict';

const MOST_REASONS = 3;
const MOST_FINDINGS = 10;

/** The tier of a pull request by its own title and diff, with the few reasons that fit a short comment. */
export function readPullRequest(
  title: string,
  files: ChangedFile[],
  rules: RuleSet,
): { tier: Tier; reasons: string[] } {
  const first = classify(changeInput(title, files), rules);
  const { tier, verdict, why } = reviewDiff({ text: title, paths: [], tier: first.tier }, files, rules);
  const speaking = reasonsToShow(verdict).filter((reason) => reason.tier === tier);
  const findings = findingsOf(files).map(({ message, file, line }) => `${message}: ${file}:${line}`);
  const reasons = [...why, ...speaking.map(({ message }) => message)];
  // What the changed lines show is what a reviewer most needs, whichever tier it speaks for.
  return {
    tier,
    reasons: findings.length > 0 ? findings.slice(0, MOST_FINDINGS) : reasons.slice(0, MOST_REASONS),
  };
}
