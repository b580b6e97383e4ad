import { DashboardScreen } from '@/components/dashboard/dashboard-screen';
import { readFilters, type Query } from '@/components/ui/url-filters';
import { Prefetched, read } from '@/lib/actions/prefetch';
import { getFirstSteps } from '@/lib/contracts/dashboard';
import { metricFilters } from '@/lib/contracts/metrics';
import { getAreasInUse, getOverview } from '@/lib/contracts/overview';
import { listRepositories } from '@/lib/contracts/tasks/tasks';

export const metadata = { title: 'Dashboard' };

export default async function DashboardPage({ searchParams }: { searchParams: Promise<Query> }) {
  const filters = readFilters(metricFilters, await searchParams);
  return (
    <Prefetched
      queries={[
        read(getOverview, filters),
        read(getAreasInUse, {}),
        read(getFirstSteps, {}),
        read(listRepositories, {}),
      ]}
    >
      <DashboardScreen />
    </Prefetched>
  );
}
