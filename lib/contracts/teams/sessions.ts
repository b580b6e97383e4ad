import { z } from 'zod';
import { contract } from '../contract';
import { email, nothing, words } from '../fields';

// These deal in a browser's cookies, so the HTTP layer answers them and the executor does not.

const givenPassword = z.string().min(1).max(128);
const code = words(40);
const recoveryCodes = z.array(z.string()).describe('Each signs in once. They are shown only now.');

export const signIn = contract({
  name: 'session.start',
  description: 'Sign a browser in with a password.',
  route: 'POST /session',
  access: 'public',
  input: z.object({ email, password: givenPassword }),
  output: z.object({ secondFactorNeeded: z.boolean() }),
});

export const giveSecondFactor = contract({
  name: 'session.secondFactor',
  description:
    "Finish a sign-in, or turn the second factor on, with the authenticator's code or a recovery code.",
  route: 'POST /session/second-factor',
  access: 'public',
  input: z.object({ code }),
  output: nothing,
});

export const signInWithProvider = contract({
  name: 'session.startWithProvider',
  description: 'Where to send a browser for single sign-on. With an invitation, it also joins that team.',
  route: 'POST /session/provider',
  access: 'public',
  input: z.object({ next: z.string().max(2000).default('/'), invitation: words(200).optional() }),
  output: z.object({ url: z.string() }),
});

export const signInWithLink = contract({
  name: 'session.startWithLink',
  description: 'Sign a browser in with a link from `plumbline admin sign-in-link`.',
  route: 'POST /session/link',
  access: 'public',
  input: z.object({ token: words(200) }),
  output: nothing,
});

export const signOut = contract({
  name: 'session.end',
  description: 'Sign a browser out.',
  route: 'DELETE /session',
  access: 'public',
  input: nothing,
  output: nothing,
});

export const requestPasswordReset = contract({
  name: 'session.requestPasswordReset',
  description: 'Mail a link for a new password. The answer is the same whether the address is known or not.',
  route: 'POST /session/password-reset',
  access: 'public',
  input: z.object({ email }),
  output: nothing,
});

export const setUpSecondFactor = contract({
  name: 'session.setUpSecondFactor',
  description: 'Make a secret for an authenticator app. It counts once its first code has been given.',
  route: 'POST /session/second-factor/set-up',
  access: 'account',
  input: z.object({ password: givenPassword }),
  output: z.object({ uri: z.string(), recoveryCodes }),
});

export const renewRecoveryCodes = contract({
  name: 'session.renewRecoveryCodes',
  description: 'Replace the recovery codes.',
  route: 'POST /session/second-factor/recovery-codes',
  access: 'account',
  input: z.object({ password: givenPassword }),
  output: z.object({ recoveryCodes }),
});

export const turnOffSecondFactor = contract({
  name: 'session.turnOffSecondFactor',
  description: 'Sign in with the password alone again.',
  route: 'POST /session/second-factor/off',
  access: 'account',
  input: z.object({ password: givenPassword }),
  output: nothing,
});
