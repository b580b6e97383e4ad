'use client';

import { useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input } from '@/components/ui/input';
import { useCommand } from '@/lib/client/commands';
import type { PartView, StoryView } from '@/lib/contracts/stories/fields';
import { answerQuestion, correctPart, removeAnswers } from '@/lib/contracts/stories/questions';
import { DIMENSION_IDS, DIMENSIONS } from '@/lib/core/clarity/dimensions';
import { AnswerFields, answerOf, draftOf, NO_ANSWER } from './answer-fields';
import { GivenAnswers } from './given-answers';

const form = contractForm(answerQuestion, { reason: read.text });

export function SettledParts({ story }: { story: StoryView }) {
  if (story.settled.length === 0) return <p className="text-muted">Nothing is settled yet.</p>;
  const mayChange = ({ questionId, answers }: PartView) =>
    story.status !== 'split' &&
    (questionId ? story.may.answer : story.may.edit) &&
    !answers.some(({ decision }) => decision);

  return (
    <div className="flex flex-col gap-6">
      {DIMENSION_IDS.filter((id) => story.settled.some(({ dimension }) => dimension === id)).map((id) => (
        <Section key={id} title={DIMENSIONS[id].label}>
          <ul className="divide-y rounded-lg border">
            {story.settled
              .filter(({ dimension }) => dimension === id)
              .map((part) => (
                <li key={part.key} className="space-y-2 px-3 py-2.5">
                  <div className="flex items-start justify-between gap-3">
                    <h3 className="min-w-0 flex-1 pt-1 font-medium">
                      {part.text} {part.isConvention && <Badge>Team convention</Badge>}
                    </h3>
                    {mayChange(part) && story.may.edit && <RemoveDialog part={part} />}
                    {mayChange(part) && <ChangeDialog story={story} part={part} />}
                  </div>
                  <GivenAnswers answers={part.answers} />
                  {part.answers.length === 0 && (
                    <p className="border-l-2 pl-3 whitespace-pre-wrap">{part.settledAs}</p>
                  )}
                </li>
              ))}
          </ul>
        </Section>
      ))}
    </div>
  );
}

/** Only a table starts from the last answer: elsewhere it would only have to be cleared. */
export function startingDraft({ table, answers }: PartView) {
  return table ? draftOf(answers.at(-1)) : NO_ANSWER;
}

function ChangeDialog({ story, part }: { story: StoryView; part: PartView }) {
  const [draft, setDraft] = useState(NO_ANSWER);
  const answer = useCommand(answerQuestion);
  const correct = useCommand(correctPart);
  const { questionId, key, table, text } = part;
  const action = part.isConvention ? 'Override' : 'Answer again';

  function submit(reason: string) {
    const value = { ...answerOf(draft), reason };
    const isCorrection = !questionId || (table && story.may.edit);
    return isCorrection
      ? correct.mutateAsync({ id: story.id, key, ...value })
      : answer.mutateAsync({ id: questionId, ...value, replaces: true });
  }

  return (
    <FormDialog
      wide
      title={text}
      description={
        story.status === 'ready'
          ? 'A change begins a new revision, which needs a new yes.'
          : "An answer that differs from someone else's opens a conflict."
      }
      trigger={
        <Button size="sm" variant="ghost" aria-label={`${action}: ${text}`}>
          {action}
        </Button>
      }
      onOpenChange={() => setDraft(startingDraft(part))}
      submitLabel="Save answer"
      form={form}
      onSubmit={({ reason }) => submit(reason)}
    >
      <AnswerFields question={part} value={draft} onChange={setDraft} />
      <form.Field name="reason" label={<span className="text-xs text-muted">Why (optional)</span>}>
        <Input />
      </form.Field>
    </FormDialog>
  );
}

function RemoveDialog({ part: { questionId, text, answers } }: { part: PartView }) {
  const remove = useCommand(removeAnswers);
  if (!questionId || answers.length === 0) return null;
  return (
    <FormDialog
      title="Remove this answer?"
      description="It leaves the document and stays in the archive. The question is asked again if the story still needs it."
      trigger={
        <Button size="sm" variant="ghost" aria-label={`Remove the answer: ${text}`}>
          Remove
        </Button>
      }
      submitLabel="Remove"
      onSubmit={() => remove.mutateAsync({ id: questionId })}
    >
      <GivenAnswers answers={answers} />
    </FormDialog>
  );
}
