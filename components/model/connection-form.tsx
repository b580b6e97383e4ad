'use client';

import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { Form, FormError } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { toast } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useViewer } from '@/lib/client/reads';
import {
  connectModel,
  DEFAULT_MONTHLY_TOKENS,
  DEFAULT_TIMEOUT_SECONDS,
  type ModelState,
} from '@/lib/contracts/model/connection';
import { JOB_LABELS, MODEL_APIS, MODEL_JOBS, type ModelJob } from '@/lib/core/model/jobs';

const APIS = [
  { value: 'openai', label: 'OpenAI-compatible (Ollama, llama.cpp, vLLM…)' },
  { value: 'anthropic', label: 'Anthropic' },
];

const JOB_HINTS: Record<ModelJob, string> = {
  analyst:
    'Suggests the questions that matter, and quotes what a request already settles. People choose which to keep.',
  answers: 'Reopens a question whose answer misses it or contradicts the story. People can overrule it.',
  conflicts: 'Says which options mean the same or may break a veto, and drafts a compromise. It has no vote.',
  tier: 'Reads a task when the rules are unsure. It never lowers past a team’s rule or a migration.',
  review: 'Drafts the reviews of a plan, for the reviewers to give or ignore. It approves nothing.',
};

const form = contractForm(connectModel, {
  api: read.choice(MODEL_APIS),
  url: (raw) => read.text(raw).trim(),
  model: read.text,
  key: read.optionalText,
  jobs: (raw) => MODEL_JOBS.filter((job) => read.list(raw).includes(job)),
  monthlyTokens: read.number,
  timeoutSeconds: read.number,
});

export function ConnectionForm({ connection: saved }: Pick<ModelState, 'connection'>) {
  const connect = useCommand(connectModel);
  const editable = useViewer().can('owner');
  const [removesKey, setRemovesKey] = useState(false);

  async function save(values: ValuesOf<typeof form>) {
    await connect.mutateAsync({ ...values, key: removesKey ? '' : values.key, version: saved?.version ?? 0 });
    toast.success('Model saved');
  }

  if (!saved && !editable)
    return <p className="text-muted">The team has no model. An owner can connect one.</p>;
  return (
    <Form form={form} onSubmit={save}>
      <fieldset disabled={!editable} className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <form.Field name="api" label="API">
          <Select options={APIS} defaultValue={saved?.api} />
        </form.Field>
        <form.Field
          name="url"
          label="Address"
          hint="Such as http://127.0.0.1:11434/v1 or https://api.anthropic.com/v1."
        >
          <Input type="url" required defaultValue={saved?.url} />
        </form.Field>
        <form.Field name="model" label="Model" hint="Its name at that service.">
          <Input required defaultValue={saved?.model} />
        </form.Field>
        <div className="space-y-1.5">
          <form.Field name="key" label="Key (optional)" hint="Stored encrypted, and never shown again.">
            <Input
              type="password"
              autoComplete="new-password"
              placeholder={saved?.hasKey ? 'Stored. Type to replace it.' : ''}
            />
          </form.Field>
          {saved?.hasKey && (
            <Checkbox
              label="Remove the stored key"
              checked={removesKey}
              onChange={({ target }) => setRemovesKey(target.checked)}
            />
          )}
        </div>
        <form.Field
          name="monthlyTokens"
          label="Tokens a month"
          hint="Past this, the rules work alone until next month."
        >
          <Input
            type="number"
            min={0}
            required
            defaultValue={saved?.monthlyTokens ?? DEFAULT_MONTHLY_TOKENS}
          />
        </form.Field>
        <form.Field name="timeoutSeconds" label="Seconds to wait for a reply">
          <Input
            type="number"
            min={1}
            max={300}
            required
            defaultValue={saved?.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS}
          />
        </form.Field>
        <fieldset className="space-y-1 sm:col-span-2">
          <legend className="mb-1 font-medium">Jobs</legend>
          {MODEL_JOBS.map((job) => (
            <form.Checkbox
              key={job}
              name="jobs"
              value={job}
              label={JOB_LABELS[job]}
              hint={JOB_HINTS[job]}
              defaultChecked={saved?.jobs.includes(job) ?? true}
            />
          ))}
        </fieldset>
      </fieldset>
      <FormError />
      {editable ? (
        <Button type="submit" variant="primary" pending={connect.isPending} className="self-start">
          {saved ? 'Save model' : 'Connect'}
        </Button>
      ) : (
        <p className="text-muted">Only an owner can change these.</p>
      )}
    </Form>
  );
}
