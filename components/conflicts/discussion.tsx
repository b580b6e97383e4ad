'use client';

import { Avatar } from '@/components/ui/avatar';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { contractForm, read } from '@/components/ui/contract-form';
import { Form, FormActions, FormError } from '@/components/ui/form';
import { Textarea } from '@/components/ui/input';
import { Time } from '@/components/ui/time';
import { useCommand } from '@/lib/client/commands';
import { comment } from '@/lib/contracts/conflicts/resolution';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';

const form = contractForm(comment, { text: read.text });

export function Discussion({ conflict: { id, comments, can } }: { conflict: ConflictDetail }) {
  const command = useCommand(comment);
  if (comments.length === 0 && !can.comment) return null;
  return (
    <Section title="Discussion">
      <ul aria-label="Comments" className="flex flex-col gap-3 empty:hidden">
        {comments.map(({ id: commentId, author, text, createdAt }) => (
          <li key={commentId} className="flex items-start gap-2">
            <Avatar name={author.name} />
            <div className="min-w-0">
              <p className="text-xs text-muted">
                <span className="font-medium text-fg">{author.name}</span> · <Time value={createdAt} />
              </p>
              <p className="whitespace-pre-wrap">{text}</p>
            </div>
          </li>
        ))}
      </ul>
      {can.comment && (
        <Form
          className="gap-2"
          form={form}
          clearOnSuccess
          onSubmit={({ text }) => command.mutateAsync({ id, text })}
        >
          <form.Field name="text" label="Comment" hideLabel>
            <Textarea required placeholder="What should the others know?" />
          </form.Field>
          <FormError />
          <FormActions>
            <Button type="submit" pending={command.isPending}>
              Comment
            </Button>
          </FormActions>
        </Form>
      )}
    </Section>
  );
}
