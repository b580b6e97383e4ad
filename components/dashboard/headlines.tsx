import type { ReactNode } from 'react';
import type { ChangesOverview, Figure } from '@/lib/contracts/overview';
import { formatCount } from '@/lib/core/text';
import { RecordsLink } from './records-link';

function Headline({
  label,
  figure,
  show = 'part',
  children,
}: {
  label: string;
  figure: Figure;
  show?: 'part' | 'all';
  children: ReactNode;
}) {
  const number = formatCount(show === 'part' ? figure.part : figure.sample);
  return (
    <section aria-label={label} className="min-w-0 flex-1 basis-36 rounded-lg border bg-surface px-4 py-3">
      <h2 className="text-muted">{label}</h2>
      <RecordsLink
        query={{ ...figure.query, show }}
        aria-label={`${number}: list the records behind ${label}`}
        className="text-2xl font-semibold tracking-tight"
      >
        {number}
      </RecordsLink>
      <p className="mt-0.5 text-xs text-muted">{children}</p>
    </section>
  );
}

export function Headlines({ figures: { risky, byAgents, fixed, regressed }, isScanned }: ChangesOverview) {
  return (
    <div className="flex flex-wrap gap-4">
      <Headline label="Changes merged" figure={risky} show="all">
        <RecordsLink query={{ ...byAgents.query, show: 'part' }}>
          {formatCount(byAgents.part)} marked as an agent’s
        </RecordsLink>
      </Headline>
      <Headline label="Risky" figure={risky}>
        STRICT, or likely to need a fix
      </Headline>
      {isScanned && (
        <Headline label="Needed a follow-up fix" figure={fixed}>
          So far. A hint, not proof
        </Headline>
      )}
      <Headline label="Reverted or regressed" figure={regressed}>
        Confirmed by a revert or a report
      </Headline>
    </div>
  );
}
