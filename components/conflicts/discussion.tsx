'use client';

import { useState } from 'react';
import { Avatar } from '@/components/ui/avatar';
import { BareForm, FormActions, FormError } from '@/components/ui/bare-form';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { Time } from '@/components/ui/time';
import { useCommand } from '@/lib/client/commands';
import { comment } from '@/lib/contracts/conflicts/resolution';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';

export function Discussion({ conflict: { id, comments, can } }: { conflict: ConflictDetail }) {
  const command = useCommand(comment);
  const [typed, setTyped] = useState('');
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
        <BareForm
          className="gap-2"
          onSubmit={() => command.mutate({ id, text: typed }, { onSuccess: () => setTyped('') })}
        >
          <Field label="Comment" hideLabel>
            <Textarea
              required
              placeholder="What should the others know?"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          </Field>
          <FormError error={command.error} />
          <FormActions>
            <Button type="submit" pending={command.isPending}>
              Comment
            </Button>
          </FormActions>
        </BareForm>
      )}
    </Section>
  );
}
