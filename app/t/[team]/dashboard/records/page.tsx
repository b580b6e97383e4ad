import { RecordsScreen } from '@/components/dashboard/records-screen';
import { readFilters, type Query } from '@/components/ui/url-filters';
import { list, Prefetched } from '@/lib/actions/prefetch';
import { listCountedRecords, recordFilters } from '@/lib/contracts/overview';

export const metadata = { title: 'Records behind a figure' };

export default async function RecordsPage({ searchParams }: { searchParams: Promise<Query> }) {
  return (
    <Prefetched queries={[list(listCountedRecords, readFilters(recordFilters, await searchParams))]}>
      <RecordsScreen />
    </Prefetched>
  );
}
