'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { leave } from '@/components/accounts/session';
import { loadFormDialog } from '@/components/ui/form-dialog';
import { QueryPanel } from '@/components/ui/query-panel';
import { loadToasts } from '@/components/ui/toast';
import { useHotkeys } from '@/components/ui/use-hotkeys';
import { useRead } from '@/lib/client/reads';
import { getAccount } from '@/lib/contracts/teams/accounts';
import { getViewer } from '@/lib/contracts/teams/teams';
import { Problem } from '@/lib/core/problem';
import { Shell } from './shell';
import { TeamSearch } from './team-search';
import { useOwnTimeZone } from './use-own-time-zone';

function Banner({ children }: { children: ReactNode }) {
  return (
    <p role="status" className="border-b bg-warning-soft px-4 py-1.5 text-center text-xs text-warning">
      {children}
    </p>
  );
}

export function TeamShell({ children }: { children: ReactNode }) {
  const viewer = useRead(getViewer, {}, { live: true });
  const account = useRead(getAccount, {}).data;
  const [searching, setSearching] = useState(false);
  // Ahead of the first click, which would try again.
  useEffect(() => void Promise.allSettled([loadFormDialog(), loadToasts()]), []);
  useHotkeys({ 'mod+k': () => setSearching(!searching) });
  useOwnTimeZone(viewer.data);
  if (!viewer.data) return <QueryPanel query={viewer}>{() => null}</QueryPanel>;

  const { team, member, inboxCount } = viewer.data;
  const isAdministrator = account?.administrator ?? false;
  const isSignedOut = Problem.is(viewer.error) && viewer.error.kind === 'unauthenticated';
  return (
    <Shell
      team={team}
      teams={account?.teams ?? [team]}
      user={{ name: member.name, role: member.role, isAdministrator }}
      inboxCount={inboxCount}
      onSearch={() => setSearching(true)}
      onSignOut={() => leave()}
    >
      {team.sample && <Banner>Sample data: this team’s people and history are simulated.</Banner>}
      {isSignedOut && (
        <Banner>
          You are signed out.{' '}
          <a href="/sign-in" target="_blank" className="underline">
            Sign in in a new tab
          </a>{' '}
          to keep what you typed here.
        </Banner>
      )}
      {children}
      {searching && <TeamSearch isAdministrator={isAdministrator} onClose={() => setSearching(false)} />}
    </Shell>
  );
}
