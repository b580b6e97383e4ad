import { matches } from '../cues';
import type { Playbook } from '../playbook';
import { allPlaybooks } from '../playbooks';
import type { StoryType, Surface } from '../types';
import type { Headline } from './headline';

const MOST_BUILT_IN = 2;

/** All of the team's that fit, and the best of the built-in ones. A word in passing is no evidence for those. */
export function choosePlaybooks(
  { type, surface }: { type: StoryType; surface: Surface | null },
  { terms, focus, verb }: Headline,
  team: readonly Playbook[],
): Playbook[] {
  const isOwn = ({ id }: Playbook) => team.some((own) => own.id === id);
  const fitsVerb = ({ verbs = [] }: Playbook) => verb !== null && verbs.includes(verb);
  const fitsType = ({ forBugs }: Playbook) =>
    type === 'bug' ? forBugs : type !== 'research' && type !== 'refactoring';
  const fitting = allPlaybooks(team).filter((playbook) => {
    const { surfaces, cues } = playbook;
    if (surfaces && !surfaces.includes(surface ?? 'other')) return false;
    if (isOwn(playbook)) return fitsVerb(playbook) || matches(terms, cues);
    return fitsType(playbook) && (fitsVerb(playbook) || focus.some((clause) => matches(clause, cues)));
  });
  const found = fitting.filter((playbook) => !isOwn(playbook));
  const particular = found.filter(({ precedence }) => precedence !== 'fallback');
  const sole = particular.length > 0 ? particular.find(({ precedence }) => precedence === 'sole') : found[0];
  return [...fitting.filter(isOwn), ...(sole ? [sole] : particular.slice(0, MOST_BUILT_IN))];
}
