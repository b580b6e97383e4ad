'use client';

import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { NeedsRole } from '@/components/ui/needs-role';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { FormError } from '@/components/ui/form';
import { Meter } from '@/components/ui/meter';
import { Page, PageHeader } from '@/components/ui/page';
import { SkeletonRows } from '@/components/ui/skeleton';
import { useCommand } from '@/lib/client/commands';
import { sendBacklog, type UnlikeChoices } from '@/lib/client/import';
import { importStories } from '@/lib/contracts/import';
import type { Backlog } from '@/lib/core/import/types';
import { plural } from '@/lib/core/text';
import { ColumnMapping } from './column-mapping';
import { FileDrop } from './file-drop';
import { ImportResult } from './import-result';
import { Preview } from './preview';
import { Replacements } from './replacements';
import { useBacklog } from './use-backlog';

export function ImportScreen() {
  return (
    <Page>
      <PageHeader
        breadcrumb={[{ label: 'Stories', href: '/stories' }]}
        title="Import a backlog"
        description="Each item becomes an unstarted story with a clarity score. Importing again updates them."
      />
      <NeedsRole least="contributor" to="import stories">
        <Importer />
      </NeedsRole>
    </Page>
  );
}

function Importer() {
  const [ifUnlike, setIfUnlike] = useState<UnlikeChoices>({});
  const { file, open, choices, choose, backlog, replacements, error, isReading } = useBacklog();
  const [done, setDone] = useState(0);
  const command = useCommand(importStories, { refresh: false });
  const sending = useMutation({
    mutationFn: (read: Backlog) =>
      sendBacklog(read, file?.name ?? '', command.mutateAsync, setDone, (row) => ifUnlike[row]),
    onMutate: () => setDone(0),
  });
  const total = backlog?.items.length ?? 0;
  const undecided = replacements.filter(
    ({ unlike, item }) => unlike && (ifUnlike[item.row] ?? 'skip') === 'skip',
  );

  function openAnother(picked: File) {
    sending.reset();
    setIfUnlike({});
    open(picked);
  }

  return (
    <>
      <FileDrop fileName={file?.name} disabled={sending.isPending} onFile={openAnother} />
      <FormError error={error} />
      {isReading && !backlog && <SkeletonRows />}
      {sending.data && <ImportResult summary={sending.data} />}
      {backlog && !sending.data && (
        <>
          {backlog.warnings.map((warning) => (
            <Callout key={warning} tone="warning">
              {warning}
            </Callout>
          ))}
          <ColumnMapping backlog={backlog} choices={choices} disabled={sending.isPending} onChange={choose} />
          <FormError
            error={sending.error && `${sending.error.message} Importing again goes on where it stopped.`}
          />
          {sending.isPending && (
            <Meter label="Importing" value={done} max={total} text={`${done} of ${total}`} />
          )}
          <Replacements replacements={replacements} choices={ifUnlike} onChange={setIfUnlike} />
          <Preview
            backlog={backlog}
            actions={
              <Button
                variant="primary"
                disabled={total === undecided.length || isReading}
                pending={sending.isPending}
                onClick={() => sending.mutate(backlog)}
              >
                Import {plural(total - undecided.length, 'story', 'stories')}
              </Button>
            }
          />
        </>
      )}
    </>
  );
}
