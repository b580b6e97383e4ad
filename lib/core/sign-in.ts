export const SHORTEST_PASSWORD = 8;

/** A letter after the slash rules out `//host` and `/\host`, which lead to other sites. */
export function ownPage(address: unknown): string {
  return typeof address === 'string' && /^\/[a-z]/.test(address) ? address : '/';
}

const PROVIDER_REFUSALS = {
  unverified_address:
    'Your provider has not verified your e-mail address, so Plumbline cannot tell whose account it is. Verify it there, then try again.',
  not_invited: 'No account has your address. Ask your team’s owner for an invitation link, and open that.',
  invitation_ended: 'The invitation was used, revoked or has expired. Ask for a new one.',
  invitation_for_another: 'The invitation is for another address than the one that you signed in with.',
  deactivated: 'You were deactivated in that team. Ask an owner to press Reactivate under Settings, Members.',
  access_denied: 'Your provider did not let you in, or you cancelled there.',
  email_not_found: 'Your provider gave no e-mail address. The administrator must allow the scope “email”.',
  invalid_code:
    'Your provider did not accept this sign-in. Try again; if it goes on, the administrator should check the client secret.',
};

export type ProviderRefusal = keyof typeof PROVIDER_REFUSALS;

/** Only a code comes back in the address, so that nobody can put words of their own on the sign-in page. */
export function explainProviderRefusal(code: string): string {
  if (Object.hasOwn(PROVIDER_REFUSALS, code)) return PROVIDER_REFUSALS[code as ProviderRefusal];
  return code.startsWith('state_')
    ? 'This sign-in was used already, took over ten minutes or began in another browser. Try again.'
    : 'Single sign-on failed. Try again; the server’s log has the cause.';
}
