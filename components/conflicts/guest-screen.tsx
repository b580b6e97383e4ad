'use client';

import dynamic from 'next/dynamic';
import { Standalone } from '@/components/shell/standalone';
import { Section } from '@/components/ui/card';
import { LazyDisclosure } from '@/components/ui/lazy-disclosure';
import { QueryPanel } from '@/components/ui/query-panel';
import { useRead } from '@/lib/client/reads';
import { getConflict } from '@/lib/contracts/conflicts/conflicts';
import { getGuestPage } from '@/lib/contracts/conflicts/stakeholders';
import { Problem } from '@/lib/core/problem';
import { AnswerChecks } from './answer-checks';
import { Discussion } from './discussion';
import { GuestQuestions } from './guest-questions';
import { HoldersAnswers } from './holders-answers';
import { Options } from './options';
import { Positions } from './positions';
import { Standing } from './standing';
import { OwnVeto } from './veto';
import { Voters } from './voters';

// The parser is the heaviest thing on the page, and a guest who comes to vote never needs it.
const Markdown = dynamic(async () => (await import('@/components/ui/markdown')).Markdown, {
  loading: () => null,
});

/** All that a guest's link opens. The vote comes first, so that it takes two taps. */
export function GuestScreen() {
  const query = useRead(getGuestPage, {}, { live: true });
  const { data, error } = query;
  if (Problem.is(error) && error.kind === 'unauthenticated') return <DeadLink reason={error.message} />;
  return (
    <Standalone
      wide
      title={data?.story.title ?? 'Your link'}
      description={data && `Hello ${data.guest.name}. ${data.teamName} asks for your view on this request.`}
      footer="This link is yours alone and works for this story only. Do not pass it on."
    >
      <QueryPanel query={query}>
        {({ story, conflictIds }) => (
          <>
            <AnswerChecks storyId={story.id} />
            {conflictIds.map((id) => (
              <GuestConflict key={id} id={id} />
            ))}
            {story.text !== story.title && (
              <LazyDisclosure summary="Read the request" defaultOpen={conflictIds.length === 0}>
                <Markdown>{story.text}</Markdown>
              </LazyDisclosure>
            )}
            <HoldersAnswers storyId={story.id} />
            <GuestQuestions storyId={story.id} />
          </>
        )}
      </QueryPanel>
    </Standalone>
  );
}

export function DeadLink({ reason }: { reason: string }) {
  return <Standalone title="This link does not work" description={reason} />;
}

function GuestConflict({ id }: { id: string }) {
  const query = useRead(getConflict, { id }, { live: true });
  return (
    <QueryPanel query={query}>
      {(conflict) => (
        <article className="flex flex-col gap-5 border-b pb-5">
          <h2 className="text-base font-semibold">{conflict.question}</h2>
          <Standing conflict={conflict} />
          {conflict.status !== 'decided' && (
            <>
              <OwnVeto conflict={conflict} />
              <Options conflict={conflict} />
              <Positions conflict={conflict} />
              <Section title="Ballots">
                <Voters conflict={conflict} />
              </Section>
              <Discussion conflict={conflict} />
            </>
          )}
        </article>
      )}
    </QueryPanel>
  );
}
