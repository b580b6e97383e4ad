'use client';

import { ShieldAlert, ShieldOff } from 'lucide-react';
import { Avatar } from '@/components/ui/avatar';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Section } from '@/components/ui/card';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { useCommand } from '@/lib/client/commands';
import { liftConstraint, markSameAnswer } from '@/lib/contracts/conflicts/resolution';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import { answerQuestion } from '@/lib/contracts/stories/questions';
import { withFunction } from './wording';

const form = contractForm(answerQuestion, { text: read.text, reason: read.optionalText });

type Props = { conflict: ConflictDetail };

export function Positions({ conflict }: Props) {
  const { positions, constraints, status, can } = conflict;
  const hasTables = positions.some(({ table }) => table);
  const mayAnswer = status !== 'decided' && can.comment;
  if (positions.length === 0 && !mayAnswer) return null;
  return (
    <Section
      title="Positions"
      description={conflict.openedBy && `Opened by ${conflict.openedBy.name}.`}
      actions={mayAnswer && <AnswerDialog conflict={conflict} />}
    >
      <ul
        aria-label="Positions"
        className={`grid grid-cols-1 gap-3 empty:hidden ${hasTables ? '' : 'sm:grid-cols-[repeat(auto-fit,minmax(13rem,1fr))]'}`}
      >
        {positions.map((position) => (
          <Position key={position.answerId} conflict={conflict} position={position} />
        ))}
      </ul>
      {constraints.map((constraint) => (
        <Constraint key={constraint.holder.id} conflict={conflict} constraint={constraint} />
      ))}
    </Section>
  );
}

function Position({ conflict, position }: Props & { position: ConflictDetail['positions'][number] }) {
  const { answerId, author, statement, table, reason, sameAs } = position;
  const markSame = useCommand(markSameAnswer);
  const voter = conflict.voters.find(({ id }) => id === author.id);
  return (
    <li className="flex min-w-0 flex-col items-start gap-2 rounded-lg border p-3">
      <div className="flex items-center gap-2 text-xs text-muted">
        <Avatar name={author.name} />
        <span>
          {voter ? withFunction(voter) : author.name}
          <br />
          <Time value={position.at} />
        </span>
      </div>
      {table ? (
        <Table
          label={`${author.name}'s answer`}
          rows={table.rows}
          columns={table.columns.map((header, index) => ({ header, cell: (row: string[]) => row[index] }))}
        />
      ) : (
        <p className="font-medium whitespace-pre-wrap">{statement}</p>
      )}
      {reason && <p className="whitespace-pre-wrap text-muted">{reason}</p>}
      {sameAs && <p className="text-xs text-muted">Marked as the same answer as {sameAs.name}’s.</p>}
      {position.mayMeanTheSame && (
        <FormDialog
          trigger={<Button size="sm">I mean the same</Button>}
          title={`Do you mean the same as ${author.name}?`}
          description="Their wording then stands for both of you."
          submitLabel="Mark as the same"
          onSubmit={() => markSame.mutateAsync({ id: conflict.id, answerId })}
        />
      )}
    </li>
  );
}

function Constraint({ conflict, constraint }: Props & { constraint: ConflictDetail['constraints'][number] }) {
  const { holder, statement, lifting } = constraint;
  const lift = useCommand(liftConstraint);
  const isOwn = holder.id === conflict.viewerId;
  const verb = isOwn ? 'Withdraw' : 'Overrule';
  const mayLift = !lifting && conflict.status !== 'decided' && (isOwn || conflict.can.overrule);
  const dialog = (
    <ReasonDialog
      trigger={<Button size="sm">{verb}</Button>}
      title={`${verb} this constraint`}
      description={
        isOwn
          ? 'To loosen it only, change your answer.'
          : `${holder.name} is told, and it goes on the record.`
      }
      submitLabel={verb}
      onSubmit={(reason) => lift.mutateAsync({ id: conflict.id, holderId: holder.id, reason })}
    />
  );
  return (
    <Callout
      tone="neutral"
      icon={lifting ? ShieldOff : ShieldAlert}
      title={`Hard constraint from ${withFunction(holder)}: ${statement}`}
      actions={mayLift && dialog}
    >
      {lifting
        ? `No longer binding: ${lifting.how} by ${lifting.by.name}. ${lifting.reason}`
        : 'Options that break it cannot be chosen.'}
    </Callout>
  );
}

function AnswerDialog({ conflict }: Props) {
  const answer = useCommand(answerQuestion);
  const own = conflict.positions.find(({ author }) => author.id === conflict.viewerId);
  const title = own ? 'Change my answer' : 'Add my answer';
  return (
    <FormDialog
      trigger={<Button size="sm">{title}</Button>}
      title={title}
      description={conflict.question}
      submitLabel="Save"
      form={form}
      onSubmit={(values) => answer.mutateAsync({ id: conflict.questionId, ...values })}
    >
      <form.Field name="text" label="Answer">
        <Textarea required defaultValue={own?.statement} />
      </form.Field>
      <form.Field name="reason" label="Why (optional)">
        <Textarea defaultValue={own?.reason ?? ''} />
      </form.Field>
    </FormDialog>
  );
}
