import { isStricter } from '../tiers/tier';
import type { Verdict } from '../tiers/verdict';

/** A slice of a risky story is risky, however harmless its own few words sound. */
export function withStoryRisk(own: Verdict, story: Verdict | undefined): Verdict {
  if (!story || !isStricter(story.tier, own.tier)) return own;
  const { tier } = story;
  const message = `Its story is ${tier}`;
  return {
    ...story,
    floor: tier,
    reasons: [
      { id: 'story_risk', kind: 'rule', message, tier, weight: 0, matches: [], paths: [] },
      // Their positions are in the story's text, not the task's.
      ...story.reasons.map((reason) => ({ ...reason, matches: [] })),
    ],
  };
}
