'use client';

import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Card } from '@/components/ui/card';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Definition, Definitions } from '@/components/ui/definitions';
import { Disclosure } from '@/components/ui/disclosure';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input, Textarea } from '@/components/ui/input';
import { Toolbar } from '@/components/ui/page';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { useCommand } from '@/lib/client/commands';
import { resolveEscalation } from '@/lib/contracts/stories/decisions';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { RESOLUTIONS, type Resolution } from '@/lib/core/stories/vocabulary';
import { plural } from '@/lib/core/text';
import { SplitDialog } from './split-dialog';

const form = contractForm(resolveEscalation, { note: read.text, answers: read.each(read.optionalText) });

type Escalation = NonNullable<StoryView['escalation']>;

const NOTE_DIALOGS = {
  continue: { description: 'The rounds go on, and every count starts anew.', label: 'Note (optional)' },
  research: {
    description: 'A research story goes to the backlog. This one waits until its finding is recorded.',
    label: 'What the research must find out',
  },
  workshop: { description: 'The story waits until the outcome is recorded.', label: 'Who meets, and when' },
};

export function EscalationCard({ story, escalation }: { story: StoryView; escalation: Escalation }) {
  const { summary, scores, likelyCauses, openPoints, recommendation, advice } = escalation;
  const who = story.waits.find(({ topic }) => topic === 'escalation')?.who;
  return (
    <Card title={who ? `Escalated to ${who}` : 'Escalated'} description={summary} className="border-danger">
      <Definitions>
        <Definition term="Score by round">{scores.join(' → ')}</Definition>
        <Definition term="Likely causes">
          {likelyCauses.map((cause) => (
            <p key={cause}>{cause}</p>
          ))}
        </Definition>
      </Definitions>
      {openPoints.length > 0 && (
        <Disclosure summary={plural(openPoints.length, 'open point')}>
          <ul className="list-disc space-y-1 pl-5">
            {openPoints.map((point, index) => (
              <li key={index}>{point}</li>
            ))}
          </ul>
        </Disclosure>
      )}
      <Callout tone="accent" title={`Recommended: ${RESOLUTIONS[recommendation].toLowerCase()}`}>
        {advice}
      </Callout>
      {story.may.resolve && <Resolutions story={story} escalation={escalation} />}
    </Card>
  );
}

function Resolutions({ story, escalation }: { story: StoryView; escalation: Escalation }) {
  const resolve = useCommand(resolveEscalation);
  const { id } = story;
  const points = story.questions.filter(({ kind }) => kind === 'analyst' || kind === 'added');
  const trigger = (resolution: Resolution) => (
    <Button variant={resolution === escalation.recommendation ? 'primary' : 'secondary'}>
      {RESOLUTIONS[resolution]}
    </Button>
  );

  function decide(note: string, values: ValuesOf<typeof form>) {
    const answers = Object.entries(values.answers).flatMap(([questionId, text]) =>
      text ? [{ questionId, text }] : [],
    );
    return resolve.mutateAsync({ id, resolution: 'decide', note, answers });
  }

  return (
    <Toolbar>
      {(['continue', 'research', 'workshop'] as const).map((resolution) => (
        <FormDialog
          key={resolution}
          title={RESOLUTIONS[resolution]}
          description={NOTE_DIALOGS[resolution].description}
          trigger={trigger(resolution)}
          submitLabel={RESOLUTIONS[resolution]}
          form={form}
          onSubmit={({ note }) => resolve.mutateAsync({ id, resolution, note })}
        >
          <form.Field name="note" label={NOTE_DIALOGS[resolution].label}>
            <Textarea defaultValue={resolution === 'research' ? escalation.openPoints[0] : undefined} />
          </form.Field>
        </FormDialog>
      ))}
      <SplitDialog story={story} trigger={trigger('split')} />
      <ReasonDialog
        wide
        title="Decide"
        description="Each decision becomes the answer and goes into the document. A point left empty stays open."
        trigger={trigger('decide')}
        submitLabel="Decide"
        form={form}
        onSubmit={decide}
      >
        {points.map((point) => (
          <form.Field key={point.id} name={`answers.${point.id}`} label={point.text}>
            <Input list={`${point.id}-options`} placeholder="Choose an option, or write your own" />
            <datalist id={`${point.id}-options`}>
              {point.options.map(({ id, label }) => (
                <option key={id} value={label} />
              ))}
            </datalist>
          </form.Field>
        ))}
      </ReasonDialog>
    </Toolbar>
  );
}
