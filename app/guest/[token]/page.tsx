import { DeadLink, GuestScreen } from '@/components/conflicts/guest-screen';
import { attempt, Prefetched, read } from '@/lib/actions/prefetch';
import { listAnswerChecks } from '@/lib/contracts/conflicts/answer-checks';
import { getConflict } from '@/lib/contracts/conflicts/conflicts';
import { listHoldersAnswers } from '@/lib/contracts/conflicts/constraints';
import { getGuestPage, listRoutedQuestions } from '@/lib/contracts/conflicts/stakeholders';
import { getStory } from '@/lib/contracts/stories/stories';

export const metadata = { title: 'Your view is asked for', robots: 'noindex' };

export default async function GuestPage() {
  const page = await attempt(getGuestPage, {});
  if (!page.ok) return <DeadLink reason={page.problem.detail} />;
  const story = { id: page.value.story.id };
  const conflicts = page.value.conflictIds.map((id) => read(getConflict, { id }));
  return (
    <Prefetched
      queries={[
        read(getGuestPage, {}),
        read(getStory, story),
        read(listAnswerChecks, story),
        read(listHoldersAnswers, story),
        read(listRoutedQuestions, story),
        ...conflicts,
      ]}
    >
      <GuestScreen />
    </Prefetched>
  );
}
