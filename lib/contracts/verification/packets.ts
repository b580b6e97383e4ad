import { z } from 'zod';
import { TIERS } from '@/lib/core/tiers/tier';
import { RISKS } from '@/lib/core/tiers/verdict';
import { contract } from '../contract';
import { author, byId, id, instant, reason } from '../fields';
import { count, taskOptions } from '../tasks/fields';
import { gate, packet } from './fields';

const spec = z.string().describe('A text with the packet between its two delimiter lines.');

const taskPacket = z.object({
  packet: packet.nullable(),
  version: count.describe('0 while there is none.'),
  frozen: z.boolean().describe('Work has started, so a change is an amendment and needs a reason.'),
  amendments: z.array(
    z.object({ id, author, reason: z.string(), changes: z.array(z.string()), createdAt: instant }),
  ),
  task: z
    .object({
      id,
      text: z.string(),
      tier: z.enum(TIERS),
      paths: z.array(z.string()),
      risks: z.array(z.enum(RISKS)),
      verify: taskOptions.shape.verify,
      provisionalFloor: z
        .enum(TIERS)
        .nullable()
        .describe('How far the diff may lower a tier that rests on a prompt.'),
      skipping: z.boolean(),
      testsFailing: z.boolean(),
      reviewBlockedBy: z.string().nullable(),
      approvedContent: z.string().nullable(),
      finished: z.boolean(),
    })
    .describe('What the checks need to know of the task.'),
});

export type TaskPacket = z.output<typeof taskPacket>;

export const getPacket = contract({
  name: 'verification.getPacket',
  description: "A task's spec packet, with its amendments.",
  route: 'GET /tasks/{id}/packet',
  access: { role: 'observer', agent: true, reporter: true },
  input: byId,
  output: taskPacket,
});

export const savePacket = contract({
  name: 'verification.savePacket',
  description: "Set a task's packet. Once work has started this is an amendment, which needs a reason.",
  route: 'PUT /tasks/{id}/packet',
  access: { role: 'contributor', agent: true },
  input: byId.extend({
    spec,
    reason: reason.optional(),
    version: count.optional().describe('The version that was edited.'),
  }),
  output: taskPacket,
});

export const lintPacket = contract({
  name: 'verification.lint',
  description:
    'Lint a packet, and the form of its evidence. Citations and scope need the repository. Stores nothing.',
  route: 'POST /lint',
  access: { role: 'observer', agent: true },
  readOnly: true,
  input: z.object({ spec, evidence: z.string().optional() }),
  output: z.object({ passed: z.boolean(), gates: z.array(gate) }),
});
