'use client';

import { Section } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Link } from '@/components/ui/link';
import { QueryPanel } from '@/components/ui/query-panel';
import { Table } from '@/components/ui/table';
import { useRead } from '@/lib/client/reads';
import { modelReport } from '@/lib/contracts/model/proposals';
import type { PeriodName } from '@/lib/core/metrics/period';
import { JOB_LABELS } from '@/lib/core/model/jobs';
import { formatCount, percent } from '@/lib/core/text';

/** Under this a percentage would say more than is known. */
const LEAST_SAMPLE = 20;

function shareOf({ count, of }: { count: number; of: number }): string {
  if (of === 0) return 'None yet';
  return `${formatCount(count)} of ${formatCount(of)}${of < LEAST_SAMPLE ? '' : ` (${percent(count / of)})`}`;
}

const UNUSED = (
  <EmptyState title="No model was asked in this period" description="The rules work without one.">
    <Link className="link" href="/settings/model">
      Model settings
    </Link>
  </EmptyState>
);

export function ModelFigures({ period }: { period?: PeriodName }) {
  const query = useRead(modelReport, { period }, { keepPrevious: true });
  return (
    <QueryPanel query={query} empty={UNUSED} isEmpty={({ jobs }) => jobs.length === 0}>
      {({ tiersRight, questionsKept, jobs }) => (
        <div className="flex flex-col gap-8">
          <Section
            title="Rules and model"
            description="Tiers are of the rated tasks on which the rules were unsure. A question of the rules is kept unless it is answered with “does not apply”; one of the model’s, when someone adds it."
          >
            <Table
              label="Rules and model"
              rows={[
                { what: 'Tiers rated right', ...tiersRight },
                { what: 'Questions kept', ...questionsKept, together: null },
              ]}
              columns={[
                { header: 'Figure', cell: ({ what }) => what },
                { header: 'Rules', align: 'right', cell: ({ rules }) => shareOf(rules) },
                { header: 'Model', align: 'right', cell: ({ model }) => shareOf(model) },
                {
                  header: 'Model within its limits',
                  align: 'right',
                  cell: ({ together }) => together && shareOf(together),
                },
              ]}
            />
          </Section>
          <Section title="Tokens">
            <Table
              label="Tokens by job"
              rows={jobs}
              columns={[
                { header: 'Job', cell: ({ job }) => JOB_LABELS[job] },
                { header: 'Calls', align: 'right', cell: ({ calls }) => formatCount(calls) },
                { header: 'Failed', align: 'right', cell: ({ failures }) => formatCount(failures) },
                { header: 'Tokens', align: 'right', cell: ({ tokens }) => formatCount(tokens) },
              ]}
            />
          </Section>
        </div>
      )}
    </QueryPanel>
  );
}
