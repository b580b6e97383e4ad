import { z } from 'zod';
import { contract } from '../contract';
import { id, instant, pageOf, words } from '../fields';

const convention = z.object({
  id,
  group: z.string().describe('The surface or type of story that it is for.'),
  label: z.string(),
  text: z.string(),
  suggested: z.string().describe("Plumbline's own wording."),
  confirmedBy: z.string().nullable().describe('Null until the team has confirmed it.'),
  confirmedAt: instant.nullable(),
});

export type ConventionView = z.output<typeof convention>;

export const listConventions = contract({
  name: 'conventions.list',
  description: "What holds for all of the team's stories of a kind, confirmed or not.",
  route: 'GET /conventions',
  access: { role: 'observer', agent: true },
  input: z.object({}),
  output: pageOf(convention),
});

export const setConventions = contract({
  name: 'conventions.set',
  description:
    'Confirm, reword or withdraw conventions. A story that already relies on one keeps its wording.',
  route: 'PUT /conventions',
  access: { role: 'maintainer' },
  input: z.object({
    conventions: z
      .array(z.object({ id, text: words(1000).nullable().describe('Null withdraws the confirmation.') }))
      .min(1)
      .max(100),
  }),
  output: pageOf(convention),
});
