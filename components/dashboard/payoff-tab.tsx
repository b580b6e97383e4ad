import { BoxPlot } from '@/components/charts/box-plot';
import { Gauge } from '@/components/charts/gauge';
import { Definition, Definitions } from '@/components/ui/definitions';
import { QueryPanel } from '@/components/ui/query-panel';
import { tierColor } from '@/components/ui/tier-badge';
import { useRead } from '@/lib/client/reads';
import { getDashboard, type Dashboard } from '@/lib/contracts/dashboard';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { OVERHEAD_TARGETS } from '@/lib/core/dashboard/definitions';
import { formatDuration, formatValue } from '@/lib/core/metrics/format';
import { capitalize, formatCount, plural } from '@/lib/core/text';
import { MetricCard, Unmeasured } from './metric-card';
import { CostDialog } from './cost-dialog';
import { RecordsLink } from './records-link';

function Balance({ balance, costs }: Dashboard) {
  const money = (amount: number) => `${formatCount(Math.round(amount))} ${costs.currency}`;
  return (
    <>
      <Definitions>
        <Definition term="Saved">
          {money(balance.saved)}, from {plural(balance.caught, 'fault')} caught
        </Definition>
        <Definition term="Spent">
          {money(balance.spent)}, on {formatDuration(balance.processMs)} of checks, forms and reviews
        </Definition>
        <Definition term="Assumed">
          An escaped regression costs {money(costs.regressionCost)}, an hour costs {money(costs.hourlyCost)},
          and each fault caught would have escaped.
        </Definition>
      </Definitions>
      <CostDialog />
    </>
  );
}

function Overhead({ overheadBoxes, strictOverhead, tiers }: Dashboard) {
  const timed = tiers.filter(({ overhead }) => overhead.value !== null);
  const series = timed.map(({ tier }) => ({
    label: tier,
    color: tierColor(tier),
    boxes: overheadBoxes
      .filter((box) => box.tier === tier)
      .map((box) => ({ ...box, label: capitalize(box.type) })),
  }));
  const others = timed
    .filter(({ tier }) => tier !== 'STRICT')
    .map(
      ({ tier, overhead }) =>
        `${tier} ${formatValue(overhead.value, 'share')} (target ${formatValue(OVERHEAD_TARGETS[tier], 'share')})`,
    );
  return (
    <>
      <BoxPlot
        label="Overhead by task type"
        unit="share"
        category="Task type"
        target={strictOverhead.target}
        series={series}
      />
      {others.length > 0 && <p className="text-xs text-muted">Other tiers: {others.join(' · ')}</p>}
    </>
  );
}

export function PayoffTab({ filters }: { filters: MetricFilters }) {
  const query = useRead(getDashboard, filters, { keepPrevious: true });
  return <QueryPanel query={query}>{(dashboard) => <PayoffCards {...dashboard} />}</QueryPanel>;
}

function PayoffCards(dashboard: Dashboard) {
  const { prevention, verificationReturn, strictOverhead, balance } = dashboard;
  const caughtInChecks = balance.caught - balance.caughtInPlans;

  return (
    <div className="space-y-4">
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        <MetricCard metric={prevention}>
          <Gauge label={prevention.label} value={prevention.value} target={prevention.target} />
          <p className="flex justify-center gap-4 text-xs">
            {caughtInChecks > 0 && (
              <RecordsLink query={{ figure: 'caught', show: 'part' }}>
                {formatCount(caughtInChecks)} caught
              </RecordsLink>
            )}
            {balance.caughtInPlans > 0 && (
              <RecordsLink query={{ figure: 'caughtInPlans' }}>
                {formatCount(balance.caughtInPlans)} caught in plans
              </RecordsLink>
            )}
            <RecordsLink query={{ figure: 'missed' }}>{formatCount(balance.missed)} missed</RecordsLink>
          </p>
        </MetricCard>
        <MetricCard metric={verificationReturn}>
          <Balance {...dashboard} />
        </MetricCard>
        <MetricCard metric={strictOverhead} className="lg:col-span-2">
          <Overhead {...dashboard} />
        </MetricCard>
      </div>
      <Unmeasured metrics={[prevention, verificationReturn, strictOverhead]} />
    </div>
  );
}
