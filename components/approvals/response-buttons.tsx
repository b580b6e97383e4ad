import { Button } from '@/components/ui/button';
import { plainForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { List, ListRow } from '@/components/ui/list';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { toast, toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import type { GateView } from '@/lib/contracts/approvals/fields';
import { decideGate } from '@/lib/contracts/approvals/gates';
import { GATE_STATUS_LABELS, MAX_ROUNDS, type GateResponse } from '@/lib/core/approvals/vocabulary';
import { plural } from '@/lib/core/text';

const form = plainForm({ note: read.optionalText });

/** `hash` names the brief that is on screen. The server refuses an answer to any other. */
export function ResponseButtons({ gate, hash }: { gate: GateView; hash: string }) {
  const { planId: id, key, responses, cascade, rounds } = gate;
  const command = useCommand(decideGate);
  const busy = command.isPending;

  async function respond(response: GateResponse, more: { note?: string; cascade?: string[] } = {}) {
    const { status } = await command.mutateAsync({ id, key, hash, response, ...more });
    toast.success(`The gate is ${GATE_STATUS_LABELS[status]}`);
  }

  return (
    <>
      <div className="grid grid-cols-2 gap-2 sm:flex">
        <Button variant="primary" disabled={busy} onClick={() => respond('approve').catch(toastError)}>
          Approve
        </Button>
        {responses.includes('request_changes') && (
          <ReasonDialog
            title="Request changes"
            description={`It goes back to its author. This is round ${rounds + 1} of ${MAX_ROUNDS}.`}
            trigger={<Button disabled={busy}>Request changes</Button>}
            label="What should change"
            submitLabel="Send it back"
            onSubmit={(note) => respond('request_changes', { note })}
          />
        )}
        <FormDialog
          danger
          title="Reject this gate"
          description="These steps fall with it, and their unfinished tasks are abandoned. The author can revise the plan."
          trigger={<Button disabled={busy}>Reject</Button>}
          submitLabel={`Reject and cancel ${plural(cascade.length, 'step')}`}
          form={form}
          onSubmit={({ note }) => respond('reject', { note, cascade: cascade.map((step) => step.key) })}
        >
          <List label="Steps that fall with it">
            {cascade.map((step) => (
              <ListRow key={step.key} title={step.title} trailing={step.taskId} />
            ))}
          </List>
          <form.Field name="note" label="Why (optional)">
            <Textarea />
          </form.Field>
        </FormDialog>
        {responses.includes('skip') && (
          <Button
            disabled={busy}
            title="Decide it at wrap-up"
            onClick={() => respond('skip').catch(toastError)}
          >
            Skip
          </Button>
        )}
      </div>
      {rounds >= MAX_ROUNDS && (
        <p className="text-xs text-muted">
          After {MAX_ROUNDS} rounds of changes, it must be approved or rejected.
        </p>
      )}
    </>
  );
}
