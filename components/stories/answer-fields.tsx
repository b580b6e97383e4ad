'use client';

import { z } from 'zod';
import { Badge } from '@/components/ui/badge';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { RadioCards } from '@/components/ui/radio-cards';
import type { Answerable, AnswerView } from '@/lib/contracts/stories/fields';
import { TableEditor } from './table-editor';

export const answerDraft = z.object({
  optionId: z.string().nullable(),
  text: z.string(),
  rows: z.array(z.array(z.string())).nullable(),
  reason: z.string().optional(),
});
export type AnswerDraft = z.output<typeof answerDraft>;

export const NO_ANSWER: AnswerDraft = { optionId: null, text: '', rows: null };

/** Choosing this option accepts a question's table, as it came or as it was edited. */
const TABLE_OPTION = 'a';

export function draftOf(answer: AnswerView | undefined): AnswerDraft {
  if (!answer) return NO_ANSWER;
  return {
    optionId: answer.rows ? TABLE_OPTION : answer.optionId,
    text: answer.text ?? '',
    rows: answer.rows,
  };
}

export function isBlank({ optionId, text }: AnswerDraft): boolean {
  return !optionId && !text.trim();
}

export function answerOf({ optionId, text, rows }: AnswerDraft) {
  const filled = rows?.filter((row) => row.some((cell) => cell.trim()));
  return filled?.length && optionId === TABLE_OPTION ? { text, rows: filled } : { text, optionId };
}

interface AnswerFieldsProps {
  question: Answerable & { optionsOnly?: boolean };
  value: AnswerDraft;
  onChange: (value: AnswerDraft) => void;
}

export function AnswerFields({
  question: { table, options, optionsOnly },
  value,
  onChange,
}: AnswerFieldsProps) {
  const choices = options.map(({ id, label, consequence, recommended }) => ({
    value: id,
    description: consequence,
    label: (
      <span className="font-normal whitespace-pre-wrap">
        {label} {recommended && <Badge tone="accent">Recommended</Badge>}
      </span>
    ),
  }));
  const ownWords = options.length > 0 ? 'Or in your own words' : 'Your answer';
  return (
    <>
      {table && (
        <TableEditor
          columns={table.columns}
          rows={value.rows ?? table.rows}
          onChange={(rows) => onChange({ ...value, rows, optionId: TABLE_OPTION })}
        />
      )}
      {choices.length > 0 && (
        <RadioCards
          label="Options"
          hideLabel
          options={choices}
          value={value.optionId}
          onChange={(optionId) => onChange({ ...value, optionId })}
        />
      )}
      {optionsOnly ? (
        <p className="text-xs text-muted">Three answers have left this open, so choose one of the options.</p>
      ) : (
        <Field
          label={
            <span className="text-xs text-muted">{value.optionId ? 'A note on your choice' : ownWords}</span>
          }
        >
          <Textarea
            rows={1}
            value={value.text}
            onChange={(event) => onChange({ ...value, text: event.target.value })}
          />
        </Field>
      )}
    </>
  );
}
