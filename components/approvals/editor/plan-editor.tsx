'use client';

import { useRouter } from 'next/navigation';
import { useState, type KeyboardEvent } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form, FormActions, FormError } from '@/components/ui/form';
import { Textarea } from '@/components/ui/input';
import { useTeamPath } from '@/components/ui/link';
import { NeedsRole } from '@/components/ui/needs-role';
import { Page, PageHeader } from '@/components/ui/page';
import { QueryPanel } from '@/components/ui/query-panel';
import { Segmented } from '@/components/ui/segmented';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import { createPlan, getPlan, updatePlan } from '@/lib/contracts/approvals/plans';
import { standingBlocks } from '@/lib/core/approvals/review';
import { planPath } from '@/lib/core/pages';
import { Notices } from './notices';
import { PlanFields } from './plan-fields';
import { TextFields } from './text-fields';
import { usePlanDraft } from './use-plan-draft';

const VIEWS = [
  { value: 'form', label: 'Form' },
  { value: 'text', label: 'YAML or JSON' },
] as const;

export function NewPlanScreen() {
  const mayWrite = useViewer().can('contributor');
  return (
    <Page narrow>
      {!mayWrite && <PageHeader breadcrumb={[{ label: 'Plans', href: '/plans' }]} title="New plan" />}
      <NeedsRole least="contributor" to="write a plan">
        <Editor />
      </NeedsRole>
    </Page>
  );
}

export function EditPlanScreen({ id }: { id: string }) {
  const query = useRead(getPlan, { id }, { live: true });
  return (
    <Page narrow>
      <QueryPanel query={query}>
        {(plan) =>
          plan.may.edit ? (
            <Editor key={plan.id} plan={plan} reload={async () => (await query.refetch()).data} />
          ) : (
            <NotEditable plan={plan} />
          )
        }
      </QueryPanel>
    </Page>
  );
}

function NotEditable({ plan: { id, endedAt } }: { plan: PlanView }) {
  return (
    <PageHeader
      breadcrumb={[
        { label: 'Plans', href: '/plans' },
        { label: id, href: planPath(id) },
      ]}
      title="You cannot edit this plan"
      description={endedAt ? 'It has ended.' : 'Only its author or a maintainer can.'}
    />
  );
}

/** In a long form, Enter in a one-line field is a slip and not a wish to submit. */
function ignoreEnter(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement && event.target.type !== 'file')
    event.preventDefault();
}

function Editor({ plan, reload }: { plan?: PlanView; reload?: () => Promise<PlanView | undefined> }) {
  const draft = usePlanDraft(plan);
  const [error, setError] = useState<Error>();
  const create = useCommand(createPlan);
  const update = useCommand(updatePlan);
  const router = useRouter();
  const teamPath = useTeamPath();
  const isRevision = plan !== undefined && plan.status !== 'draft';
  const blocks = plan ? standingBlocks(plan) : [];
  const busy = [create, update].some(({ isPending, isSuccess }) => isPending || isSuccess);

  async function attempt(action: () => unknown) {
    setError(undefined);
    try {
      await action();
    } catch (failure) {
      setError(failure as Error);
    }
  }

  async function save(submit: boolean) {
    const { content, isTaskList } = draft.read();
    if (isTaskList && (submit || isRevision)) return draft.show('form');
    const latest = (await reload?.()) ?? plan;
    if (latest && !draft.startedFrom(latest))
      throw new Error('The plan has changed. Choose above which version to keep.');
    const reply = draft.reply.trim() || undefined;
    const saved = await (latest
      ? update.mutateAsync({ ...content, id: latest.id, version: latest.version, reply, submit })
      : create.mutateAsync({ ...content, draft: !submit }));
    draft.forget();
    router.push(teamPath(planPath(saved.id)));
  }

  return (
    <>
      <PageHeader
        breadcrumb={[
          { label: 'Plans', href: '/plans' },
          ...(plan ? [{ label: plan.id, href: planPath(plan.id) }] : []),
        ]}
        title={plan ? `${isRevision ? 'Revise' : 'Edit'} the plan` : 'New plan'}
        description={isRevision && 'A revision is reviewed and approved afresh, and work waits until then.'}
        actions={
          <Segmented
            label="Write it as"
            options={VIEWS}
            value={draft.view}
            onChange={(view) => attempt(() => draft.show(view))}
          />
        }
      />
      <Form className="gap-8" onKeyDown={ignoreEnter} onSubmit={() => attempt(() => save(true))}>
        {!busy && (
          <div className="space-y-2 empty:hidden">
            <Notices draft={draft} plan={plan} />
          </div>
        )}
        {draft.view === 'form' ? (
          <PlanFields content={draft.content} edit={draft.edit} plan={plan} />
        ) : (
          <TextFields text={draft.text} onChange={draft.setText} />
        )}
        {blocks.length > 0 && (
          <Field label="Your reply to the BLOCK" hint="What you changed, or why the plan should stand.">
            <Textarea value={draft.reply} onChange={({ target }) => draft.setReply(target.value)} />
          </Field>
        )}
        <FormError error={error} />
        <FormActions>
          {!isRevision && (
            <Button disabled={busy} onClick={() => attempt(() => save(false))}>
              Save as a draft
            </Button>
          )}
          <Button type="submit" variant="primary" pending={busy}>
            {isRevision ? 'Submit the revision' : 'Submit for review'}
          </Button>
        </FormActions>
      </Form>
    </>
  );
}
