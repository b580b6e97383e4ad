'use client';

import { EmptyState } from '@/components/ui/empty-state';
import { List, ListRow } from '@/components/ui/list';
import { Badge } from '@/components/ui/badge';
import { LoadMore } from '@/components/ui/load-more';
import { Page, PageHeader } from '@/components/ui/page';
import { QueryPanel } from '@/components/ui/query-panel';
import { Segmented } from '@/components/ui/segmented';
import { ShortId } from '@/components/ui/short-id';
import { TierBadge } from '@/components/ui/tier-badge';
import { Time } from '@/components/ui/time';
import { queryString } from '@/components/ui/url-filters';
import { useUrlFilters } from '@/components/ui/use-url-filters';
import { useList } from '@/lib/client/reads';
import { listCountedRecords, recordFilters } from '@/lib/contracts/overview';
import { FIGURES, STORY_FIGURES } from '@/lib/core/dashboard/figures';
import { SIZE_LABELS } from '@/lib/core/history/rates';
import { PERIODS } from '@/lib/core/metrics/period';

const WRITER_LABELS = { person: 'By people', agent: 'By agents', bot: 'By bots' };

export function RecordsScreen() {
  const [filters, set] = useUrlFilters(recordFilters);
  const query = useList(listCountedRecords, filters);
  const { figure, show, period, repository, tier, writer, size, risk, folder, within } = filters;
  const { label, partLabel, window = 'period' } = FIGURES[figure];
  const narrowings = [
    window === 'period' && PERIODS[period].label,
    ...(figure in STORY_FIGURES ? [] : [within ?? repository, tier]),
    folder,
    writer && WRITER_LABELS[writer],
    size && SIZE_LABELS[size],
    risk && `${risk} risk`,
  ];
  const views = [
    { value: 'part', label: partLabel },
    { value: 'all', label: 'All' },
  ] as const;

  return (
    <Page narrow>
      <PageHeader
        breadcrumb={[{ label: 'Dashboard', href: `/dashboard${queryString({ period, repository })}` }]}
        title={label}
        description={narrowings.filter(Boolean).join(' · ')}
        actions={
          partLabel && (
            <Segmented label="Show" options={views} value={show} onChange={(show) => set({ show })} />
          )
        }
      />
      <QueryPanel
        query={query}
        empty={<EmptyState title="None" description="The figure counted no such record." />}
      >
        {(records) => (
          <List label="Records">
            {records.map((record, index) => (
              <ListRow
                key={index}
                href={record.path}
                leading={<ShortId id={record.id} />}
                title={record.title}
                description={
                  <>
                    <Time value={record.at} />
                    {record.note && ` · ${record.note}`}
                  </>
                }
                trailing={
                  <>
                    {show === 'all' && partLabel && record.part > 0 && (
                      <Badge tone="accent">{partLabel}</Badge>
                    )}
                    {record.tier && <TierBadge tier={record.tier} />}
                  </>
                }
              />
            ))}
          </List>
        )}
      </QueryPanel>
      <LoadMore query={query} />
    </Page>
  );
}
