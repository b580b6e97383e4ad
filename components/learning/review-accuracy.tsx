'use client';

import { BarChart } from '@/components/charts/bar-chart';
import { ConfusionMatrix } from '@/components/charts/confusion-matrix';
import { LineChart } from '@/components/charts/line-chart';
import { Card } from '@/components/ui/card';
import { useList, useViewer } from '@/lib/client/reads';
import { listRuleVersions } from '@/lib/contracts/learning/rules';
import { ACCURACY_TARGET, type Evidence } from '@/lib/core/learning/evidence-schema';
import { dayOf } from '@/lib/core/metrics/period';
import { formatCount, plural } from '@/lib/core/text';
import { Figure, Figures, percent } from './figures';

const NO_RATINGS = 'Rate some tasks, and this fills in.';
const MONTH = new Intl.DateTimeFormat('en', { month: 'short', timeZone: 'UTC' });

const monthName = (month: string) => MONTH.format(new Date(month));

function useVersionMarks(trend: Evidence['trend']) {
  const timeZone = useViewer().team?.timeZone ?? 'UTC';
  const { data: versions = [] } = useList(listRuleVersions, {});
  return versions.toReversed().flatMap(({ version, createdAt }) => {
    const point = trend.find(({ month }) => dayOf(createdAt, timeZone).startsWith(month));
    return point ? { at: monthName(point.month), label: `v${version}` } : [];
  });
}

export function ReviewAccuracy({ evidence }: { evidence: Evidence }) {
  const { accuracy, pickedRatings, trend, confusion, confidence, inferred } = evidence;
  const marks = useVersionMarks(trend);
  const months = trend.map(({ month, value, rated }, index) => ({
    label: monthName(month),
    value,
    sample: rated,
    unfinished: index === trend.length - 1,
  }));
  const bands = (which: 'stated' | 'observed') =>
    confidence.map((band) => ({
      label: `${Math.round(band.from * 100)}–${percent(band.to)}`,
      value: band[which],
      sample: band.tasks,
    }));

  return (
    <div className="flex flex-col gap-6">
      <Figures>
        <Figure
          label="Accuracy"
          note={
            accuracy.interval &&
            `95% interval ${percent(accuracy.interval.low)} to ${percent(accuracy.interval.high)}`
          }
        >
          {percent(accuracy.value)}
        </Figure>
        <Figure
          label="Detected the rated tier"
          note={pickedRatings > 0 && `Not counting ${plural(pickedRatings, 'rating')} picked for uncertainty`}
        >
          {formatCount(accuracy.right)} of {formatCount(accuracy.rated)}
        </Figure>
        <Figure label="Inferred too strict" note="From signals, not ratings">
          {formatCount(inferred.too_strict)}
        </Figure>
        <Figure label="Inferred too loose" note="From signals, not ratings">
          {formatCount(inferred.too_loose)}
        </Figure>
      </Figures>
      <div className="grid grid-cols-1 gap-6 lg:grid-cols-2">
        <Card title="Trend" className="lg:col-span-2">
          <LineChart
            label="Accuracy by month"
            category="Month"
            unit="share"
            target={ACCURACY_TARGET}
            marks={marks}
            noData={NO_RATINGS}
            series={[{ label: 'Accuracy', points: months }]}
          />
        </Card>
        <Card
          title="Detected against right tier"
          description="From the same ratings as the accuracy. Overrides and regressions are under Mistakes."
        >
          <ConfusionMatrix
            label="Detected against right tier"
            rowLabel="Detected"
            columnLabel="Right tier"
            noData={NO_RATINGS}
            count={(detected, right) => confusion[detected][right]}
          />
        </Card>
        <Card
          title="Stated against observed confidence"
          description="Even pairs mean that the confidence can be believed."
        >
          <BarChart
            label="Stated against observed confidence"
            category="Confidence"
            unit="share"
            noData={NO_RATINGS}
            series={[
              { label: 'Stated', points: bands('stated') },
              { label: 'Observed', points: bands('observed') },
            ]}
          />
        </Card>
      </div>
    </div>
  );
}
