import { Badge } from '@/components/ui/badge';
import { Table } from '@/components/ui/table';
import type { SystemStatus } from '@/lib/contracts/system/status';
import { capitalize } from '@/lib/core/text';
import { CALLS } from '@/lib/core/breaker';

const BADGES = {
  closed: <Badge tone="success">Closed</Badge>,
  half_open: <Badge tone="warning">Half open</Badge>,
  open: <Badge tone="danger">Open</Badge>,
};

export function Breakers({ breakers }: Pick<SystemStatus, 'breakers'>) {
  return (
    <Table
      label="Circuit breakers"
      rows={breakers}
      columns={[
        { header: 'Call', cell: ({ call }) => CALLS[call].label },
        {
          header: 'Where',
          hideOnPhone: true,
          cell: ({ place }) =>
            place ? capitalize(place) : <span className="text-muted">Not called yet</span>,
        },
        { header: 'State', cell: ({ status }) => BADGES[status] },
        { header: 'Trips', align: 'right', cell: ({ trips }) => trips },
        { header: 'Fallback', hideOnPhone: true, cell: ({ call }) => capitalize(CALLS[call].fallback) },
      ]}
    />
  );
}
