'use client';

import { BarChart } from '@/components/charts/bar-chart';
import { QueryPanel } from '@/components/ui/query-panel';
import { useRead } from '@/lib/client/reads';
import { getApprovalMetrics } from '@/lib/contracts/approvals/reports';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { REVIEW_DOMAINS, REVIEW_LABELS } from '@/lib/core/approvals/vocabulary';
import { sumOf } from '@/lib/core/numbers';
import { capitalize } from '@/lib/core/text';
import { MetricCard, Unmeasured } from './metric-card';

export function ApprovalsTab({ filters }: { filters: MetricFilters }) {
  const query = useRead(getApprovalMetrics, filters, { keepPrevious: true });
  return (
    <div className="space-y-4">
      <QueryPanel query={query}>
        {({ gatesPerPlan, timeToDecide, approvedUnchanged, blocks, reviewers }) => {
          const bars = (count: 'blocks' | 'ledToChange') =>
            REVIEW_DOMAINS.map((domain) => ({
              label: capitalize(REVIEW_LABELS[domain]),
              value:
                reviewers.length > 0
                  ? sumOf(
                      reviewers.filter((row) => row.domain === domain),
                      (row) => row[count],
                    )
                  : null,
            }));
          return (
            <>
              <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
                <MetricCard metric={gatesPerPlan} />
                <MetricCard metric={timeToDecide} />
                <MetricCard metric={approvedUnchanged} />
              </div>
              <MetricCard metric={blocks}>
                <BarChart
                  label="Blocks by reviewer"
                  unit="count"
                  category="Reviewer"
                  noData={blocks.noData}
                  series={[
                    { label: 'Blocks', points: bars('blocks') },
                    { label: 'Led to a change', points: bars('ledToChange') },
                  ]}
                />
              </MetricCard>
              <Unmeasured metrics={[gatesPerPlan, timeToDecide, approvedUnchanged, blocks]} />
            </>
          );
        }}
      </QueryPanel>
    </div>
  );
}
