import { z } from 'zod';
import { contract } from '../contract';
import { byId, email, id, instant, nothing, words } from '../fields';
import { person, stakeholderFunction } from './views';

export const newStakeholder = z.object({
  memberId: id.optional(),
  name: words(100).optional().describe('For a guest, who has no account.'),
  email: email.optional().describe("Where the guest's personal link is mailed."),
  function: stakeholderFunction,
  veto: z.boolean().optional().describe('Legal and security hold one unless this is false.'),
});

const stakeholder = person.extend({
  function: stakeholderFunction,
  veto: z.boolean(),
  isGuest: z.boolean(),
  email: z.string().nullable(),
  hasLink: z.boolean().describe('A guest has a link that still works.'),
  lastMail: z
    .enum(['pending', 'sent', 'failed'])
    .nullable()
    .describe("What became of a guest's latest mail."),
});

const routedQuestion = z.object({
  id,
  closesAt: instant,
  waitingFor: z.array(person),
  waitsForCaller: z.boolean(),
  isAnswered: z.boolean(),
});

const oneStakeholder = byId.extend({ personId: id });

export const listStakeholders = contract({
  name: 'stakeholders.list',
  description: "List a story's stakeholders.",
  route: 'GET /stories/{id}/stakeholders',
  access: { role: 'observer', agent: true },
  input: byId,
  output: z.object({ items: z.array(stakeholder), sendsMail: z.boolean() }),
});

export const listRoutedQuestions = contract({
  name: 'stakeholders.questions',
  description: 'List the questions that stay open until a stakeholder answers, agrees or passes.',
  route: 'GET /stories/{id}/routing',
  access: { role: 'observer', agent: true, guest: true },
  input: byId,
  output: z.object({ items: z.array(routedQuestion) }),
});

export const addStakeholder = contract({
  name: 'stakeholders.add',
  description: 'Name a member, or a guest without an account, as a stakeholder of a story.',
  route: 'POST /stories/{id}/stakeholders',
  creates: true,
  access: { role: 'contributor' },
  input: byId.extend(newStakeholder.shape),
  output: stakeholder,
});

export const removeStakeholder = contract({
  name: 'stakeholders.remove',
  description: "Take a stakeholder off a story. A guest's links stop working; answers already given stay.",
  route: 'DELETE /stories/{id}/stakeholders/{personId}',
  access: { role: 'contributor' },
  input: oneStakeholder,
  output: nothing,
});

export const copyGuestLink = contract({
  name: 'stakeholders.copyLink',
  description: 'Make a personal link to hand to a guest. A ballot cast through it shows who copied it.',
  route: 'POST /stories/{id}/stakeholders/{personId}/link',
  access: { role: 'maintainer' },
  secret: true,
  input: oneStakeholder,
  output: z.object({ url: z.string(), expiresAt: instant }),
});

export const mailGuestLink = contract({
  name: 'stakeholders.mailLink',
  description: 'Mail a guest a new personal link.',
  route: 'POST /stories/{id}/stakeholders/{personId}/mail',
  access: { role: 'contributor' },
  input: oneStakeholder,
  output: nothing,
});

export const revokeGuestLinks = contract({
  name: 'stakeholders.revokeLinks',
  description: 'Revoke every link that a guest has been given so far.',
  route: 'DELETE /stories/{id}/stakeholders/{personId}/link',
  access: { role: 'contributor' },
  input: oneStakeholder,
  output: nothing,
});

export const respondToQuestion = contract({
  name: 'stakeholders.respond',
  description: 'Agree with the answers to a question that was routed to you, or pass on it.',
  route: 'POST /questions/{id}/responses',
  access: { role: 'reviewer', guest: true },
  input: byId.extend({ response: z.enum(['agreed', 'passed']) }),
  output: nothing,
});

export const getGuestPage = contract({
  name: 'guests.page',
  description: 'Read what a guest link is for: its holder, the story and the conflicts.',
  route: 'GET /guest',
  access: { role: 'observer', guest: true },
  input: nothing,
  output: z.object({
    guest: person,
    teamName: z.string(),
    story: z.object({ id, title: z.string(), text: z.string() }),
    conflictIds: z.array(id).describe('The undecided ones first.'),
  }),
});

export type Stakeholder = z.output<typeof stakeholder>;
export type NewStakeholder = z.output<typeof newStakeholder>;
export type RoutedQuestion = z.output<typeof routedQuestion>;
