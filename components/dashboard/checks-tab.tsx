'use client';

import { BarChart } from '@/components/charts/bar-chart';
import { PieChart } from '@/components/charts/pie-chart';
import { Trend } from '@/components/charts/trend';
import { QueryPanel } from '@/components/ui/query-panel';
import { useRead } from '@/lib/client/reads';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { getChecksReport } from '@/lib/contracts/verification/reports';
import { MetricCard, Unmeasured } from './metric-card';
import { STAGE_LABELS } from '@/components/verification/labels';

export function ChecksTab({ filters }: { filters: MetricFilters }) {
  const report = useRead(getChecksReport, filters, { keepPrevious: true });

  return (
    <QueryPanel query={report}>
      {({ caught, caughtBeforeReview, costAgainstReview, byStage, cacheHitRate, cache }) => {
        const points = byStage
          .filter(({ stage, caught }) => caught > 0 || stage !== 'tier-bounds')
          .map(({ stage, caught }) => ({ label: STAGE_LABELS[stage], value: caught }));
        return (
          <div className="space-y-4">
            <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
              <MetricCard metric={caughtBeforeReview}>
                <BarChart
                  label="Violations caught, by gate"
                  unit="count"
                  category="Caught by"
                  series={[{ label: 'Violations', points }]}
                />
              </MetricCard>
              <MetricCard metric={caught}>
                <BarChart
                  label="Caught over time"
                  unit="count"
                  category="Period"
                  series={[{ label: caught.label, points: caught.series }]}
                />
              </MetricCard>
              <MetricCard metric={costAgainstReview}>
                <Trend metric={costAgainstReview} />
              </MetricCard>
              <MetricCard metric={cacheHitRate}>
                <PieChart
                  label="Cache hits and misses"
                  category="Look-up"
                  slices={[
                    { label: 'Hits', value: cache.hits },
                    { label: 'Misses', value: cache.misses, color: 'var(--color-line-strong)' },
                  ]}
                />
              </MetricCard>
            </div>
            <Unmeasured metrics={[caughtBeforeReview, caught, costAgainstReview, cacheHitRate]} />
          </div>
        );
      }}
    </QueryPanel>
  );
}
