'use client';

import { GitPullRequest } from 'lucide-react';
import { useState } from 'react';
import { Section } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { LoadMore } from '@/components/ui/load-more';
import { QueryPanel } from '@/components/ui/query-panel';
import { useList, useViewer } from '@/lib/client/reads';
import { listConnections } from '@/lib/contracts/forges';
import { ConnectionCard } from './connection-card';
import { NewConnectionDialog } from './credentials-dialogs';

export function Connections() {
  const connections = useList(listConnections, {}, { live: true });
  const isOwner = useViewer().can('owner');
  const [addedId, setAddedId] = useState<string>();
  return (
    <Section
      title="Connections"
      description="Pull requests get a tier and a status, their reviews count here, and labelled issues become stories."
      actions={isOwner && <NewConnectionDialog onAdded={setAddedId} />}
    >
      <QueryPanel
        query={connections}
        empty={
          <EmptyState
            icon={GitPullRequest}
            title="No connections"
            description={`${isOwner ? 'Connect' : 'An owner can connect'} GitHub, Gitea or Forgejo. It takes a token, and no workflow file.`}
          />
        }
      >
        {(items) =>
          items.map((connection) => (
            <ConnectionCard key={connection.id} connection={connection} isNew={connection.id === addedId} />
          ))
        }
      </QueryPanel>
      <LoadMore query={connections} />
    </Section>
  );
}
