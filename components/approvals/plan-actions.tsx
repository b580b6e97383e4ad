import { Button } from '@/components/ui/button';
import { contractForm, read } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { Link } from '@/components/ui/link';
import { List, ListRow } from '@/components/ui/list';
import { ReasonDialog } from '@/components/ui/reason-dialog';
import { useCommand } from '@/lib/client/commands';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import { cancelPlan, finishPlan } from '@/lib/contracts/approvals/plans';
import { planPath } from '@/lib/core/pages';
import { StepStatusBadge } from './badges';
import { DownloadReport } from './plan-record';

const form = contractForm(finishPlan, { outstanding: read.optionalText });

export function PlanActions({ plan }: { plan: PlanView }) {
  const { id, status, may } = plan;
  const cancel = useCommand(cancelPlan);
  return (
    <>
      {may.edit && (
        <>
          <ReasonDialog
            danger
            title="Cancel this plan"
            description="If it has begun to run, its unfinished tasks are abandoned. This cannot be undone."
            trigger={<Button variant="ghost">Cancel plan</Button>}
            submitLabel="Cancel the plan"
            onSubmit={(reason) => cancel.mutateAsync({ id, reason })}
          />
          <Button asChild>
            <Link href={`${planPath(id)}/edit`}>{status === 'draft' ? 'Edit' : 'Revise'}</Link>
          </Button>
        </>
      )}
      {(status === 'wrap_up' || plan.endedAt) && <DownloadReport id={id} />}
      {status === 'wrap_up' && may.edit && <FinishDialog plan={plan} />}
    </>
  );
}

function FinishDialog({ plan: { id, steps } }: { plan: PlanView }) {
  const finish = useCommand(finishPlan);
  const unfinished = steps.filter(({ status }) => status !== 'done');
  return (
    <FormDialog
      title="Finish the plan"
      description={
        unfinished.length > 0
          ? 'These steps are not done. They are given up, and the report lists them as outstanding.'
          : 'Every step is done.'
      }
      trigger={<Button variant="primary">Finish</Button>}
      submitLabel="Finish the plan"
      form={form}
      onSubmit={(values) => finish.mutateAsync({ id, ...values })}
    >
      {unfinished.length > 0 && (
        <List label="Steps that are not done">
          {unfinished.map(({ key, title, status }) => (
            <ListRow key={key} title={title} trailing={<StepStatusBadge status={status} />} />
          ))}
        </List>
      )}
      <form.Field name="outstanding" label="Anything else outstanding (optional)">
        <Textarea />
      </form.Field>
    </FormDialog>
  );
}
