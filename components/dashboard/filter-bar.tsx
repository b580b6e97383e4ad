import { Toolbar } from '@/components/ui/page';
import { Segmented } from '@/components/ui/segmented';
import { FilterSelect } from '@/components/ui/select';
import { TIER_OPTIONS } from '@/components/ui/tier-badge';
import { useRead } from '@/lib/client/reads';
import type { MetricFilters } from '@/lib/contracts/metrics';
import { listRepositories } from '@/lib/contracts/tasks/tasks';
import { PERIOD_NAMES, PERIODS } from '@/lib/core/metrics/period';

const PERIOD_OPTIONS = PERIOD_NAMES.map((value) => ({ value, label: PERIODS[value].label }));

export function FilterBar({
  filters,
  set,
}: {
  filters: MetricFilters;
  set: (changes: Partial<MetricFilters>) => void;
}) {
  const { data } = useRead(listRepositories, {});
  const names = data?.items.map(({ name }) => name) ?? [];
  const unknown =
    data && filters.repository && !names.includes(filters.repository) ? [filters.repository] : [];
  const repositories = [
    ...names.map((name) => ({ value: name, label: name })),
    ...unknown.map((name) => ({ value: name, label: `${name} (no tasks)` })),
  ];
  return (
    <Toolbar className="justify-end">
      <Segmented
        label="Period"
        options={PERIOD_OPTIONS}
        value={filters.period}
        onChange={(period) => set({ period })}
      />
      <FilterSelect
        label="Tier"
        all="All tiers"
        options={TIER_OPTIONS}
        value={filters.tier}
        onChange={(tier) => set({ tier })}
      />
      {repositories.length > 0 && (
        <FilterSelect
          label="Repository"
          all="All repositories"
          options={repositories}
          value={filters.repository}
          onChange={(repository) => set({ repository })}
        />
      )}
    </Toolbar>
  );
}
