'use client';

import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Checkbox } from '@/components/ui/checkbox';
import { contractForm, read, type ValuesOf } from '@/components/ui/contract-form';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { useCommand } from '@/lib/client/commands';
import { applyCalibration } from '@/lib/contracts/learning/calibrations';
import type { Review } from '@/lib/core/learning/review';
import { plural } from '@/lib/core/text';
import { ChangeList } from './change-list';
import { LostStrictWarning } from './replay-panel';
import type { Decisions } from './use-decisions';

const form = contractForm(applyCalibration, { note: read.optionalText });

export function SignOff({
  review,
  decisions: { proposalIds, edits, replay },
}: {
  review: Review;
  decisions: Decisions;
}) {
  const apply = useCommand(applyCalibration);
  const changes = review.proposals
    .filter(({ id }) => proposalIds.includes(id))
    .map(({ id, change }) => edits[id] ?? change);
  const rejected = review.proposals.length - changes.length;
  const lostStrict = replay.data?.all.lostStrict ?? 0;
  const submit = ({ note }: ValuesOf<typeof form>) =>
    apply.mutateAsync({ id: review.id, proposalIds, edits, note });

  return (
    <FormDialog
      title={`Sign off ${review.id}`}
      description={
        changes.length
          ? 'This publishes a new rule set version. You can roll it back at any time.'
          : 'The rules stay as they are.'
      }
      trigger={<Button variant="primary">Sign off</Button>}
      submitLabel={changes.length ? 'Sign off and publish' : 'Sign off'}
      danger={lostStrict > 0}
      form={form}
      onSubmit={submit}
    >
      {changes.length > 0 && <ChangeList changes={changes} />}
      {rejected > 0 && (
        <p className="text-muted">
          {plural(rejected, 'proposal')} will be rejected, and will return only with new evidence.
        </p>
      )}
      {replay.isEnabled && (replay.isFetching || replay.isError) && (
        <Callout tone="warning" title="The replay has not finished" />
      )}
      <LostStrictWarning count={lostStrict} />
      {lostStrict > 0 && <Checkbox required label="I accept that such tasks will no longer be STRICT" />}
      <form.Field name="note" label="Note (optional)">
        <Textarea maxLength={2000} />
      </form.Field>
    </FormDialog>
  );
}
