import { Plus, Trash2 } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Section } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/checkbox';
import { Field } from '@/components/ui/field';
import { Input, Textarea } from '@/components/ui/input';
import { useActiveMembers } from '@/lib/client/reads';
import { hasRole } from '@/lib/core/people';
import { ChipPicker } from '../chip-picker';
import { replaceAt, type FieldsProps } from './use-plan-draft';

export function SpecialistFields({ content: { mode, specialists }, edit }: FieldsProps) {
  const members = useActiveMembers().filter(({ role }) => hasRole(role, 'reviewer'));
  const named = specialists.filter(({ name }) => members.some(({ id }) => id === name));
  const agents = specialists.filter((specialist) => !named.includes(specialist));
  const setAgents = (changed: typeof agents) => edit({ specialists: [...named, ...changed] });
  return (
    <Section
      title="Specialists"
      description="Whose knowledge does this need? Save it as a draft, and the members that you name are asked for a note."
    >
      {mode === 'full' && (
        <>
          <Field label="Members">
            <ChipPicker
              prompt="Add a member"
              options={members.map(({ id, name }) => ({ value: id, label: name }))}
              values={named.map(({ name }) => name)}
              onChange={(ids) => edit({ specialists: [...ids.map((name) => ({ name })), ...agents] })}
            />
          </Field>
          {agents.map(({ name, note }, index) => (
            <div
              key={index}
              className="grid grid-cols-1 items-start gap-3 rounded-lg border p-3 sm:grid-cols-[1fr_2fr_auto]"
            >
              <Field label="Agent">
                <Input
                  required
                  value={name}
                  onChange={({ target }) => setAgents(replaceAt(agents, index, { name: target.value }))}
                />
              </Field>
              <Field label="Its note">
                <Textarea
                  value={note ?? ''}
                  onChange={({ target }) =>
                    setAgents(replaceAt(agents, index, { note: target.value || undefined }))
                  }
                />
              </Field>
              <Button
                size="icon"
                variant="ghost"
                aria-label="Remove this agent"
                onClick={() => setAgents(agents.toSpliced(index, 1))}
              >
                <Trash2 />
              </Button>
            </div>
          ))}
          <Button size="sm" className="self-start" onClick={() => setAgents([...agents, { name: '' }])}>
            <Plus /> Add an agent
          </Button>
        </>
      )}
      <Checkbox
        label="Direct mode"
        hint="Skips the specialists and their contributions. The review and the gates stay."
        disabled={mode === 'full' && specialists.length > 0}
        checked={mode === 'direct'}
        onChange={({ target }) => edit({ mode: target.checked ? 'direct' : 'full' })}
      />
    </Section>
  );
}
