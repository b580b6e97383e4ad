import { z } from 'zod';
import { LIMIT_NAMES } from '@/lib/core/limits';
import { ROLES } from '@/lib/core/people';
import { contract } from '../contract';
import { author, download, id, instant, nothing, pageOf, words } from '../fields';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const timeZone = z.string().refine(isTimeZone, 'is not a time zone such as Europe/Berlin');

export const slug = z
  .string()
  .toLowerCase()
  .regex(/^[a-z0-9][a-z0-9_-]{0,62}$/, 'must be up to 63 letters, digits and hyphens');

export const role = z.enum(ROLES);

export const newTeam = z.object({
  name: words(100),
  slug: slug.optional(),
  timeZone: timeZone.default('UTC'),
});

export const team = z.object({
  id,
  slug: z.string(),
  name: z.string(),
  timeZone: z.string(),
  architectId: id.nullable(),
  productOwnerId: id.nullable(),
  sample: z.boolean(),
  version: z.number(),
});

export const member = z.object({
  id,
  name: z.string(),
  email: z.string(),
  role,
  createdAt: instant,
  deactivatedAt: instant.nullable(),
});

export const createTeam = contract({
  name: 'teams.create',
  description: 'Create a team, with the caller as its owner.',
  route: 'POST /teams',
  creates: true,
  access: 'account',
  input: newTeam,
  output: team,
});

export const setOwnTimeZone = contract({
  name: 'teams.setOwnTimeZone',
  description:
    'Set the time zone in which your mail gives deadlines. The web app keeps it at that of your browser.',
  route: 'PUT /me/time-zone',
  access: { role: 'observer' },
  input: z.object({ timeZone }),
  output: nothing,
});

export const getViewer = contract({
  name: 'teams.viewer',
  description: 'Who the caller is, their team, how much waits in their inbox, and the limits in force.',
  route: 'GET /me',
  access: { role: 'observer', agent: true, reporter: true },
  input: nothing,
  output: z.object({
    team,
    member,
    actor: author,
    inboxCount: z.number(),
    timeZone: z.string().nullable().describe("The caller's own, if it is known."),
    mailEnabled: z.boolean(),
    limits: z.record(z.enum(LIMIT_NAMES), z.number()),
  }),
});

export const updateTeam = contract({
  name: 'teams.update',
  description: 'Change the team. Without an architect or a product owner, escalations go to the owners.',
  route: 'PUT /team',
  access: { role: 'owner' },
  input: z.object({
    name: words(100),
    timeZone,
    architectId: id.nullable(),
    productOwnerId: id.nullable(),
    version: z.number(),
  }),
  output: team,
});

export const exportTeam = contract({
  name: 'teams.export',
  description: "All of the team's records as one JSON file, without tokens and secrets.",
  route: 'GET /team/export',
  access: { role: 'owner' },
  input: nothing,
  output: download,
});

export const listMembers = contract({
  name: 'members.list',
  description: "The team's members, deactivated ones included.",
  route: 'GET /members',
  access: { role: 'observer', agent: true },
  input: nothing,
  output: pageOf(member),
});

export const changeRole = contract({
  name: 'members.changeRole',
  description: "Change a member's role. A team always keeps an owner.",
  route: 'POST /members/{id}/role',
  access: { role: 'owner' },
  input: z.object({ id, role }),
  output: member,
});

export const deactivateMember = contract({
  name: 'members.deactivate',
  description: 'Deactivate a member: their tokens are revoked, and what waited for them goes to the caller.',
  route: 'POST /members/{id}/deactivate',
  access: { role: 'owner' },
  input: z.object({ id }),
  output: member,
});

export const reactivateMember = contract({
  name: 'members.reactivate',
  description: 'Let a deactivated member back in. Their old tokens stay revoked.',
  route: 'POST /members/{id}/reactivate',
  access: { role: 'owner' },
  input: z.object({ id }),
  output: member,
});
