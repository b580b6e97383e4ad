'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { Callout } from '@/components/ui/callout';
import { Page, PageHeader } from '@/components/ui/page';
import { SkeletonRows } from '@/components/ui/skeleton';
import { Tabs } from '@/components/ui/tabs';
import { useUrlFilters } from '@/components/ui/use-url-filters';
import { useRead } from '@/lib/client/reads';
import { metricFilters } from '@/lib/contracts/metrics';
import { getAreasInUse } from '@/lib/contracts/overview';
import { FilterBar } from './filter-bar';
import { OverviewTab } from './overview-tab';

// The chart library is larger than the rest of the page, so it loads with the first tab that draws one.
const loading = () => <SkeletonRows />;
const TiersTab = dynamic(() => import('./tiers-tab').then((tab) => tab.TiersTab), { loading });
const PayoffTab = dynamic(() => import('./payoff-tab').then((tab) => tab.PayoffTab), { loading });
const ChecksTab = dynamic(() => import('./checks-tab').then((tab) => tab.ChecksTab), { loading });
const StoriesTab = dynamic(() => import('./stories-tab').then((tab) => tab.StoriesTab), { loading });
const ConflictsTab = dynamic(() => import('./conflicts-tab').then((tab) => tab.ConflictsTab), { loading });
const ApprovalsTab = dynamic(() => import('./approvals-tab').then((tab) => tab.ApprovalsTab), { loading });
const ModelFigures = dynamic(
  () => import('@/components/model/model-figures').then((tab) => tab.ModelFigures),
  { loading },
);

export function DashboardScreen() {
  const [filters, set] = useUrlFilters(metricFilters);
  const inUse = useRead(getAreasInUse, {}).data;
  const forWholeTeam = (content: ReactNode) => (
    <div className="space-y-4">
      {(filters.tier || filters.repository) && (
        <Callout title="These figures are for the whole team">
          The period applies here, but not the tier or the repository.
        </Callout>
      )}
      {content}
    </div>
  );
  const areas = [
    { value: 'tiers', label: 'Tiers', content: <TiersTab filters={filters} /> },
    { value: 'payoff', label: 'Pay-off', content: <PayoffTab filters={filters} /> },
    { value: 'checks', label: 'Checks', content: <ChecksTab filters={filters} /> },
    { value: 'stories', label: 'Stories', content: forWholeTeam(<StoriesTab filters={filters} />) },
    { value: 'conflicts', label: 'Conflicts', content: forWholeTeam(<ConflictsTab filters={filters} />) },
    { value: 'approvals', label: 'Approvals', content: <ApprovalsTab filters={filters} /> },
    { value: 'model', label: 'Model', content: forWholeTeam(<ModelFigures period={filters.period} />) },
  ] as const;

  return (
    <Page className="gap-3">
      <PageHeader title="Dashboard" actions={<FilterBar filters={filters} set={set} />} />
      <Tabs
        label="Dashboard"
        tabs={[
          { value: 'overview', label: 'Overview', content: <OverviewTab filters={filters} /> },
          ...areas.filter(({ value }) => inUse?.[value]),
        ]}
      />
    </Page>
  );
}
