'use client';

import dynamic from 'next/dynamic';
import { Section } from '@/components/ui/card';
import { LazyDisclosure } from '@/components/ui/lazy-disclosure';
import { SkeletonRows } from '@/components/ui/skeleton';
import { useRead } from '@/lib/client/reads';
import type { QuestionView } from '@/lib/contracts/stories/fields';
import { getStory } from '@/lib/contracts/stories/stories';
import { plural } from '@/lib/core/text';
import { formQuestions } from '@/components/stories/form-questions';
import { useHoldersAnswers } from './holders-answers';
import { StakeholderReply, useRouting } from './stakeholder-reply';

const QuestionCard = dynamic(async () => (await import('@/components/stories/question-card')).QuestionCard, {
  loading: () => <SkeletonRows />,
});

export function GuestQuestions({ storyId }: { storyId: string }) {
  const story = useRead(getStory, { id: storyId }, { live: true }).data;
  const routingOf = useRouting(storyId);
  const holdsVeto = useHoldersAnswers(storyId)?.callerHoldsVeto;
  const questions = story ? formQuestions(story) : [];
  const own = questions.filter((question) => routingOf(question)?.waitsForCaller);
  const others = questions.filter((question) => !own.includes(question));
  const card = (question: QuestionView) => (
    <QuestionCard key={question.id} question={question} holdsVeto={holdsVeto}>
      <StakeholderReply routed={routingOf(question)} />
    </QuestionCard>
  );
  return (
    <Section
      title="Questions for you"
      description={own.length === 0 && 'None waits for you now. New ones appear here by themselves.'}
    >
      {own.map(card)}
      {others.length > 0 && (
        <LazyDisclosure summary={`${plural(others.length, 'other question')} that you may answer`}>
          <div className="flex flex-col gap-4">{others.map(card)}</div>
        </LazyDisclosure>
      )}
    </Section>
  );
}
