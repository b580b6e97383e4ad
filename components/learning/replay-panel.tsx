'use client';

import { useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Section } from '@/components/ui/card';
import { Meter } from '@/components/ui/meter';
import { QueryPanel } from '@/components/ui/query-panel';
import { Table } from '@/components/ui/table';
import {
  losesStrict,
  RECENT_DAYS,
  type ReplayResult,
  type Tally,
  type TierChange,
} from '@/lib/core/learning/replay-result';
import { share } from '@/lib/core/numbers';
import { formatCount, plural } from '@/lib/core/text';
import { Examples } from './examples';
import { percent } from './figures';
import type { Replay } from './use-replay';

const SHOWN_AT_ONCE = 25;

export function LostStrictWarning({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <Callout
      tone="danger"
      role="alert"
      title={`${plural(count, 'task')} that rightly had STRICT would lose it`}
    >
      Work like that would go ahead without its checklist. Untick or edit the proposal unless you mean that.
    </Callout>
  );
}

function Outcome({ change }: { change: TierChange }) {
  if (losesStrict(change)) return <Badge tone="danger">Loses a true STRICT</Badge>;
  if (!change.rightTier) return <Badge>Not rated</Badge>;
  return change.rightTier === change.to ? (
    <Badge tone="success">Now right</Badge>
  ) : (
    <Badge tone="warning">Should be {change.rightTier}</Badge>
  );
}

function accuracyChange({ judged, rightBefore, rightAfter }: Tally): string {
  if (judged === 0) return 'no data';
  return `${percent(share(rightBefore, judged))} → ${percent(share(rightAfter, judged))} of ${formatCount(judged)}`;
}

function Tallies({ all, recent }: ReplayResult) {
  const rows = [
    { name: 'The whole history', ...all },
    { name: `The last ${RECENT_DAYS} days, without the supporting tasks`, ...recent },
  ];
  return (
    <Table
      label="Effect of the ticked proposals"
      rows={rows}
      columns={[
        { header: 'Replayed over', cell: ({ name }) => name },
        { header: 'Right before and after', align: 'right', cell: accuracyChange },
        {
          header: 'Change tier',
          align: 'right',
          cell: ({ changed, tasks }) => `${formatCount(changed)} of ${formatCount(tasks)}`,
        },
        {
          header: 'Confirmations',
          align: 'right',
          hideOnPhone: true,
          cell: ({ confirmationsAdded: added }) => (added > 0 ? `+${added}` : added),
        },
      ]}
    />
  );
}

function ChangedTasks({ changes }: { changes: TierChange[] }) {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  if (changes.length === 0) return null;
  const worstFirst = [...changes.filter(losesStrict), ...changes.filter((change) => !losesStrict(change))];
  return (
    <>
      <Examples
        label="Tasks that would change tier"
        examples={worstFirst.slice(0, shown)}
        remark={(change) => <Outcome change={change} />}
      />
      {shown < changes.length && (
        <Button className="self-center" onClick={() => setShown(shown * 4)}>
          Show more of the {formatCount(changes.length)}
        </Button>
      )}
    </>
  );
}

export function ReplayPanel({ replay }: { replay: Replay }) {
  return (
    <Section
      title="Replay"
      description="Every past task, classified under the current rules and under the ticked proposals."
    >
      {!replay.isEnabled && <p className="text-muted">Tick a proposal to see what it would have done.</p>}
      {replay.isEnabled && (
        <QueryPanel query={replay}>
          {(result) => (
            <>
              {replay.isFetching && (
                <Meter label="Replaying" value={result.all.tasks} max={result.totalTasks} />
              )}
              <LostStrictWarning count={result.all.lostStrict} />
              <Tallies {...result} />
              <ChangedTasks changes={result.changes} />
            </>
          )}
        </QueryPanel>
      )}
    </Section>
  );
}
