import { StorySettings } from '@/components/stories/story-settings';
import { Prefetched, read } from '@/lib/actions/prefetch';
import { listConventions } from '@/lib/contracts/stories/conventions';
import { storySettings } from '@/lib/contracts/stories/settings';

export const metadata = { title: 'Story settings' };

export default function Page() {
  return (
    <Prefetched queries={[read(storySettings.get, {}), read(listConventions, {})]}>
      <StorySettings />
    </Prefetched>
  );
}
