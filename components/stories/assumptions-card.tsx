'use client';

import { useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card, Section } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/checkbox';
import { Form, FormError } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { useCommand } from '@/lib/client/commands';
import type { StoryView } from '@/lib/contracts/stories/fields';
import { decideAssumptions } from '@/lib/contracts/stories/questions';
import { listOf, plural } from '@/lib/core/text';

interface Pending {
  id: string;
  label: string;
  text: string;
  origin?: string;
}

export function AssumptionsCard({ story }: { story: StoryView }) {
  const [untickedIds, setUntickedIds] = useState<string[]>([]);
  const decide = useCommand(decideAssumptions);
  const assumptions = story.assumptions
    .filter(({ status, origin }) => status === 'pending' && origin !== 'standing')
    .toSorted((a, b) => Number(b.origin === 'agent') - Number(a.origin === 'agent'));
  const conventions = story.conventions.filter(({ status }) => status === 'pending');
  if (assumptions.length + conventions.length === 0 || story.readingState === 'doubted') return null;

  const verdicts = [...assumptions, ...conventions].map(
    ({ id, text }) => ({ id, text, status: untickedIds.includes(id) ? 'rejected' : 'confirmed' }) as const,
  );
  const rejected = verdicts.filter(({ status }) => status === 'rejected').length;
  const counts = Object.entries({ assumption: assumptions, convention: conventions }).flatMap(
    ([name, list]) =>
      list.length > 0 ? [plural(list.filter(({ id }) => !untickedIds.includes(id)).length, name)] : [],
  );
  const toggle = (id: string, ticked: boolean) =>
    setUntickedIds(ticked ? untickedIds.filter((each) => each !== id) : [...untickedIds, id]);

  const checkboxes = (list: Pending[]) => (
    <div className="space-y-1.5">
      {list.map(({ id, label, text, origin }) => (
        <Checkbox
          key={id}
          disabled={!story.may.edit}
          checked={!untickedIds.includes(id)}
          onChange={(event) => toggle(id, event.target.checked)}
          label={
            <>
              <span className="font-medium">{label}:</span>{' '}
              <span className="whitespace-pre-wrap">{text}</span>{' '}
              {origin === 'agent' && <Badge tone="warning">Proposed by an agent</Badge>}
            </>
          }
        />
      ))}
    </div>
  );

  return (
    <Card id="assumptions">
      <Form
        aria-label="Assumptions"
        onSubmit={() => decide.mutate({ id: story.id, verdicts }, { onSuccess: () => setUntickedIds([]) })}
      >
        {assumptions.length > 0 && (
          <Section
            title="Assumptions"
            description="They count once you confirm them. Untick any that does not hold, and it is asked as a question."
          >
            {checkboxes(assumptions)}
          </Section>
        )}
        {conventions.length > 0 && (
          <Section
            title="Team conventions"
            description={
              <>
                Confirmed once, these hold for all such stories of the team, and are kept in{' '}
                <Link className="link" href="/settings/stories#conventions">
                  Settings
                </Link>
                . Untick one to answer it for this story only.
              </>
            }
          >
            {checkboxes(conventions)}
          </Section>
        )}
        <FormError error={decide.error} />
        {story.may.edit && (
          <Button
            type="submit"
            variant="primary"
            className="h-auto min-h-8 self-start whitespace-normal"
            pending={decide.isPending}
          >
            Confirm {listOf(counts)}
            {rejected > 0 && `, reject ${rejected}`}
          </Button>
        )}
      </Form>
    </Card>
  );
}
