import { Plus, Trash2 } from 'lucide-react';
import { Fragment } from 'react';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/checkbox';
import { Field } from '@/components/ui/field';
import { Input, Textarea } from '@/components/ui/input';
import type { PlanDecision } from '@/lib/core/approvals/plan';
import { replaceAt, type FieldsProps } from './use-plan-draft';

const NO_ALTERNATIVE = { option: '', whyNot: '' };
const BLANK: PlanDecision = {
  title: '',
  rationale: '',
  alternatives: [NO_ALTERNATIVE],
  risk: '',
  deferred: false,
};

export function DecisionFields({ content: { decisions = [] }, edit }: FieldsProps) {
  return (
    <Section
      title="Decisions"
      description="What was chosen, why, and what was turned down. These go into the decision report."
    >
      {decisions.map(({ title, rationale, alternatives, risk, deferred }, index) => {
        const change = (changed: Partial<PlanDecision>) =>
          edit({ decisions: replaceAt(decisions, index, changed) });
        return (
          <div
            key={index}
            role="group"
            aria-label={`Decision ${index + 1}`}
            className="grid grid-cols-1 gap-3 rounded-lg border p-3 sm:grid-cols-2"
          >
            <Field label="What was decided" className="sm:col-span-2">
              <Input required value={title} onChange={({ target }) => change({ title: target.value })} />
            </Field>
            <Field label="Rationale">
              <Textarea
                required
                value={rationale}
                onChange={({ target }) => change({ rationale: target.value })}
              />
            </Field>
            <Field label="Risks (optional)">
              <Textarea value={risk} onChange={({ target }) => change({ risk: target.value })} />
            </Field>
            {alternatives.map(({ option, whyNot }, at) => (
              <Fragment key={at}>
                <Field label={`Rejected alternative ${at + 1}`}>
                  <Input
                    required={Boolean(whyNot)}
                    value={option}
                    onChange={({ target }) =>
                      change({ alternatives: replaceAt(alternatives, at, { option: target.value }) })
                    }
                  />
                </Field>
                <Field label="Why not">
                  <Input
                    required={Boolean(option)}
                    value={whyNot}
                    onChange={({ target }) =>
                      change({ alternatives: replaceAt(alternatives, at, { whyNot: target.value }) })
                    }
                  />
                </Field>
              </Fragment>
            ))}
            <div className="flex flex-wrap items-center justify-between gap-3 sm:col-span-2">
              <Button
                size="sm"
                variant="ghost"
                onClick={() => change({ alternatives: [...alternatives, NO_ALTERNATIVE] })}
              >
                <Plus /> Add an alternative
              </Button>
              <Checkbox
                label="Deferred to a later plan"
                checked={deferred}
                onChange={({ target }) => change({ deferred: target.checked })}
              />
              <Button
                size="sm"
                variant="ghost"
                onClick={() => edit({ decisions: decisions.toSpliced(index, 1) })}
              >
                <Trash2 /> Remove
              </Button>
            </div>
          </div>
        );
      })}
      <Button size="sm" className="self-start" onClick={() => edit({ decisions: [...decisions, BLANK] })}>
        <Plus /> Record a decision
      </Button>
    </Section>
  );
}
