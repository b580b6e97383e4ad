import { Callout } from '@/components/ui/callout';
import { Section } from '@/components/ui/card';
import { Code } from '@/components/ui/code';
import { EmptyState } from '@/components/ui/empty-state';
import { QueryPanel } from '@/components/ui/query-panel';
import { Time } from '@/components/ui/time';
import { useRead } from '@/lib/client/reads';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { getOverview, type ChangesOverview, type Overview } from '@/lib/contracts/overview';
import { formatTarget, formatValue } from '@/lib/core/metrics/format';
import { PERIODS } from '@/lib/core/metrics/period';
import { formatCount, plural } from '@/lib/core/text';
import { Unguarded, WorthALook } from './change-lists';
import { FirstSteps } from './first-steps';
import { Headlines } from './headlines';
import { HotFolders } from './hot-folders';
import { OutcomeTables } from './outcome-tables';
import { RecordsLink } from './records-link';

function OffTarget({ offTarget, judged }: Omit<Overview, 'changes'>) {
  if (judged === 0) return null;
  if (offTarget.length === 0)
    return (
      <Callout
        tone="success"
        title={`On target: the ${plural(judged, 'figure')} with enough records to judge`}
      />
    );
  return (
    <Callout
      tone="warning"
      title={`Off target: ${offTarget.length} of the ${plural(judged, 'figure')} with enough records to judge`}
    >
      <ul aria-label="Off target" className="flex flex-wrap gap-x-6 gap-y-1">
        {offTarget.map(({ id, label, value, unit, target }) => (
          <li key={id}>
            {label}{' '}
            <RecordsLink query={{ figure: id, show: 'part' }} className="font-medium">
              {formatValue(value, unit)}
            </RecordsLink>
            , target {formatTarget(target ?? {}, unit)}
          </li>
        ))}
      </ul>
    </Callout>
  );
}

function NoChanges({ repository }: MetricFilters) {
  return (
    <>
      <FirstSteps hideWhenLeft={1} />
      <EmptyState
        title={repository ? `No merged change of ${repository} is known` : 'No merged change is known yet'}
        description={
          <>
            Run <Code>plumbline scan</Code> in a repository to see which changes needed a fix, and where.
          </>
        }
      />
    </>
  );
}

function Changes({ changes }: { changes: ChangesOverview }) {
  const { worthALook, hotFolders, figures, cappedAt } = changes;
  const hasUnguarded = figures.untested.part + figures.unreviewed.part > 0;
  return (
    <>
      <div className="grid grid-cols-1 items-start gap-6 empty:hidden xl:has-[>:nth-child(2)]:grid-cols-2">
        {worthALook.length > 0 && <WorthALook changes={worthALook} />}
        {(hasUnguarded || hotFolders.length > 0) && (
          <Section className="gap-6">
            {hasUnguarded && <Unguarded {...changes} />}
            {hotFolders.length > 0 && <HotFolders folders={hotFolders} />}
          </Section>
        )}
      </div>
      <OutcomeTables {...changes} />
      {cappedAt && (
        <p className="text-xs text-muted">
          Each figure counts at most the latest {formatCount(cappedAt)} changes. Choose a repository to reach
          further back.
        </p>
      )}
    </>
  );
}

export function OverviewTab({ filters }: { filters: MetricFilters }) {
  const query = useRead(getOverview, filters, { keepPrevious: true });
  const period = PERIODS[filters.period].label;
  return (
    <QueryPanel query={query}>
      {({ changes, ...overview }) => (
        <div className="flex flex-col gap-6">
          {changes?.isEarlier && (
            <Callout>
              Nothing known was merged in the last {period}, so changes are shown for the {period} up to the
              newest, of <Time value={changes.newestAt} format="date" />. <Code>plumbline scan</Code> brings
              in later ones.
            </Callout>
          )}
          {changes && <Headlines {...changes} />}
          <OffTarget {...overview} />
          {changes ? <Changes changes={changes} /> : <NoChanges {...filters} />}
        </div>
      )}
    </QueryPanel>
  );
}
