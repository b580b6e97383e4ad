'use client';

import { ConflictAdvice } from '@/components/model/conflict-advice';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { Link } from '@/components/ui/link';
import { Page, PageHeader, WithAside } from '@/components/ui/page';
import { QueryPanel } from '@/components/ui/query-panel';
import { useRead } from '@/lib/client/reads';
import { getConflict } from '@/lib/contracts/conflicts/conflicts';
import { DIMENSIONS } from '@/lib/core/clarity/dimensions';
import { KIND_LABELS } from '@/lib/core/conflicts/labels';
import { storyPath } from '@/lib/core/pages';
import { Discussion } from './discussion';
import { History } from './history';
import { Options } from './options';
import { Positions } from './positions';
import { Precedent } from './precedent';
import { Standing } from './standing';
import { ConflictStatusBadge } from './status-badge';
import { OwnVeto } from './veto';
import { Voters } from './voters';

export function ConflictScreen({ id }: { id: string }) {
  const query = useRead(getConflict, { id }, { live: true });
  return (
    <Page>
      <QueryPanel query={query}>
        {(conflict) => (
          <>
            <PageHeader
              breadcrumb={[{ label: 'Conflicts', href: '/conflicts' }]}
              id={id}
              title={conflict.question}
              description={
                <Link className="link" href={storyPath(conflict.storyId)}>
                  {conflict.storyId} {conflict.storyTitle}
                </Link>
              }
              meta={
                <>
                  <ConflictStatusBadge status={conflict.status} />
                  <Badge>{KIND_LABELS[conflict.kind]}</Badge>
                  <Badge>{DIMENSIONS[conflict.dimension].label}</Badge>
                </>
              }
            />
            <WithAside
              aside={
                <>
                  <Card title="Ballots">
                    <Voters conflict={conflict} />
                  </Card>
                  <History id={id} />
                </>
              }
            >
              <Standing conflict={conflict} />
              {conflict.precedents.map((decision) => (
                <Precedent key={decision.id} decision={decision} />
              ))}
              <Positions conflict={conflict} />
              <OwnVeto conflict={conflict} />
              <Options conflict={conflict} />
              <Discussion conflict={conflict} />
              <ConflictAdvice conflict={conflict} />
            </WithAside>
          </>
        )}
      </QueryPanel>
    </Page>
  );
}
