'use client';

import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Waiting } from '@/components/ui/callout';
import { Card } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { FormError } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Toolbar } from '@/components/ui/page';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { Select } from '@/components/ui/select';
import { useCommand } from '@/lib/client/commands';
import { confirmStory, giveSecondReading } from '@/lib/contracts/stories/document';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { DIMENSION_IDS, DIMENSIONS } from '@/lib/core/clarity/dimensions';
import { excerpt } from '@/lib/core/text';
import { AnswerFields, answerOf, isBlank, type AnswerDraft } from './answer-fields';
import { DimensionField, questionForm } from './question-dialogs';
import { startingDraft } from './settled-parts';

/** `hash` ties the verdict to the document that is on screen. */
export function ConfirmationCard({ story, hash }: { story: StoryView; hash: string }) {
  const confirm = useCommand(confirmStory);
  const reject = useCommand(confirmStory);
  const { id, may, requester } = story;
  if (!may.confirm) return <Waiting what="a yes to this document" who={requester.name} />;
  return (
    <Card
      className="border-accent"
      title="Is this what you want built?"
      description="Read the document below. Only a yes makes the story ready."
    >
      <Toolbar>
        <Button
          variant="primary"
          pending={confirm.isPending}
          onClick={() => confirm.mutate({ id, hash, verdict: 'yes' })}
        >
          Yes, nothing more to add
        </Button>
        <CorrectionsDialog story={story} hash={hash} />
        <ReasonDialog
          title="What is wrong?"
          description="It becomes a question, and the story is clarified further."
          label="What is wrong"
          trigger={<Button>No</Button>}
          submitLabel="Send it back"
          form={questionForm}
          onSubmit={(note, { dimension }) => reject.mutateAsync({ id, hash, verdict: 'no', note, dimension })}
        >
          <DimensionField label="Where" />
        </ReasonDialog>
      </Toolbar>
      <FormError error={confirm.error} />
    </Card>
  );
}

function CorrectionsDialog({ story: { id, settled }, hash }: { story: StoryView; hash: string }) {
  const [drafts, setDrafts] = useState<Record<string, AnswerDraft>>({});
  const confirm = useCommand(confirmStory);
  const named = Object.keys(drafts).flatMap((key) => settled.find((part) => part.key === key) ?? []);
  const options = DIMENSION_IDS.flatMap((dimension) =>
    settled
      .filter((part) => part.dimension === dimension && !named.includes(part))
      .map(({ key, text }) => ({
        value: key,
        label: `${DIMENSIONS[dimension].label}: ${excerpt(text, 90)}`,
      })),
  );

  function name(key: string) {
    const part = settled.find((each) => each.key === key);
    if (part) setDrafts({ ...drafts, [key]: startingDraft(part) });
  }

  async function submit() {
    const corrections = Object.entries(drafts)
      .filter(([, draft]) => !isBlank(draft))
      .map(([key, draft]) => ({ key, ...answerOf(draft) }));
    await confirm.mutateAsync({ id, hash, verdict: 'corrections', corrections });
    setDrafts({});
  }

  return (
    <FormDialog
      wide
      title="Corrections"
      description="Only the parts that you name change. You then see the difference, and confirm again."
      trigger={<Button>Corrections</Button>}
      submitLabel="Apply the corrections"
      onSubmit={submit}
    >
      {named.map((part) => (
        <Card key={part.key} title={part.text} description={`Now: ${excerpt(part.settledAs, 300)}`}>
          <AnswerFields
            question={part}
            value={drafts[part.key] ?? startingDraft(part)}
            onChange={(draft) => setDrafts({ ...drafts, [part.key]: draft })}
          />
        </Card>
      ))}
      <Field label={named.length > 0 ? 'Another part to correct' : 'Part to correct'}>
        <Select
          options={[{ value: '', label: 'Choose a part…' }, ...options]}
          value=""
          onValueChange={name}
        />
      </Field>
    </FormDialog>
  );
}

export function SecondReading({ story: { id, waits } }: { story: StoryView }) {
  const approve = useCommand(giveSecondReading);
  const object = useCommand(giveSecondReading);
  const wait = waits.find(({ topic }) => topic === 'reading');
  if (!wait) return null;
  const actions = (
    <>
      <Button
        variant="primary"
        pending={approve.isPending}
        onClick={() => approve.mutate({ id, approved: true })}
      >
        Approve
      </Button>
      <ReasonDialog
        title="Send it back"
        description="It becomes a question, and the requester confirms again."
        label="What is wrong or missing"
        trigger={<Button>Send it back</Button>}
        submitLabel="Send it back"
        form={questionForm}
        onSubmit={(note, { dimension }) => object.mutateAsync({ id, approved: false, note, dimension })}
      >
        <DimensionField label="Where" />
      </ReasonDialog>
    </>
  );
  return (
    <>
      <Waiting what="the second reader" who={wait.who} actions={wait.mine && actions}>
        They check the criteria, edge cases, errors and rules before hand-off.
      </Waiting>
      <FormError error={approve.error} />
    </>
  );
}
