'use client';

import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Waiting } from '@/components/ui/callout';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { Link } from '@/components/ui/link';
import { RadioCards } from '@/components/ui/radio-cards';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { Time } from '@/components/ui/time';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import {
  chooseFeasibleWay,
  chooseScope,
  endStoryPause,
  estimateFeasibility,
} from '@/lib/contracts/stories/decisions';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { storyPath } from '@/lib/core/pages';
import { AssignDialog } from './question-dialogs';
import { SplitDialog } from './split-dialog';

const estimateForm = contractForm(estimateFeasibility, { cost: read.text, alternatives: read.lines });

type Hold = StoryView['holds'][number];
type Estimate = NonNullable<Extract<Hold, { kind: 'feasibility' }>['estimate']>;

/** Says what blocks the story and who can end it, with the means to end it. */
export function HoldNotice({ story, hold }: { story: StoryView; hold: Hold }) {
  const { id, may, questions } = story;
  const wait = story.waits.find(({ topic }) => topic === hold.topic);
  const who = wait?.who ?? story.requester.name;
  const question = 'questionId' in hold && `“${questions.find((each) => each.id === hold.questionId)?.text}”`;

  switch (hold.kind) {
    case 'contradiction':
      return (
        <Waiting what="a choice between two answers" who={who}>
          Both are shown under {question}
        </Waiting>
      );
    case 'unknown':
      return (
        <Waiting
          what={hold.assignee ? 'an answer' : 'the name of someone who knows'}
          who={who}
          actions={
            may.edit && (
              <AssignDialog
                questionId={hold.questionId}
                label={hold.assignee ? 'Reassign' : 'Name who knows'}
              />
            )
          }
        >
          {question}{' '}
          {hold.dueAt && (
            <>
              Due <Time value={hold.dueAt} format="date" />.
            </>
          )}
        </Waiting>
      );
    case 'scope':
      return (
        <Waiting what="a choice of scope" who={who} actions={may.edit && <ScopeActions story={story} />}>
          The complexity has grown from {hold.from} to {hold.to}.
        </Waiting>
      );
    case 'feasibility': {
      const action = hold.estimate ? (
        <ChooseWay id={id} estimate={hold.estimate} />
      ) : (
        <GiveEstimate id={id} />
      );
      return (
        <Waiting
          what={hold.estimate ? 'a choice of how to build it' : 'a cost or alternatives'}
          who={who}
          actions={wait?.mine && action}
        >
          {hold.author.name} doubts that it can be built: “{hold.doubt}”
        </Waiting>
      );
    }
    case 'research':
      return (
        <Waiting what="research" who={who} actions={may.answer && <RecordOutcome id={id} />}>
          The spike is{' '}
          <Link className="link" href={storyPath(hold.storyId)}>
            {hold.storyId}
          </Link>
          .
        </Waiting>
      );
    case 'workshop':
      return (
        <Waiting what="a workshop" who={who} actions={may.answer && <RecordOutcome id={id} />}>
          {hold.note}
        </Waiting>
      );
  }
}

function ScopeActions({ story }: { story: StoryView }) {
  const choose = useCommand(chooseScope);
  const { id } = story;
  return (
    <>
      <Button onClick={() => choose.mutate({ id, choice: 'keep' }, { onError: toastError })}>Keep</Button>
      <SplitDialog story={story} trigger={<Button>Split</Button>} />
      <ReasonDialog
        title="Prioritise"
        description="What can wait becomes a story in the backlog, and is out of scope here."
        label="What can wait"
        trigger={<Button>Prioritise</Button>}
        submitLabel="Defer it"
        onSubmit={(deferred) => choose.mutateAsync({ id, choice: 'prioritise', deferred })}
      />
    </>
  );
}

function GiveEstimate({ id }: { id: string }) {
  const estimate = useCommand(estimateFeasibility);
  return (
    <FormDialog
      title="Can it be built?"
      description="Give a cost, alternatives, or both. The product owner chooses."
      trigger={<Button>Give an estimate</Button>}
      submitLabel="Send"
      form={estimateForm}
      onSubmit={(values) => estimate.mutateAsync({ id, ...values })}
    >
      <estimateForm.Field name="cost" label="The cost of building it as asked">
        <Textarea rows={2} />
      </estimateForm.Field>
      <estimateForm.Field
        name="alternatives"
        label="Alternatives"
        hint="One a line, each worded as the story should then say it."
      >
        <Textarea />
      </estimateForm.Field>
    </FormDialog>
  );
}

function ChooseWay({ id, estimate: { cost, alternatives, author } }: { id: string; estimate: Estimate }) {
  const choose = useCommand(chooseFeasibleWay);
  const options = [
    ...(cost ? [{ value: '', label: 'Build it as asked', description: cost }] : []),
    ...alternatives.map((alternative) => ({ value: alternative, label: alternative })),
  ];
  const [alternative, setAlternative] = useState(options[0]?.value);
  return (
    <ReasonDialog
      title="Choose how to build it"
      trigger={<Button>Choose</Button>}
      submitLabel="Choose"
      onSubmit={(reason) => choose.mutateAsync({ id, alternative, reason })}
    >
      <RadioCards
        label={`What ${author.name} offers`}
        options={options}
        value={alternative}
        onChange={setAlternative}
      />
    </ReasonDialog>
  );
}

function RecordOutcome({ id }: { id: string }) {
  const end = useCommand(endStoryPause);
  return (
    <ReasonDialog
      title="Record the outcome"
      description="It goes into the document, and the story goes on."
      label="What was found or agreed"
      trigger={<Button>Record the outcome</Button>}
      submitLabel="Record"
      onSubmit={(outcome) => end.mutateAsync({ id, outcome })}
    />
  );
}
