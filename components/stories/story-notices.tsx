'use client';

import { TrendingDown } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { FormError } from '@/components/ui/form';
import { useCommand } from '@/lib/client/commands';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { resumeStory } from '@/lib/contracts/stories/stories';
import { isUnderWay } from '@/lib/core/stories/vocabulary';
import { excerpt } from '@/lib/core/text';
import { EscalationCard } from './escalation-card';
import { HoldNotice } from './hold-notice';
import { SplitDialog } from './split-dialog';

const RESTS = {
  unstarted: 'This story waits in the backlog. Whoever starts it becomes its requester.',
  archived: 'This story is archived. Every answer is kept.',
  abandoned: 'This story was abandoned. Every answer is kept.',
  dormant: 'This story is dormant. Every answer is kept, and the next one resumes it.',
};

export function StoryNotices({ story }: { story: StoryView }) {
  const { escalation, holds, fall, complexity, status, rounds, may } = story;
  const regressed = rounds.findLast(({ endScore }) => endScore !== null);
  const suggestsSplit = complexity.level === 'complex' && status === 'clarifying' && rounds.length === 1;
  return (
    <>
      <RestNotice story={story} />
      {escalation && <EscalationCard story={story} escalation={escalation} />}
      {story.escalationNote && isUnderWay(status) && (
        <Callout tone="accent" title={`${story.escalationNote.author.name} continued the escalation`}>
          <p className="whitespace-pre-wrap">{story.escalationNote.note}</p>
        </Callout>
      )}
      {holds.map((hold, index) => (
        <HoldNotice key={index} story={story} hold={hold} />
      ))}
      {fall && isUnderWay(status) && (
        <Callout
          tone="warning"
          icon={TrendingDown}
          role="status"
          title={`The score fell from ${fall.from} to ${fall.to}`}
        >
          {fall.answer
            ? `${fall.answer.author.name} answered “${excerpt(fall.answer.statement, 200)}” to “${fall.question}”`
            : 'A new question, an edit or a correction opened points that were not open before.'}
        </Callout>
      )}
      {regressed?.regression && isUnderWay(status) && !escalation && (
        <Callout tone="warning" title={`Round ${regressed.number} was a regression`}>
          It unsettled what was settled. Two in a row, or three in all, go to the architect.
        </Callout>
      )}
      {suggestsSplit && (
        <Callout
          tone="accent"
          title="This looks like several stories"
          actions={may.edit && <SplitDialog story={story} trigger={<Button>Split</Button>} />}
        >
          Its complexity is {complexity.score}. Smaller stories get clear sooner.
        </Callout>
      )}
    </>
  );
}

function RestNotice({ story: { id, status, idleStage, may } }: { story: StoryView }) {
  const resume = useCommand(resumeStory);
  const rest = status === 'unstarted' || status === 'archived' ? status : idleStage;
  if (!rest || rest === 'reminded') return null;
  const action = (
    <Button variant="primary" pending={resume.isPending} onClick={() => resume.mutate({ id })}>
      {rest === 'unstarted' ? 'Start the questions' : 'Resume'}
    </Button>
  );
  return (
    <>
      <Callout actions={may.edit && action}>{RESTS[rest]}</Callout>
      <FormError error={resume.error} />
    </>
  );
}
