'use client';

import { Trend } from '@/components/charts/trend';
import { QueryPanel } from '@/components/ui/query-panel';
import { useRead } from '@/lib/client/reads';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { getStoryMetrics } from '@/lib/contracts/stories/metrics';
import { MetricCard, Unmeasured } from './metric-card';

export function StoriesTab({ filters: { period } }: { filters: Partial<MetricFilters> }) {
  const query = useRead(getStoryMetrics, { period }, { keepPrevious: true });
  return (
    <div className="space-y-4">
      <QueryPanel query={query}>
        {(metrics) => (
          <>
            <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
              {[metrics.rounds, metrics.questions].map((metric) => (
                <MetricCard key={metric.id} metric={metric}>
                  <Trend metric={metric} />
                </MetricCard>
              ))}
            </div>
            <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
              <MetricCard metric={metrics.timeToReadySimple} />
              <MetricCard metric={metrics.timeToReadyComplex} />
              <MetricCard metric={metrics.rework} />
              <MetricCard metric={metrics.lateQuestions} />
              <MetricCard metric={metrics.satisfied} />
            </div>
            <Unmeasured metrics={Object.values(metrics)} />
          </>
        )}
      </QueryPanel>
    </div>
  );
}
