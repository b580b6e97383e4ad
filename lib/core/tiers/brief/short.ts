import { LIGHT_BOUNDS, type Tier } from '../tier';

/** What an agent must do at each tier, in as few words as will do. The full brief is a command away. */
const DUTIES: Record<Tier, string> = {
  STRICT:
    'Before you edit, call start_task and fill in its packet. Then `plumbline verify --submit`, and once it is reviewed `plumbline task done`.',
  STANDARD: 'Read the code and its callers first. Finish with `plumbline task done`, which runs the tests.',
  LIGHT: `At most ${LIGHT_BOUNDS.files} files and ${LIGHT_BOUNDS.lines} lines. No command is needed.`,
  EXEMPT: 'Change no code.',
};

/** Words alone do not show that a later request is other work, but the agent can tell. */
const POINTERS = 'Full brief: `plumbline task show`. For unrelated work: `plumbline task --separate "…"`.';

/** The one brief that a task gets in a conversation. It names the tier first. */
export function shortBrief(tier: Tier, reason?: string): string {
  const more = tier === 'STRICT' || tier === 'STANDARD' ? ` ${POINTERS}` : '';
  return `${tier}${reason ? ` (${reason})` : ''}. ${DUTIES[tier]}${more}`;
}

/** `told` are the tiers that the task has had so far, whose duties need no repeating. */
export function tierChange(told: Tier[], tier: Tier, reason?: string): string {
  if (told.includes(tier)) return `${tier} again.`;
  return `${tier} now, no longer ${told.at(-1)}${reason ? ` (${reason})` : ''}. ${DUTIES[tier]}`;
}
