import { Problem } from '@/lib/core/problem';
import type { App } from '../context';
import { noteFailure } from '../failures';
import { sendBySmtp } from '../outbox/smtp';
import { transact } from '../transaction';
import { passwordHashOf, requirePasswords, userByEmail } from './accounts';
import { limitAttempts } from './attempts';
import { issueAccountLink, LINK_MINUTES } from './links';

/** Not through the outbox, which is a team's and would outlast the link. */
async function mailLink(app: App, email: string): Promise<void> {
  const user = userByEmail(app.db, email);
  // A mailbox must not become a way round the provider for someone who has no password.
  if (!user || !passwordHashOf(app.db, user)) return;
  const link = transact(app, (context) => issueAccountLink(context, user, 'reset'));
  await sendBySmtp(app.config, {
    to: { name: user.name, address: email },
    subject: 'Choose a new Plumbline password',
    text: `This link works once, within ${LINK_MINUTES} minutes:\n\n${link}\n\nIf you did not ask for it, ignore this mail. Your password stays as it is.`,
  });
}

export function passwordResets(app: App) {
  const attempts = limitAttempts('requests for a new password', 3, 20);
  return async (email: string, address: string): Promise<void> => {
    requirePasswords(app.config);
    if (!app.config.smtpUrl)
      throw new Problem(
        'conflict',
        'This installation sends no mail. Ask its administrator for a new password.',
      );
    await attempts.count(email, address);
    // After the answer, whose time would otherwise tell whether the address is known.
    setImmediate(() =>
      mailLink(app, email).catch((error: unknown) =>
        noteFailure(app, error, 'a password reset was not mailed'),
      ),
    );
  };
}
