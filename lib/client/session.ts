import { signOut as signOutContract } from '@/lib/contracts/teams/sessions';
import { forgetAllDrafts } from './drafts';
import { httpCaller } from './http';

/** For the contracts of `teams/sessions`, which set cookies and so are no server actions. */
export const callSession = httpCaller({ url: '' });

export async function signOut(): Promise<void> {
  await callSession(signOutContract, {});
  forgetAllDrafts();
}
