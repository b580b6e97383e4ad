import { storySettings } from '@/lib/contracts/stories/settings';
import { hasRole } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { on } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { findActiveMember } from '@/lib/platform/members';
import { onPeopleChanged } from '@/lib/platform/waiting';
import { settingsOperations } from '../settings';
import { reassessStory } from './change';
import { waitingStories } from './waits';

export const storySettingsOperations = settingsOperations(
  storySettings,
  (context, { secondReaderId, playbooks }) => {
    const reader = secondReaderId && findActiveMember(context, secondReaderId);
    if (reader && !hasRole(reader.role, 'reviewer')) {
      throw new Problem('invalid', `${reader.name} is an observer, who cannot be the second reader.`);
    }
    const repeated = playbooks.find(({ id }, index) => playbooks.findIndex((each) => each.id === id) < index);
    if (repeated) throw new Problem('invalid', `Two playbooks have the id ${repeated.id}.`);
  },
);

function reassessWaiting(context: Context): void {
  for (const { id } of waitingStories(context)) reassessStory(context, id);
}

/** A new second reader, architect or owner takes over what waits for that post. */
export const followTeam = [
  on('settings.changed', (context, { data }) => {
    if (data.section === storySettings.name) reassessWaiting(context);
  }),
  ...onPeopleChanged(reassessWaiting),
];
