'use client';

import { QueryPanel } from '@/components/ui/query-panel';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { useRead } from '@/lib/client/reads';
import { listAllConnections } from '@/lib/contracts/forges';
import { HealthBadge, LastError } from './health';

/** Every team's, for the System page. */
export function AllConnections() {
  const query = useRead(listAllConnections, {}, { live: true });
  return (
    <QueryPanel query={query} empty={<p className="text-muted">No team has connected a forge.</p>}>
      {({ items }) => (
        <Table
          label="Connections"
          rows={items}
          columns={[
            { header: 'Forge', cell: ({ url }) => new URL(url).host },
            { header: 'Team', hideOnPhone: true, cell: ({ team }) => team },
            { header: 'State', cell: (row) => <HealthBadge {...row} /> },
            {
              header: 'Last success',
              cell: ({ lastSuccessAt }) => lastSuccessAt && <Time value={lastSuccessAt} />,
            },
            { header: 'Last error', cell: (row) => <LastError {...row} /> },
          ]}
        />
      )}
    </QueryPanel>
  );
}
