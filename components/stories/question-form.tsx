'use client';

import { useState } from 'react';
import { useHoldersAnswers } from '@/components/conflicts/holders-answers';
import { StakeholderReply, useRouting } from '@/components/conflicts/stakeholder-reply';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Section } from '@/components/ui/card';
import { Link } from '@/components/ui/link';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useViewer } from '@/lib/client/reads';
import type { QuestionView, StoryView } from '@/lib/contracts/stories/fields';
import { nextRound } from '@/lib/contracts/stories/questions';
import { plural } from '@/lib/core/text';
import { AssumptionsCard } from './assumptions-card';
import { formQuestions } from './form-questions';
import { QuestionCard } from './question-card';
import { AddQuestionDialog, AssignDialog } from './question-dialogs';
import { useFocusOnNext } from './use-focus-on-next';

const ON_SCREEN = 4;

export function QuestionForm({ story }: { story: StoryView }) {
  const [postponedIds, setPostponedIds] = useState<string[]>([]);
  const [begun, setBegun] = useState<QuestionView[]>([]);
  const routingOf = useRouting(story.id);
  const holdsVeto = useHoldersAnswers(story.id)?.callerHoldsVeto;
  const readerId = useViewer().member?.id;
  const isForReader = (question: QuestionView) =>
    routingOf(question)?.waitsForCaller ||
    (question.state === 'open' && readerId && question.author?.id === readerId);
  // What waits for the reader or was added by them comes first, and what waits only for others last.
  const rank = (question: QuestionView) =>
    isForReader(question) ? -1 : Number(question.state === 'awaited');
  const open = formQuestions(story).toSorted(
    (a, b) => postponedIds.indexOf(a.id) - postponedIds.indexOf(b.id) || rank(a) - rank(b),
  );
  const shown = open.slice(0, ON_SCREEN);
  // A question that someone else settles meanwhile stays while an answer to it is being typed.
  const kept = begun.filter(({ id }) => !shown.some((question) => question.id === id));
  const round = story.rounds.at(-1);
  const focus = useFocusOnNext(shown.map(({ id }) => id).join());

  const postpone = (id: string) => setPostponedIds([...postponedIds.filter((each) => each !== id), id]);
  const track = (question: QuestionView, hasDraft: boolean) =>
    setBegun((all) => [...all.filter(({ id }) => id !== question.id), ...(hasDraft ? [question] : [])]);

  return (
    <div className="flex flex-col gap-6" {...focus}>
      {story.status === 'confirming' && (
        <Callout
          tone="success"
          title="Nothing is left to ask"
          actions={
            <Button variant="primary" asChild>
              <Link href={`/stories/${story.id}?tab=document`}>Read the document</Link>
            </Button>
          }
        />
      )}
      <Section
        title={round && open.length > 0 && story.status !== 'ready' ? `Round ${round.number}` : 'Questions'}
        description={progressOf(story, open.length)}
        actions={story.may.edit && <RoundActions story={story} />}
      >
        {[...kept, ...shown].map((question) => (
          <QuestionCard
            key={question.id}
            question={question}
            readOnly={!story.may.answer}
            holdsVeto={holdsVeto}
            onDraft={(hasDraft) => track(question, hasDraft)}
          >
            <StakeholderReply routed={routingOf(question)} />
            {question.state === 'unknown' && story.may.edit && <AssignDialog questionId={question.id} />}
            {open.length > ON_SCREEN && (
              <Button variant="ghost" onClick={() => postpone(question.id)}>
                Later
              </Button>
            )}
          </QuestionCard>
        ))}
        {open.length > ON_SCREEN && (
          <p className="text-muted">{open.length - ON_SCREEN} more in this round, shown as you answer.</p>
        )}
      </Section>
      <AssumptionsCard story={story} />
    </div>
  );
}

function progressOf({ laterQuestions, assumptions }: StoryView, open: number): string {
  if (open === 0 && assumptions.some(({ status }) => status === 'pending')) {
    return 'No question is open now. Go through the assumptions below.';
  }
  const later = laterQuestions > 0 ? `, and ${laterQuestions} for later` : '';
  return open > 0
    ? `${plural(open, 'question')} open${later}. Each answer is saved as you give it.`
    : `No question is open now${later}.`;
}

function RoundActions({
  story: { id, rounds, laterQuestions, handedOffRevision, revision },
}: {
  story: StoryView;
}) {
  const next = useCommand(nextRound);
  const isOpen = rounds.at(-1)?.endScore === null;
  return (
    <>
      <AddQuestionDialog storyId={id} afterHandOff={handedOffRevision === revision} />
      {isOpen && (
        <Button
          size="sm"
          variant={laterQuestions > 0 ? 'secondary' : 'ghost'}
          pending={next.isPending}
          onClick={() => next.mutate({ id }, { onError: toastError })}
        >
          Next round
        </Button>
      )}
    </>
  );
}
