import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Input, Textarea } from '@/components/ui/input';
import { useCommand } from '@/lib/client/commands';
import type { BriefView, GateView } from '@/lib/contracts/approvals/fields';
import { submitBrief } from '@/lib/contracts/approvals/gates';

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

  async function send(values: ValuesOf<typeof form>) {
    const sent = await command.mutateAsync({ id, key, ...values });
    if (sent.status === 'changes_requested')
      throw new Error('This is the brief that was sent back. Change something first.');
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
      <form.Field name="summary" label="The decision" hint="One sentence that can be read in five seconds.">
        <Input required maxLength={200} defaultValue={brief?.summary} />
      </form.Field>
      <form.Field name="reasons" label="Reasons" hint="Three to five, one a line.">
        <Textarea required defaultValue={brief?.reasons.join('\n')} />
      </form.Field>
      <AlternativeFields alternatives={brief?.alternatives ?? []} />
      <form.Field name="impact" label="Impact" hint="What approving it changes, and for whom.">
        <Textarea required defaultValue={brief?.impact} />
      </form.Field>
      <form.Field name="risk" label="Risks (optional)">
        <Textarea defaultValue={brief?.risk} />
      </form.Field>
      <form.Field
        name="deliverable"
        label="Deliverable"
        hint="All of what is to be approved: the diff, the script or the design."
      >
        <Textarea required className="font-mono" defaultValue={gate.deliverable ?? ''} />
      </form.Field>
    </FormDialog>
  );
}

function AlternativeFields({ alternatives }: Pick<BriefView, 'alternatives'>) {
  const [count, setCount] = useState(Math.max(1, alternatives.length));
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <div key={index} className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <form.Field name={`alternatives.${index}.option`} label={`Rejected alternative ${index + 1}`}>
            <Input defaultValue={alternatives[index]?.option} />
          </form.Field>
          <form.Field name={`alternatives.${index}.whyNot`} label="Why not">
            <Input defaultValue={alternatives[index]?.whyNot} />
          </form.Field>
        </div>
      ))}
      <Button size="sm" variant="ghost" className="self-start" onClick={() => setCount(count + 1)}>
        <Plus /> Add an alternative
      </Button>
    </>
  );
}
