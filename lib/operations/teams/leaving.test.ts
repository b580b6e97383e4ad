import { expect, test } from 'vitest';
import { getAccount } from '@/lib/contracts/teams/accounts';
import { acceptInvitation, createInvitation, previewInvitation } from '@/lib/contracts/teams/invitations';
import { changeRole, createTeam, deactivateMember, reactivateMember } from '@/lib/contracts/teams/teams';
import { newInstallation } from '@/test/installation';

const tokenOf = ({ url }) => url.split('/').at(-1);

test.each([
  [
    'deactivated',
    (owner, id) => owner.call(deactivateMember, { id }).then(() => owner.call(reactivateMember, { id })),
  ],
  ['made a maintainer', (owner, id) => owner.call(changeRole, { id, role: 'maintainer' })],
])("an owner's invitations end for good when they are %s", async (_name, change) => {
  const site = newInstallation();
  const [owner, leaver] = [site.member('owner'), site.member('owner', 'Leaver')];
  const [kept, ended] = await Promise.all(
    [owner, leaver].map(({ call }) => call(createInvitation, { role: 'owner' })),
  );
  await change(owner, leaver.id);
  await expect(site.anonymous(previewInvitation, { token: tokenOf(ended) })).rejects.toThrow('revoked');
  expect((await site.anonymous(previewInvitation, { token: tokenOf(kept) })).role).toBe('owner');
});

test('a deactivated member is told so, and every invitation points to Reactivate', async () => {
  const site = newInstallation();
  const [owner, leaver] = [site.member('owner'), site.member('contributor')];
  await owner.call(deactivateMember, { id: leaver.id });
  expect(await leaver.call(getAccount, {})).toMatchObject({ teams: [], deactivatedIn: ['acme'] });
  await expect(leaver.call(createTeam, { name: 'Mine' })).rejects.toThrow('deactivated');

  await expect(owner.call(createInvitation, { role: 'reviewer', email: leaver.email })).rejects.toThrow(
    'Reactivate',
  );
  const token = tokenOf(await owner.call(createInvitation, { role: 'reviewer' }));
  await expect(leaver.call(acceptInvitation, { token })).rejects.toThrow('Reactivate');
  const account = { name: 'Again', email: leaver.email, password: 'correct horse' };
  await expect(site.anonymous(acceptInvitation, { token, account })).rejects.toThrow('Reactivate');
});
