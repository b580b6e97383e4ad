'use client';

import { useState } from 'react';
import { TableEditor } from '@/components/stories/table-editor';
import { Button } from '@/components/ui/button';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { useCommand } from '@/lib/client/commands';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import { answerQuestion } from '@/lib/contracts/stories/questions';

const form = contractForm(answerQuestion, { text: read.text, reason: read.optionalText });

/** A table is edited as a table. Someone who has not answered starts from another person's. */
export function AnswerDialog({
  conflict: { positions, viewerId, question, questionId },
}: {
  conflict: ConflictDetail;
}) {
  const answer = useCommand(answerQuestion);
  const own = positions.find(({ author }) => author.id === viewerId);
  const table = (own ?? positions.find((position) => position.table))?.table;
  const [editedRows, setEditedRows] = useState<string[][]>();
  const rows = editedRows ?? table?.rows;
  const title = own ? 'Change my answer' : 'Add my answer';

  async function save(values: ValuesOf<typeof form>) {
    await answer.mutateAsync({
      id: questionId,
      ...values,
      rows: rows?.filter((row) => row.some((cell) => cell.trim())),
    });
    setEditedRows(undefined);
  }

  return (
    <FormDialog
      trigger={<Button size="sm">{title}</Button>}
      title={title}
      description={question}
      submitLabel="Save"
      form={form}
      onSubmit={save}
    >
      {table && rows && <TableEditor columns={table.columns} rows={rows} onChange={setEditedRows} />}
      <form.Field name="text" label={table ? 'A note (optional)' : 'Answer'}>
        <Textarea required={!table} defaultValue={(table ? own?.note : own?.statement) ?? ''} />
      </form.Field>
      <form.Field name="reason" label="Why (optional)">
        <Textarea defaultValue={own?.reason ?? ''} />
      </form.Field>
    </FormDialog>
  );
}
