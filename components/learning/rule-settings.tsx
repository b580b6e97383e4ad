'use client';

import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Card } from '@/components/ui/card';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Form, FormActions, FormError } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input, Textarea } from '@/components/ui/input';
import { Link } from '@/components/ui/link';
import { QueryPanel } from '@/components/ui/query-panel';
import { Select } from '@/components/ui/select';
import { TIER_OPTIONS } from '@/components/ui/tier-badge';
import { toast } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import { getRules, previewRules, saveRules } from '@/lib/contracts/learning/rules';
import type { InputOf } from '@/lib/contracts/contract';
import { plural } from '@/lib/core/text';
import { describeCorrection } from '@/lib/core/tiers/corrections';
import type { RuleSet } from '@/lib/core/tiers/rule-set';
import { byTier, parseTier, TIERS, type Tier } from '@/lib/core/tiers/tier';
import { RulePreview, type Preview } from './rule-preview';

type Publication = InputOf<typeof saveRules>;

const readWords = (raw: unknown) => read.lines(read.text(raw).replaceAll(',', '\n'));

const form = contractForm(saveRules, {
  keywords: (raw) => byTier((tier) => read.each(readWords)(raw)[tier] ?? []),
  droppedKeywords: readWords,
  criticalPaths: read.lines,
  defaultTier: (raw) => parseTier(read.text(raw)) ?? null,
  confirmationThreshold: read.number,
  riskThreshold: (raw) => (read.text(raw) ? read.number(raw) : null),
  corrections: (kept) => (kept ? undefined : []),
  note: read.optionalText,
});

const KEYWORD_HINTS: Record<Tier, string> = {
  STRICT: 'Any change that uses one is STRICT, unless it only reads or only changes text.',
  STANDARD: 'For words that sound risky and are ordinary here.',
  LIGHT: 'For routine chores that need no checklist.',
  EXEMPT: 'For work that changes no code.',
};

const FLOORS = [{ value: 'none', label: 'None' }, ...TIER_OPTIONS.filter(({ value }) => value !== 'EXEMPT')];

function RuleFields({ rules }: { rules: RuleSet }) {
  return (
    <>
      <Card
        title="Critical paths"
        description="A change under one of them is STRICT, whatever its description says."
      >
        <form.Field
          name="criticalPaths"
          label="Paths"
          hint="One a line, such as src/ledger/** or *.sql. They count at any depth, unless they start with a slash."
        >
          <Textarea className="font-mono" spellCheck={false} defaultValue={rules.criticalPaths.join('\n')} />
        </form.Field>
      </Card>
      <Card
        title="Keywords"
        description="Your own words and phrases, separated by commas. Letter case and inflection don't matter."
      >
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          {TIERS.map((tier) => (
            <form.Field
              key={tier}
              name={`keywords.${tier}`}
              label={`${tier} words`}
              hint={KEYWORD_HINTS[tier]}
            >
              <Textarea defaultValue={rules.keywords[tier].join(', ')} />
            </form.Field>
          ))}
        </div>
        <form.Field
          name="droppedKeywords"
          label="Built-in words to ignore"
          hint='Words that mean nothing special in your field, such as "token" to a compiler team.'
        >
          <Textarea defaultValue={rules.droppedKeywords.join(', ')} />
        </form.Field>
      </Card>
      <Card title="Defaults">
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <form.Field
            name="defaultTier"
            label="Default tier"
            hint="The lowest tier for a change that is more than text."
          >
            <Select options={FLOORS} defaultValue={rules.defaultTier ?? 'none'} />
          </form.Field>
          <form.Field
            name="confirmationThreshold"
            label="Confirmation threshold"
            hint="A verdict with less confidence asks to be confirmed."
          >
            <Input
              type="number"
              required
              min={0}
              max={1}
              step="any"
              defaultValue={rules.confirmationThreshold}
            />
          </form.Field>
          <form.Field
            name="riskThreshold"
            label="STRICT from a risk of (optional)"
            hint="How likely a change is to need a follow-up fix, from 0.01 to 1. It needs a scan."
          >
            <Input type="number" min={0.01} max={1} step="any" defaultValue={rules.riskThreshold ?? ''} />
          </form.Field>
        </div>
      </Card>
      {rules.corrections && (
        <Card
          title="Fitted correction"
          description="A review fitted these lines to your ratings. The next one may replace them."
        >
          <ul className="list-disc pl-5">
            {rules.corrections.map(describeCorrection).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <form.Checkbox name="corrections" label="Keep it" defaultChecked />
        </Card>
      )}
    </>
  );
}

/** The form stays on the version that it started from, so that a refresh cannot wipe what was typed. */
function RulesForm({ current }: { current: RuleSet }) {
  const [rules, setRules] = useState(current);
  const save = useCommand(saveRules);
  const preview = useCommand(previewRules, { refresh: false });
  const [pending, setPending] = useState<{ input: Publication; found: Preview }>();
  const mayEdit = useViewer().can('owner');

  function publish(input: Publication) {
    const onSuccess = (saved: RuleSet) => {
      toast.success(
        saved.version === rules.version
          ? 'Nothing has changed.'
          : `Published rule set version ${saved.version}.`,
      );
      setRules(saved);
    };
    return save.mutateAsync(input, { onSuccess });
  }

  async function submit({ note, ...edited }: ValuesOf<typeof form>) {
    const input = { rules: { ...edited, version: rules.version }, note };
    const found = await preview.mutateAsync({ rules: input.rules });
    if (found.tasks > 0 && found.items.length > 0) setPending({ input, found });
    else await publish(input);
  }

  return (
    <>
      <Form key={rules.version} form={form} onSubmit={submit}>
        <p className="text-muted">
          Version {rules.version}.{' '}
          {mayEdit ? 'Each save publishes a new one' : 'An owner can publish a new one'}, which can be{' '}
          <Link className="link" href="/calibration/rule-sets">
            compared and rolled back
          </Link>
          .
        </p>
        {current.version > rules.version && !save.isPending && (
          <Callout
            tone="warning"
            title={`Version ${current.version} was published meanwhile`}
            actions={
              <Button size="sm" onClick={() => setRules(current)}>
                Load it
              </Button>
            }
          >
            Loading it discards what you typed here.
          </Callout>
        )}
        <fieldset disabled={!mayEdit} className="flex min-w-0 flex-col gap-4">
          <RuleFields rules={rules} />
        </fieldset>
        {mayEdit && (
          <>
            <form.Field name="note" label="Why (optional)">
              <Input maxLength={2000} />
            </form.Field>
            <FormError />
            <FormActions>
              <Button type="submit" variant="primary" pending={save.isPending || preview.isPending}>
                Publish as version {rules.version + 1}
              </Button>
            </FormActions>
          </>
        )}
      </Form>
      {pending && (
        <FormDialog
          open
          wide
          onOpenChange={() => setPending(undefined)}
          title="What these rules match"
          description={`Among your latest ${plural(pending.found.tasks, 'task')}. Past tasks keep their tiers.`}
          submitLabel="Publish"
          onSubmit={() => publish(pending.input)}
        >
          <RulePreview {...pending.found} />
        </FormDialog>
      )}
    </>
  );
}

export function RuleSettings() {
  const query = useRead(getRules, {});
  return <QueryPanel query={query}>{(current) => <RulesForm current={current} />}</QueryPanel>;
}
