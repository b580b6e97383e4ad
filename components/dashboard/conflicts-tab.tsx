'use client';

import { QueryPanel } from '@/components/ui/query-panel';
import { useRead } from '@/lib/client/reads';
import { getConflictMetrics } from '@/lib/contracts/conflicts/conflicts';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { MetricCard, Unmeasured } from './metric-card';

export function ConflictsTab({ filters: { period } }: { filters: Partial<MetricFilters> }) {
  const query = useRead(getConflictMetrics, { period }, { keepPrevious: true });
  return (
    <div className="space-y-4">
      <QueryPanel query={query}>
        {({ open, timeToDecide, escalated }) => (
          <>
            <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
              <MetricCard metric={open} />
              <MetricCard metric={timeToDecide} />
              <MetricCard metric={escalated} />
            </div>
            <Unmeasured metrics={[open, timeToDecide, escalated]} />
          </>
        )}
      </QueryPanel>
    </div>
  );
}
