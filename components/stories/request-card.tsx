'use client';

import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Card } from '@/components/ui/card';
import { contractForm, read } from '@/components/ui/contract-form';
import { Disclosure } from '@/components/ui/disclosure';
import { FormDialog } from '@/components/ui/form-dialog';
import { Highlighted } from '@/components/ui/highlighted';
import { Input, Textarea } from '@/components/ui/input';
import { useCommand } from '@/lib/client/commands';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { editStory } from '@/lib/contracts/stories/stories';
import { plural } from '@/lib/core/text';

const form = contractForm(editStory, { title: read.text, text: read.text });

interface VagueTerm {
  start: number;
  end: number;
  question: string;
  resolved?: boolean;
}

/** About what fits in a folded request. */
const FOLDED = { characters: 900, lines: 10 };

/** The request with its vague terms underlined, and the question that removes each. */
export function MarkedRequest({ text, vagueTerms }: { text: string; vagueTerms: VagueTerm[] }) {
  const spans = vagueTerms.map(({ start, end, question, resolved }) => ({
    start,
    end,
    title: resolved ? 'Made clear' : question,
    tone: resolved ? ('success' as const) : ('warning' as const),
  }));
  const open = vagueTerms.filter(({ resolved }) => !resolved);
  const [isUnfolded, setUnfolded] = useState(false);
  const isLong = text.length > FOLDED.characters || text.split('\n').length > FOLDED.lines;
  return (
    <>
      <div
        role="region"
        aria-label="The request as written"
        tabIndex={0}
        className={isLong && !isUnfolded ? 'max-h-56 overflow-y-auto' : undefined}
      >
        <Highlighted text={text} spans={spans} />
      </div>
      {isLong && (
        <Button
          size="sm"
          variant="ghost"
          className="self-start"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? 'Show less' : 'Show the whole request'}
        </Button>
      )}
      {open.length > 0 && (
        <Disclosure className="text-xs" summary={plural(open.length, 'vague term')}>
          <ul className="list-disc space-y-1 pl-5">
            {[...new Set(open.map(({ question }) => question))].map((question) => (
              <li key={question}>{question}</li>
            ))}
          </ul>
        </Disclosure>
      )}
    </>
  );
}

export function RequestCard({ story }: { story: StoryView }) {
  return (
    <Card
      title="Request"
      className="bg-canvas"
      actions={story.may.edit && story.status !== 'split' && <EditRequest story={story} />}
    >
      <MarkedRequest text={story.text} vagueTerms={story.vagueTerms} />
      {story.note && <Callout>{story.note}</Callout>}
    </Card>
  );
}

function EditRequest({ story: { id, text, title, status } }: { story: StoryView }) {
  const edit = useCommand(editStory);
  const [previousText, setPreviousText] = useState(text);
  return (
    <FormDialog
      wide
      title="Edit the request"
      description={
        status === 'ready'
          ? 'The answers are kept. A change begins a new revision, which needs a new yes.'
          : 'The answers are kept, and the story is scored again.'
      }
      trigger={
        <Button size="sm" variant="ghost">
          <Pencil /> Edit request
        </Button>
      }
      onOpenChange={() => setPreviousText(text)}
      submitLabel="Save"
      form={form}
      // A textarea drops carriage returns, which must not count as an edit.
      onSubmit={({ title, text: typed }) => {
        const isSame = typed.replaceAll('\r', '') === previousText.replaceAll('\r', '');
        return edit.mutateAsync({
          id,
          title,
          text: isSame ? previousText : typed,
          previousText,
        });
      }}
    >
      <form.Field name="title" label="Title">
        <Input required maxLength={200} defaultValue={title} />
      </form.Field>
      <form.Field name="text" label="Request">
        <Textarea required rows={8} defaultValue={text} />
      </form.Field>
    </FormDialog>
  );
}
