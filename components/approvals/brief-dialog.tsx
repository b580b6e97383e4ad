import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input, Textarea } from '@/components/ui/input';
import { useCommand } from '@/lib/client/commands';
import type { BriefView, GateView } from '@/lib/contracts/approvals/fields';
import { submitBrief } from '@/lib/contracts/approvals/gates';
import { useTyped } from './use-typed';

const readAlternatives = read.each(read.each(read.text));

const form = contractForm(submitBrief, {
  summary: read.text,
  reasons: read.lines,
  alternatives: (raw) =>
    Object.values(readAlternatives(raw))
      .map(({ option = '', whyNot = '' }) => ({ option, whyNot }))
      .filter(({ option, whyNot }) => option.trim() || whyNot.trim()),
  impact: read.text,
  risk: read.text,
  deliverable: read.text,
});

export function BriefDialog({ gate }: { gate: GateView }) {
  const { planId: id, key, brief, status } = gate;
  const command = useCommand(submitBrief);
  const { typed, keep, clear } = useTyped(`brief.${id}.${key}`);

  async function send(values: ValuesOf<typeof form>) {
    const sent = await command.mutateAsync({ id, key, ...values });
    if (sent.status === 'changes_requested')
      throw new Error('This is the brief that was sent back. Change something first.');
    clear();
  }

  return (
    <FormDialog
      wide
      title={brief ? 'Change the brief' : 'Write the decision brief'}
      description={
        status === 'approved'
          ? 'Any change voids the approval.'
          : 'Its confidence is computed from the plan and the alternatives.'
      }
      trigger={
        <Button variant={brief && status !== 'changes_requested' ? 'secondary' : 'primary'}>
          {brief ? 'Change the brief' : 'Write the brief'}
        </Button>
      }
      submitLabel="Send for a decision"
      form={form}
      onSubmit={send}
    >
      <div className="contents" onChange={keep}>
        <form.Field name="summary" label="The decision" hint="One sentence that can be read in five seconds.">
          <Input required maxLength={200} defaultValue={typed.summary ?? brief?.summary} />
        </form.Field>
        <form.Field name="reasons" label="Reasons" hint="Three to five, one a line.">
          <Textarea required defaultValue={typed.reasons ?? brief?.reasons.join('\n')} />
        </form.Field>
        <AlternativeFields alternatives={brief?.alternatives ?? []} typed={typed} />
        <form.Field name="impact" label="Impact" hint="What approving it changes, and for whom.">
          <Textarea required defaultValue={typed.impact ?? brief?.impact} />
        </form.Field>
        <form.Field name="risk" label="Risks (optional)">
          <Textarea defaultValue={typed.risk ?? brief?.risk} />
        </form.Field>
        <form.Field
          name="deliverable"
          label="Deliverable"
          hint="All of what is to be approved: the diff, the script or the design."
        >
          <Textarea
            required
            className="font-mono"
            defaultValue={typed.deliverable ?? gate.deliverable ?? ''}
          />
        </form.Field>
      </div>
    </FormDialog>
  );
}

function AlternativeFields({
  alternatives,
  typed,
}: Pick<BriefView, 'alternatives'> & { typed: Record<string, string> }) {
  const typedCounts = Object.keys(typed).map((name) => Number(name.split('.')[1] ?? 0) + 1);
  const [count, setCount] = useState(Math.max(1, alternatives.length, ...typedCounts));
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <div key={index} className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <form.Field name={`alternatives.${index}.option`} label={`Rejected alternative ${index + 1}`}>
            <Input defaultValue={typed[`alternatives.${index}.option`] ?? alternatives[index]?.option} />
          </form.Field>
          <form.Field name={`alternatives.${index}.whyNot`} label="Why not">
            <Input defaultValue={typed[`alternatives.${index}.whyNot`] ?? alternatives[index]?.whyNot} />
          </form.Field>
        </div>
      ))}
      <Button size="sm" variant="ghost" className="self-start" onClick={() => setCount(count + 1)}>
        <Plus /> Add an alternative
      </Button>
    </>
  );
}
