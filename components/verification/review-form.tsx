import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form, FormActions, FormError } from '@/components/ui/form';
import { Textarea } from '@/components/ui/input';
import { RadioCards } from '@/components/ui/radio-cards';
import { toast } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { reviewTask } from '@/lib/contracts/verification/runs';
import { REVIEW_VERDICTS, type ReviewVerdict } from '@/lib/core/verification/review';
import { VERDICTS } from './labels';

const OPTIONS = REVIEW_VERDICTS.map((value) => ({ value, ...VERDICTS[value] }));

export function ReviewForm({
  taskId,
  content,
  questions,
}: {
  taskId: string;
  content: string | null;
  questions: string[];
}) {
  const review = useCommand(reviewTask);
  const [notes, setNotes] = useState('');
  // Tied to the content that was on screen, so that it cannot pass to work that arrives while the page is open.
  const [choice, setChoice] = useState<{ verdict: ReviewVerdict; content: string | null }>();

  function onSuccess() {
    toast.success('Your review is on the record.');
    setChoice(undefined);
    setNotes('');
  }

  return (
    <Form
      onSubmit={() =>
        choice && review.mutate({ id: taskId, ...choice, notes: notes.trim() || undefined }, { onSuccess })
      }
    >
      <div className="space-y-1">
        <h3 className="font-medium">Try to break it</h3>
        <ul className="list-disc space-y-0.5 pl-5 text-muted">
          {questions.map((question) => (
            <li key={question}>{question}</li>
          ))}
        </ul>
      </div>
      <RadioCards
        label="Your verdict"
        className="sm:grid-cols-3"
        options={OPTIONS}
        value={choice?.verdict}
        onChange={(verdict) => setChoice({ verdict, content })}
      />
      <Field label="Notes" hint="Needed to advise or block.">
        <Textarea value={notes} onChange={(event) => setNotes(event.target.value)} />
      </Field>
      <FormError error={review.error} />
      <FormActions>
        <Button type="submit" variant="primary" disabled={!choice} pending={review.isPending}>
          Submit review
        </Button>
      </FormActions>
    </Form>
  );
}
