'use client';

import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { stringify } from 'yaml';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { plainForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { List, ListRow } from '@/components/ui/list';
import { useCommand } from '@/lib/client/commands';
import { useViewer } from '@/lib/client/reads';
import type { OutputOf } from '@/lib/contracts/contract';
import { storySettings } from '@/lib/contracts/stories/settings';
import { playbookSchema } from '@/lib/core/clarity/playbook-schema';
import { plural } from '@/lib/core/text';
import { readYaml } from '@/lib/core/verification/yaml';

const form = plainForm({ yaml: read.text });

type Settings = OutputOf<typeof storySettings.get>;
type Playbook = Settings['values']['playbooks'][number];

const EXAMPLE = `id: shipping
name: Shipping
cues: [parcel|shipment|courier]
topics:
  - id: lost
    dimension: business_rules
    risk: high
    label: Lost parcels
    text: When does a parcel count as lost?
    why: It decides when the customer is refunded.
    options:
      - [After 10 working days without a scan, Customers wait two weeks at most]
      - [When the courier says so, Some customers wait for a month]
`;

function readPlaybook(text: string): Playbook {
  const yaml = readYaml(text);
  if (!yaml.ok) throw new Error(`Line ${yaml.line} is not valid YAML: ${yaml.reason}`);
  const { data, error } = playbookSchema.safeParse(yaml.value);
  if (data) return data;
  const faults = error.issues.map(
    ({ path, message }) => `Line ${yaml.lineOf(path)} (${path.join('.')}): ${message}`,
  );
  throw new Error(faults.slice(0, 3).join(' '));
}

export function PlaybookSettings({ values, version }: Settings) {
  const update = useCommand(storySettings.update);
  const isOwner = useViewer().can('owner');
  const { playbooks } = values;
  const save = (next: Playbook[]) => update.mutateAsync({ version, values: { ...values, playbooks: next } });

  const add = (
    <PlaybookDialog yaml={EXAMPLE} onSave={(playbook) => save([...playbooks, playbook])}>
      <Button size="sm">
        <Plus /> Add a playbook
      </Button>
    </PlaybookDialog>
  );
  const actionsFor = (playbook: Playbook, index: number) => (
    <>
      <PlaybookDialog yaml={stringify(playbook)} onSave={(edited) => save(playbooks.with(index, edited))}>
        <Button size="sm">Edit</Button>
      </PlaybookDialog>
      <FormDialog
        danger
        title={`Remove “${playbook.name}”?`}
        description="Stories that have started keep its questions."
        trigger={<Button size="sm">Remove</Button>}
        submitLabel="Remove"
        onSubmit={() => save(playbooks.toSpliced(index, 1))}
      />
    </>
  );

  return (
    <Section
      title="The team's playbooks"
      description="Your own expert questions, asked of new stories that mention a playbook's cues."
      actions={isOwner && add}
    >
      {playbooks.length === 0 ? (
        <p className="text-muted">None yet. The built-in playbooks always apply.</p>
      ) : (
        <List label="Playbooks">
          {playbooks.map((playbook, index) => (
            <ListRow
              key={playbook.id}
              title={playbook.name}
              description={`${plural(playbook.topics.length, 'question')}, on ${playbook.cues.join(', ')}`}
              trailing={isOwner && actionsFor(playbook, index)}
            />
          ))}
        </List>
      )}
    </Section>
  );
}

interface PlaybookDialogProps {
  yaml: string;
  onSave: (playbook: Playbook) => Promise<unknown>;
  children: ReactNode;
}

function PlaybookDialog({ yaml, onSave, children }: PlaybookDialogProps) {
  return (
    <FormDialog
      wide
      title="Playbook"
      trigger={children}
      submitLabel="Save"
      form={form}
      onSubmit={async (edited) => onSave(readPlaybook(edited.yaml))}
    >
      <form.Field
        name="yaml"
        label="YAML"
        hint="Each option is a label and its consequence. The first is the recommended one."
      >
        <Textarea rows={14} spellCheck={false} className="font-mono sm:text-xs" defaultValue={yaml} />
      </form.Field>
    </FormDialog>
  );
}
