import { Connections } from '@/components/forges/connections';
import { list, Prefetched } from '@/lib/actions/prefetch';
import { listConnections } from '@/lib/contracts/forges';

export const metadata = { title: 'Connections' };

export default function ConnectionsPage() {
  return (
    <Prefetched queries={[list(listConnections, {})]}>
      <Connections />
    </Prefetched>
  );
}
