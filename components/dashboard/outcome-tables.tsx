import { Section } from '@/components/ui/card';
import { Table, type Column } from '@/components/ui/table';
import type { ChangesOverview, Figure } from '@/lib/contracts/overview';
import { formatRate } from '@/lib/core/metrics/format';
import { FEWEST_FOR_A_VERDICT } from '@/lib/core/metrics/metric';
import { formatCount } from '@/lib/core/text';
import { RecordsLink } from './records-link';

type Row = ChangesOverview['byTier'][number];

const hasShare = ({ sample }: Figure) => sample >= FEWEST_FOR_A_VERDICT;

/** The interval as a band and the share as a tick, on a scale that ends at `max`. */
function IntervalBar({ figure: { value, interval }, max }: { figure: Figure; max: number }) {
  const at = (share: number) => `${(100 * share) / max}%`;
  if (value === null || !interval) return null;
  return (
    <span aria-hidden className="absolute inset-0 rounded-full bg-subtle">
      <span
        className="absolute inset-y-0 rounded-full bg-accent/35"
        style={{ left: at(interval.low), width: at(interval.high - interval.low) }}
      />
      <span className="absolute -inset-y-0.5 w-0.5 rounded-full bg-accent" style={{ left: at(value) }} />
    </span>
  );
}

function rateColumn(header: string, field: 'fixed' | 'regressed', rows: Row[]): Column<Row>[] {
  const figures = rows.map((row) => row[field]);
  if (figures.every(({ sample }) => sample === 0)) return [];
  const max = Math.max(...figures.filter(hasShare).map(({ interval }) => interval?.high ?? 0));
  const cell = ({ [field]: figure }: Row) =>
    figure.sample > 0 && (
      <span className="flex items-center gap-3">
        {field === 'fixed' && (
          <span className="relative h-1.5 w-16 shrink-0 max-sm:hidden">
            {hasShare(figure) && <IntervalBar figure={figure} max={max} />}
          </span>
        )}
        <RecordsLink
          query={{ ...figure.query, show: 'part' }}
          title={`${formatCount(figure.part)} of ${formatCount(figure.sample)}`}
        >
          {formatRate(figure)}
        </RecordsLink>
      </span>
    );
  return [{ header, cell, className: 'whitespace-nowrap' }];
}

function OutcomeTable({ label, rows }: { label: string; rows: Row[] }) {
  return (
    <Table
      label={`Outcomes by ${label.toLowerCase()}`}
      rows={rows}
      columns={[
        { header: label, cell: (row) => row.label, className: 'whitespace-nowrap' },
        ...rateColumn('Follow-up fix', 'fixed', rows),
        ...rateColumn('Regressed', 'regressed', rows),
      ]}
    />
  );
}

export function OutcomeTables({ byTier, byRisk, byWriter, writersCompared }: ChangesOverview) {
  if (byTier.length === 0) return null;
  return (
    <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-2">
      <Section
        title="What went wrong afterwards"
        description="Changes to code of 12 months, with 95% intervals. Fixes count once a change has had its 90 days."
      >
        <OutcomeTable label="Tier" rows={byTier} />
        {byWriter.length > 0 && <OutcomeTable label="Risk at the time" rows={byRisk} />}
      </Section>
      {byWriter.length > 0 ? (
        <Section
          title="Agents and people, at like size"
          description={`${writersCompared} Work that no agent marked counts as people’s.`}
        >
          <OutcomeTable label="Size and writer" rows={byWriter} />
        </Section>
      ) : (
        <Section
          title="Did the risk foretell it?"
          description="The same changes, by the risk that each had when it was made. No change is marked as an agent’s."
        >
          <OutcomeTable label="Risk at the time" rows={byRisk} />
        </Section>
      )}
    </div>
  );
}
