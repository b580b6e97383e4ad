import { Plus, Trash2 } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { Input, Textarea } from '@/components/ui/input';
import type { Disagreement } from '@/lib/core/approvals/plan';
import { replaceAt, type FieldsProps } from './use-plan-draft';

const NO_POSITION = { who: '', view: '' };
const BLANK: Disagreement = { about: '', positions: [NO_POSITION, NO_POSITION], resolution: '' };

export function DisagreementFields({ content: { disagreements }, edit }: FieldsProps) {
  return (
    <Section
      title="Disagreements"
      description="Where people differed and how it was resolved. These go into the decision report."
    >
      {disagreements.map(({ about, positions, resolution }, index) => {
        const change = (changed: Partial<Disagreement>) =>
          edit({ disagreements: replaceAt(disagreements, index, changed) });
        return (
          <div key={index} className="grid grid-cols-1 gap-3 rounded-lg border p-3 sm:grid-cols-2">
            <Field label="About" className="sm:col-span-2">
              <Input required value={about} onChange={({ target }) => change({ about: target.value })} />
            </Field>
            {positions.map(({ who, view }, at) => (
              <div key={at} className="flex flex-col gap-3">
                <Field label="Who">
                  <Input
                    required
                    value={who}
                    onChange={({ target }) =>
                      change({ positions: replaceAt(positions, at, { who: target.value }) })
                    }
                  />
                </Field>
                <Field label="Their position">
                  <Textarea
                    required
                    value={view}
                    onChange={({ target }) =>
                      change({ positions: replaceAt(positions, at, { view: target.value }) })
                    }
                  />
                </Field>
              </div>
            ))}
            <Field label="Resolution" className="sm:col-span-2">
              <Textarea
                required
                value={resolution}
                onChange={({ target }) => change({ resolution: target.value })}
              />
            </Field>
            <Button
              size="sm"
              variant="ghost"
              className="justify-self-end sm:col-span-2"
              onClick={() => edit({ disagreements: disagreements.toSpliced(index, 1) })}
            >
              <Trash2 /> Remove
            </Button>
          </div>
        );
      })}
      <Button
        size="sm"
        className="self-start"
        onClick={() => edit({ disagreements: [...disagreements, BLANK] })}
      >
        <Plus /> Record a disagreement
      </Button>
    </Section>
  );
}
