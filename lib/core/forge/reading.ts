import { classify } from '../tiers/classify';
import { changeInput, reviewDiff, type ChangedFile } from '../tiers/diff';
import type { RuleSet } from '../tiers/rule-set';
import type { Tier } from '../tiers/tier';
import { reasonsToShow } from '../tiers/verdict';

const MOST_REASONS = 3;

/** The tier of a pull request by its own title and diff, with the few reasons that fit a short comment. */
export function readPullRequest(
  title: string,
  files: ChangedFile[],
  rules: RuleSet,
): { tier: Tier; reasons: string[] } {
  const first = classify(changeInput(title, files), rules);
  const { tier, verdict, why } = reviewDiff({ text: title, paths: [], tier: first.tier }, files, rules);
  const speaking = reasonsToShow(verdict).filter((reason) => reason.tier === tier);
  return { tier, reasons: [...why, ...speaking.map(({ message }) => message)].slice(0, MOST_REASONS) };
}
