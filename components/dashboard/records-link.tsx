import type { ComponentProps } from 'react';
import { cn } from '@/components/ui/cn';
import { Link } from '@/components/ui/link';
import { queryString } from '@/components/ui/url-filters';
import { useUrlFilters } from '@/components/ui/use-url-filters';
import { metricFilters } from '@/lib/contracts/metrics';
import type { RecordFilters } from '@/lib/contracts/overview';

type Query = Partial<Omit<RecordFilters, 'figure'>> & { figure: string };

/** A number that leads to its records, under the filters of the page that it is on. */
export function RecordsLink({ query, className, ...props }: ComponentProps<'a'> & { query: Query }) {
  const [filters] = useUrlFilters(metricFilters);
  return (
    <Link
      {...props}
      href={`/dashboard/records${queryString({ ...filters, ...query })}`}
      className={cn(
        'tabular-nums underline decoration-line-strong decoration-dotted decoration-1 underline-offset-4 hover:text-accent',
        className,
      )}
    />
  );
}
