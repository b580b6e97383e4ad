import { RiskBadge } from '@/components/history/risk-badge';
import { factsAbout, lacksOf } from '@/components/history/wording';
import { Section } from '@/components/ui/card';
import { List, ListRow } from '@/components/ui/list';
import { TierBadge } from '@/components/ui/tier-badge';
import type { ChangesOverview } from '@/lib/contracts/overview';
import { taskPath } from '@/lib/core/pages';
import { formatCount, plural } from '@/lib/core/text';
import { RecordsLink } from './records-link';

export function WorthALook({ changes }: { changes: ChangesOverview['worthALook'] }) {
  return (
    <Section
      title="Worth a look"
      description="Where a fault is likeliest and would hurt most, and none has shown yet."
    >
      <List label="Worth a look">
        {changes.map((change, index) => (
          <ListRow
            key={index}
            href={taskPath(change.taskId)}
            title={change.subject}
            description={[change.repository, ...factsAbout(change)].filter(Boolean).join(' · ')}
            trailing={
              <>
                <RiskBadge risk={change.risk} />
                <TierBadge tier={change.tier} />
              </>
            }
          />
        ))}
      </List>
    </Section>
  );
}

export function Unguarded({ figures: { untested, unreviewed }, unguarded }: ChangesOverview) {
  const counts = (
    <>
      Of {plural(untested.sample, 'risky change')},{' '}
      <RecordsLink query={{ ...untested.query, show: 'part' }} className="text-fg">
        {formatCount(untested.part)} came without tests
      </RecordsLink>{' '}
      and{' '}
      <RecordsLink query={{ ...unreviewed.query, show: 'part' }} className="text-fg">
        {formatCount(unreviewed.part)} with no sign of review
      </RecordsLink>
      .
    </>
  );
  return (
    <Section title="Merged without tests or review" description={counts}>
      {unguarded.length > 0 && (
        <List label="Merged without tests or review">
          {unguarded.map((change, index) => (
            <ListRow
              key={index}
              className="py-2"
              href={taskPath(change.taskId)}
              title={change.subject}
              description={lacksOf(change).join(' · ')}
              trailing={<TierBadge tier={change.tier} />}
            />
          ))}
        </List>
      )}
    </Section>
  );
}
