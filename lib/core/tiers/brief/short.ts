import { LIGHT_BOUNDS, type Tier } from '../tier';

/** What an agent must do at each tier, in as few words as will do. The full brief is a command away. */
const DUTIES: Record<Tier, string> = {
  STRICT:
    'Before you edit, call start_task and fill in its packet. Then `plumbline verify --submit`, and once it is reviewed `plumbline task done`.',
  STANDARD: 'Read the code and its callers first. Finish with `plumbline task done`, which runs the tests.',
  LIGHT: `At most ${LIGHT_BOUNDS.files} files and ${LIGHT_BOUNDS.lines} lines. No command is needed.`,
  EXEMPT: 'Change no code.',
};

/** The one brief that a task gets in a conversation. It names the tier first. */
export function shortBrief(tier: Tier, reason?: string): string {
  const more = tier === 'STRICT' || tier === 'STANDARD' ? ' Full brief: `plumbline task show`.' : '';
  return `${tier}${reason ? ` (${reason})` : ''}. ${DUTIES[tier]}${more}`;
}

export function tierChange(from: Tier, to: Tier, reason?: string): string {
  return `${to} now, no longer ${from}${reason ? ` (${reason})` : ''}. ${DUTIES[to]}`;
}
