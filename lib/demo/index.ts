import { randomBytes } from 'node:crypto';
import { hashPassword } from 'better-auth/crypto';
import type { Role } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { callerFor } from '@/lib/operations/executor';
import { addToken, addUser, insertTeam, resetPassword, teamBySlug } from '@/lib/operations/teams';
import type { App } from '@/lib/platform/context';
import { transact } from '@/lib/platform/transaction';
import { simulate } from './simulate';
import type { Player, Stage } from './stage';

const TEAM = { name: 'Sample team', slug: 'sample', sample: true };

const person = (name: string, role: Role, mailbox: string = role) => ({
  name,
  role,
  email: `${mailbox}@sample.invalid`,
});

const PEOPLE = {
  owner: person('Olive Owner', 'owner'),
  maintainer: person('Max Maintainer', 'maintainer'),
  contributor: person('Cleo Contributor', 'contributor'),
  secondContributor: person('Theo Contributor', 'contributor', 'contributor2'),
  reviewer: person('Remy Reviewer', 'reviewer'),
  observer: person('Oscar Observer', 'observer'),
};

function castFor(app: App): Stage['cast'] {
  transact(app, (context) => insertTeam(context, TEAM));
  const players = Object.entries(PEOPLE).map(([part, account]): [string, Player] => {
    const { id, userId } = addUser(app, { ...account, team: TEAM.slug, passwordHash: null });
    const token = addToken(app, { email: account.email, team: TEAM.slug, kind: 'agent' });
    return [
      part,
      { ...account, id, call: callerFor(app, { userId, team: TEAM.slug }), agent: callerFor(app, { token }) },
    ];
  });
  return Object.fromEntries(players) as Stage['cast'];
}

/** One transaction around the whole simulation: it is many times quicker, and never leaves half a team. */
async function allOrNothing({ db: { $client } }: App, work: () => Promise<void>): Promise<void> {
  $client.exec('begin immediate');
  try {
    await work();
    $client.exec('commit');
  } finally {
    if ($client.inTransaction) $client.exec('rollback');
  }
}

/** Adds the sample team unless it is there, and gives its accounts a new password. Call it before serving. */
export async function ensureDemoTeam(app: App, report: (progress: string) => void = () => {}) {
  const existing = teamBySlug(app.db, TEAM.slug);
  if (existing && !existing.sample)
    throw new Problem('conflict', `A real team is already called ${TEAM.slug}.`);
  if (!existing) {
    report('Simulating six months of a sample team…');
    await allOrNothing(app, () => simulate(app, castFor));
  }

  const password = process.env.PLUMBLINE_DEMO_PASSWORD || randomBytes(9).toString('base64url');
  const passwordHash = await hashPassword(password);
  const people = Object.values(PEOPLE);
  for (const { email } of people) resetPassword(app, email, passwordHash);
  return { password, people };
}
