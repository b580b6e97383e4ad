'use client';

import { Card } from '@/components/ui/card';
import { Code } from '@/components/ui/code';
import { Page, PageHeader } from '@/components/ui/page';
import { QueryPanel } from '@/components/ui/query-panel';
import { TierBadge } from '@/components/ui/tier-badge';
import { Time } from '@/components/ui/time';
import { useRead } from '@/lib/client/reads';
import { getRun } from '@/lib/contracts/verification/runs';
import { taskPath } from '@/lib/core/pages';
import { shortContent } from '@/lib/core/verification/content';
import { RunDetails } from './run-details';
import { RunBadges, runTitle } from './run-rows';

export function RunScreen({ id }: { id: string }) {
  return (
    <Page narrow>
      <QueryPanel query={useRead(getRun, { id })}>
        {(run) => (
          <>
            <PageHeader
              breadcrumb={[
                { label: run.taskId, href: taskPath(run.taskId) },
                { label: 'Checks', href: `/checks?taskId=${run.taskId}` },
              ]}
              id={run.id}
              title={runTitle(run)}
              meta={
                <>
                  <TierBadge tier={run.tier} />
                  <RunBadges run={run} />
                  {run.commit && <Code>{run.commit.slice(0, 7)}</Code>}
                  <span title={run.content}>
                    Content <Code>{shortContent(run.content)}</Code>
                  </span>
                  <Time value={run.createdAt} />
                </>
              }
            />
            <Card>
              <RunDetails run={run} />
            </Card>
          </>
        )}
      </QueryPanel>
    </Page>
  );
}
