'use client';

import { useId, useState, type ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Checkbox } from '@/components/ui/checkbox';
import { Field } from '@/components/ui/field';
import { Form, FormError } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { useCommand } from '@/lib/client/commands';
import { useDraft } from '@/lib/client/drafts';
import type { QuestionView } from '@/lib/contracts/stories/fields';
import { answerQuestion } from '@/lib/contracts/stories/questions';
import { DIMENSIONS } from '@/lib/core/clarity/dimensions';
import { answerDraft, AnswerFields, answerOf, isBlank, NO_ANSWER, type AnswerDraft } from './answer-fields';
import { GivenAnswers } from './given-answers';

interface QuestionCardProps {
  question: QuestionView;
  readOnly?: boolean;
  holdsVeto?: boolean;
  /** Told when an answer is begun, and when it is saved or cleared. */
  onDraft?: (hasDraft: boolean) => void;
  /** More buttons, beside "I don't know". */
  children?: ReactNode;
}

export function QuestionCard({ question, readOnly, holdsVeto, onDraft, children }: QuestionCardProps) {
  const { id, text, why, dimension, followUp, author, answers, state, kind } = question;
  const headingId = useId();
  const { draft, setDraft } = useDraft(id, answerDraft, NO_ANSWER);
  const { reason } = draft;
  const setReason = (typed: string) => setDraft({ ...draft, reason: typed });
  // A table that needs one more cell keeps the others.
  const table = question.table && { ...question.table, rows: answers.at(-1)?.rows ?? question.table.rows };
  const [isConstraint, setIsConstraint] = useState(false);
  const answer = useCommand(answerQuestion);

  function change(next: AnswerDraft) {
    setDraft(next);
    onDraft?.(!isBlank(next));
  }

  function save(value: { text: string }) {
    answer.mutate(
      { id, ...value, reason, isConstraint: isConstraint && !isBlank(draft) },
      {
        onSuccess() {
          setDraft(NO_ANSWER);
          setIsConstraint(false);
          onDraft?.(false);
        },
      },
    );
  }

  return (
    <Form
      aria-labelledby={headingId}
      className="gap-3 rounded-lg border p-4"
      onSubmit={() => save(answerOf({ ...draft, rows: draft.rows ?? table?.rows ?? null }))}
    >
      <div className="space-y-1">
        <p className="flex flex-wrap items-center gap-2 text-xs text-muted">
          <Badge>{DIMENSIONS[dimension].label}</Badge>
          {author && `Asked by ${author.name}`}
          {state === 'awaited' && 'Answered, and open for the other stakeholders'}
        </p>
        <h3
          id={headingId}
          tabIndex={-1}
          className="scroll-my-24 outline-none text-base font-medium whitespace-pre-wrap"
        >
          {text}
        </h3>
        <p className="text-muted">{why}</p>
      </div>
      {state !== 'contradiction' && <GivenAnswers answers={answers.slice(-3)} />}
      {followUp && (
        <Callout tone="warning" role="status">
          {followUp}
        </Callout>
      )}
      <fieldset disabled={readOnly} className="flex min-w-0 flex-col gap-3">
        <AnswerFields question={{ ...question, table }} value={draft} onChange={change} />
        {reason !== undefined && (
          <Field label="Why" hint="Shown to whoever answers differently.">
            <Input autoFocus value={reason} onChange={(event) => setReason(event.target.value)} />
          </Field>
        )}
        {holdsVeto && !isBlank(draft) && (
          <Checkbox
            label="Make this a hard constraint"
            hint="You hold a veto. No option that may break this can win a vote unless you allow it."
            checked={isConstraint}
            onChange={(event) => setIsConstraint(event.target.checked)}
          />
        )}
      </fieldset>
      <FormError error={answer.error} />
      {!readOnly && (
        <div className="flex flex-wrap items-center gap-1">
          <Button
            type="submit"
            variant="primary"
            className="mr-1"
            pending={answer.isPending}
            disabled={isBlank(draft)}
          >
            Save answer
          </Button>
          {isBlank(draft) && state === 'open' && kind !== 'after_hand_off' && (
            <Button
              variant="ghost"
              disabled={answer.isPending}
              onClick={() => save({ text: "I don't know" })}
            >
              I don&apos;t know
            </Button>
          )}
          {!isBlank(draft) && (
            <>
              {reason === undefined && (
                <Button variant="ghost" onClick={() => setReason('')}>
                  Say why
                </Button>
              )}
              <Button variant="ghost" onClick={() => change(NO_ANSWER)}>
                Clear
              </Button>
            </>
          )}
          {children}
        </div>
      )}
    </Form>
  );
}
