import { BarChart } from '@/components/charts/bar-chart';
import { Trend } from '@/components/charts/trend';
import { QueryPanel } from '@/components/ui/query-panel';
import { tierColor } from '@/components/ui/tier-badge';
import { useRead } from '@/lib/client/reads';
import { getDashboard, type Dashboard } from '@/lib/contracts/dashboard';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { formatValue } from '@/lib/core/metrics/format';
import { plural } from '@/lib/core/text';
import { MetricCard, Unmeasured } from './metric-card';

export function TiersTab({ filters }: { filters: MetricFilters }) {
  const query = useRead(getDashboard, filters, { keepPrevious: true });
  return <QueryPanel query={query}>{(dashboard) => <TierCards {...dashboard} />}</QueryPanel>;
}

function TierCards(dashboard: Dashboard) {
  const {
    accuracy,
    pickedRatings,
    inferredAccuracy,
    overrideRate,
    tasks,
    skipRate,
    confusion,
    tiers,
    ruleSetMarks,
  } = dashboard;
  const ratesByTier = tiers.map(({ tier, overrideRate }) => ({
    label: tier,
    color: tierColor(tier),
    ...overrideRate,
  }));

  return (
    <div className="space-y-4">
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        <MetricCard metric={accuracy}>
          <Trend metric={accuracy} marks={ruleSetMarks} />
          {inferredAccuracy.value !== null && (
            <p className="text-xs text-muted">
              Inferred from signals, and kept apart: {formatValue(inferredAccuracy.value, 'share')} of{' '}
              {plural(inferredAccuracy.sample, 'task')} look about right.
            </p>
          )}
        </MetricCard>
        <MetricCard metric={tasks}>
          <BarChart
            label="Tiers over time"
            unit="count"
            category="Period"
            stacked
            series={tiers.map(({ tier, tasks: points }) => ({ label: tier, color: tierColor(tier), points }))}
          />
        </MetricCard>
        <MetricCard metric={overrideRate} className="lg:col-span-2">
          <div className="grid grid-cols-1 gap-x-8 gap-y-4 lg:grid-cols-2">
            <BarChart
              label="Override rate by tier"
              unit="share"
              category="Detected tier"
              target={overrideRate.target}
              series={[{ label: overrideRate.label, points: ratesByTier }]}
            />
            <Trend metric={overrideRate} marks={ruleSetMarks} />
          </div>
        </MetricCard>
        <MetricCard metric={skipRate}>
          <Trend metric={skipRate} marks={ruleSetMarks} />
        </MetricCard>
        <MetricCard metric={confusion}>
          <Trend metric={confusion} marks={ruleSetMarks} />
        </MetricCard>
      </div>
      {pickedRatings > 0 && (
        <p className="text-muted">
          Accuracy counts {plural(accuracy.sample, 'rating')} and leaves out {pickedRatings} more: the queue
          picked those tasks for being uncertain, so they are no fair sample. Calibration learns from all of
          them.
        </p>
      )}
      <Unmeasured metrics={[accuracy, tasks, overrideRate, skipRate, confusion]} />
    </div>
  );
}
