'use client';

import { AllConnections } from '@/components/forges/all-connections';
import { Page, PageHeader } from '@/components/ui/page';
import { QueryPanel } from '@/components/ui/query-panel';
import { Tabs } from '@/components/ui/tabs';
import { useRead } from '@/lib/client/reads';
import { getSystemStatus } from '@/lib/contracts/system/status';
import { ActiveAlerts } from './active-alerts';
import { Backups } from './backups';
import { Breakers } from './breakers';
import { Deliveries } from './deliveries';
import { Health } from './health';
import { Incidents } from './incidents';

export function SystemScreen() {
  const query = useRead(getSystemStatus, {}, { live: true });
  return (
    <Page>
      <PageHeader
        title="System"
        description="The whole installation. Only its administrator sees this page."
      />
      <QueryPanel query={query}>
        {(status) => (
          <div className="space-y-6">
            <ActiveAlerts alerts={status.alerts} />
            <Health status={status} />
            <Tabs
              label="System records"
              tabs={[
                { value: 'breakers', label: 'Breakers', content: <Breakers breakers={status.breakers} /> },
                { value: 'connections', label: 'Connections', content: <AllConnections /> },
                { value: 'incidents', label: 'Incidents', content: <Incidents /> },
                { value: 'backups', label: 'Backups', content: <Backups {...status} /> },
                {
                  value: 'deliveries',
                  label: 'Deliveries',
                  content: <Deliveries mailEnabled={status.mailEnabled} />,
                },
              ]}
            />
          </div>
        )}
      </QueryPanel>
    </Page>
  );
}
