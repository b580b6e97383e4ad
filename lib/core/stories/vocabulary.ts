export const STORY_STATUSES = [
  'unstarted',
  'clarifying',
  'confirming',
  'ready',
  'blocked',
  'escalated',
  'split',
  'archived',
] as const;
export type StoryStatus = (typeof STORY_STATUSES)[number];

/** A story in one of these, unless abandoned, is an active clarification. */
export const ACTIVE_STATUSES: StoryStatus[] = ['clarifying', 'blocked', 'confirming'];

export function isUnderWay(status: StoryStatus): boolean {
  return status === 'escalated' || ACTIVE_STATUSES.includes(status);
}

/** Labels for a story that nobody works on. After the reminder, they show beside its status. */
export const IDLE_STAGES = ['reminded', 'dormant', 'abandoned'] as const;

/** `analyst` and `added` questions settle facets. The others are prompts, which are no part of any round. */
export const QUESTION_KINDS = [
  'analyst',
  'added',
  'assumptions',
  'scope',
  'reading',
  'after_hand_off',
] as const;

export const RESOLUTIONS = {
  continue: 'Continue',
  split: 'Split',
  research: 'Pause for research',
  workshop: 'Call a workshop',
  decide: 'Decide',
} as const;
export type Resolution = keyof typeof RESOLUTIONS;

export const SPECIALTIES = ['backend', 'frontend', 'database', 'security', 'testing'] as const;
export type Specialty = (typeof SPECIALTIES)[number];
