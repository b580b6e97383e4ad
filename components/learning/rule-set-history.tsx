'use client';

import { History } from 'lucide-react';
import { z } from 'zod';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Code } from '@/components/ui/code';
import { contractForm, read } from '@/components/ui/contract-form';
import { EmptyState } from '@/components/ui/empty-state';
import { Field } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { Textarea } from '@/components/ui/input';
import { Link } from '@/components/ui/link';
import { List, ListRow } from '@/components/ui/list';
import { LoadMore } from '@/components/ui/load-more';
import { QueryPanel } from '@/components/ui/query-panel';
import { Select } from '@/components/ui/select';
import { Time } from '@/components/ui/time';
import { toast } from '@/components/ui/toast';
import { useUrlFilters } from '@/components/ui/use-url-filters';
import { useCommand } from '@/lib/client/commands';
import { useList, useRead, useViewer } from '@/lib/client/reads';
import {
  compareRuleVersions,
  listRuleVersions,
  rollBackRules,
  type ruleVersion,
} from '@/lib/contracts/learning/rules';
import { CalibrationFrame } from './calibration-frame';
import { ChangeList } from './change-list';

const form = contractForm(rollBackRules, { note: read.optionalText });

type Version = z.infer<typeof ruleVersion>;

const versionFilter = z.coerce.number().int().min(0).optional();
const comparisonFilters = z.object({ from: versionFilter, to: versionFilter });

function Differences({ from, to }: { from: number; to: number }) {
  const query = useRead(compareRuleVersions, { from, to });
  return <QueryPanel query={query}>{({ changes }) => <ChangeList changes={changes} />}</QueryPanel>;
}

function Comparison({ current }: { current: number }) {
  const [{ from = current - 1, to = current }, setFilters] = useUrlFilters(comparisonFilters);
  const options = Array.from({ length: current + 1 }, (_, index) => ({
    value: String(current - index),
    label: `Version ${current - index}`,
  }));
  return (
    <Card title="Compare two versions">
      <div className="grid max-w-sm grid-cols-2 gap-3">
        <Field label="From">
          <Select
            options={options}
            value={String(from)}
            onValueChange={(value) => setFilters({ from: Number(value) })}
          />
        </Field>
        <Field label="To">
          <Select
            options={options}
            value={String(to)}
            onValueChange={(value) => setFilters({ to: Number(value) })}
          />
        </Field>
      </div>
      <Differences from={from} to={to} />
    </Card>
  );
}

function RollBack({ version, current }: { version: number; current: number }) {
  const rollBack = useCommand(rollBackRules);
  const mayRollBack = useViewer().can('maintainer');
  if (version === current) return <Badge tone="success">In force</Badge>;
  if (!mayRollBack) return null;

  async function submit(note: string | undefined) {
    const rules = await rollBack.mutateAsync({ version, currentVersion: current, note });
    toast.success(`Version ${rules.version} restores the rules of version ${version}.`);
  }
  return (
    <FormDialog
      title={`Roll back to version ${version}`}
      description={`Its rules are published again as version ${current + 1}. Existing tasks keep their tiers.`}
      trigger={
        <Button size="sm" aria-label={`Roll back to version ${version}`}>
          Roll back
        </Button>
      }
      submitLabel="Roll back"
      form={form}
      onSubmit={({ note }) => submit(note)}
    >
      <Differences from={current} to={version} />
      <form.Field name="note" label="Note (optional)">
        <Textarea maxLength={2000} />
      </form.Field>
    </FormDialog>
  );
}

function Source({ calibrationId, restoredVersion }: Version) {
  if (calibrationId)
    return (
      <>
        from the review{' '}
        <Link className="link" href={`/calibration/${calibrationId}`}>
          {calibrationId}
        </Link>
      </>
    );
  return restoredVersion === null ? 'in Settings' : `rolling back to version ${restoredVersion}`;
}

function Versions({ versions, current }: { versions: Version[]; current: number }) {
  return (
    <List label="Rule set versions">
      {versions.map((entry) => (
        <ListRow
          key={entry.version}
          title={`Version ${entry.version}`}
          description={
            <>
              {entry.publishedBy.name}, <Time value={entry.createdAt} />, <Source {...entry} />
              {entry.note && `: ${entry.note}`}
            </>
          }
          trailing={<RollBack version={entry.version} current={current} />}
        >
          <ChangeList changes={entry.changes} />
        </ListRow>
      ))}
      {versions.at(-1)?.version === 1 && (
        <ListRow
          title="Version 0"
          description="The built-in rules"
          trailing={<RollBack version={0} current={current} />}
        />
      )}
    </List>
  );
}

export function RuleSetHistory() {
  const query = useList(listRuleVersions, {});
  const current = query.data?.[0]?.version ?? 0;
  const empty = (
    <EmptyState
      icon={History}
      title="The built-in rules are in force"
      description="Each signed-off review and each change in Settings adds a version here."
    />
  );
  return (
    <CalibrationFrame
      actions={
        <Button asChild>
          <Link href="/settings/rules">Keywords and paths</Link>
        </Button>
      }
    >
      <QueryPanel query={query} empty={empty}>
        {(items) => (
          <>
            <p className="text-muted">
              The server uses a new version at once. To use it offline too, run{' '}
              <Code>plumbline rules pull</Code> in the repository and commit the file.
            </p>
            <Versions versions={items} current={current} />
            <LoadMore query={query} />
            <Comparison current={current} />
          </>
        )}
      </QueryPanel>
    </CalibrationFrame>
  );
}
