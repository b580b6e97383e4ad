'use client';

import type { ReactNode } from 'react';
import { toast } from '@/components/ui/toast';
import { callSession, signOut } from '@/lib/client/session';
import { signIn, signInWithProvider } from '@/lib/contracts/teams/sessions';

/** Not through the router, so that nothing cached for one account is shown to another. */
export const loadAfresh = (path: string) => location.assign(path);

/** For a new account, which has no second factor yet. */
export async function enter(account: { email: string; password: string }, path: string): Promise<void> {
  await callSession(signIn, account);
  loadAfresh(path);
}

export async function enterThroughProvider(next: string, invitation?: string): Promise<void> {
  location.assign((await callSession(signInWithProvider, { next, invitation })).url);
}

export function leave(path = '/sign-in'): void {
  signOut().then(
    () => loadAfresh(path),
    (error: Error) => toast.error(error.message),
  );
}

export function SignOutLink({ then, children }: { then?: string; children: ReactNode }) {
  return (
    <button type="button" className="link" onClick={() => leave(then)}>
      {children}
    </button>
  );
}
