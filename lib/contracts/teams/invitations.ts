import { z } from 'zod';
import { contract } from '../contract';
import { author, byId, email, id, instant, nothing, pageOf, paging, words } from '../fields';
import { password, personName } from './accounts';
import { role, team } from './teams';

const invitation = z.object({
  id,
  role,
  email: z.string().nullable(),
  invitedBy: author,
  expiresAt: instant,
});

const token = words(200);

export const createInvitation = contract({
  name: 'invitations.create',
  description: 'Make a link that lets one person join within a week. With an address, only that address can.',
  route: 'POST /invitations',
  creates: true,
  access: { role: 'owner' },
  secret: true,
  input: z.object({ role, email: email.optional() }),
  output: invitation.extend({ url: z.string() }),
});

export const listInvitations = contract({
  name: 'invitations.list',
  description: 'The invitations that can still be used.',
  route: 'GET /invitations',
  access: { role: 'owner' },
  input: paging,
  output: pageOf(invitation),
});

export const revokeInvitation = contract({
  name: 'invitations.revoke',
  description: "End an invitation's link.",
  route: 'DELETE /invitations/{id}',
  access: { role: 'owner' },
  input: byId,
  output: nothing,
});

export const previewInvitation = contract({
  name: 'invitations.preview',
  description: 'What an invitation link offers.',
  route: 'POST /invitations/preview',
  readOnly: true,
  access: 'public',
  input: z.object({ token }),
  output: invitation.extend({ teamName: z.string(), teamSlug: z.string() }),
});

export const acceptInvitation = contract({
  name: 'invitations.accept',
  description: 'Join the team: with a new `account`, or as whoever is signed in.',
  route: 'POST /invitations/accept',
  access: 'public',
  input: z.object({ token, account: z.object({ name: personName, email, password }).optional() }),
  output: team,
});
