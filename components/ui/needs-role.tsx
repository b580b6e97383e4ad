'use client';

import type { ReactNode } from 'react';
import { useViewer } from '@/lib/client/reads';
import type { Role } from '@/lib/core/people';
import { Callout } from './callout';

/** In place of a form that could not be saved, says so. `to` ends "You need the contributor role to". */
export function NeedsRole({ least, to, children }: { least: Role; to: string; children: ReactNode }) {
  if (useViewer().can(least)) return children;
  return (
    <Callout title={`You need the ${least} role to ${to}`}>
      An owner of the team can change your role.
    </Callout>
  );
}
