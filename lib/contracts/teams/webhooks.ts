import { z } from 'zod';
import { contract } from '../contract';
import { byId, id, instant, nothing, pageOf, paging } from '../fields';

const format = z.enum(['json', 'slack']);

// The rest of a webhook's address is often its password, so only the host is ever shown again.
const webhook = z.object({
  id,
  host: z.string(),
  format,
  createdAt: instant,
  disabledAt: instant
    .nullable()
    .describe('When it answered 410 Gone. Nothing is sent to it until it is tested again.'),
});

export const createWebhook = contract({
  name: 'webhooks.create',
  description: 'Send notifications to a URL as Slack messages, or notifications and events as signed JSON.',
  route: 'POST /webhooks',
  creates: true,
  access: { role: 'owner' },
  secret: true,
  input: z.object({
    url: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).max(2000),
    format: format.default('json'),
  }),
  output: webhook.extend({ secret: z.string() }),
});

export const listWebhooks = contract({
  name: 'webhooks.list',
  description: "The team's webhooks, each with its latest delivery.",
  route: 'GET /webhooks',
  access: { role: 'owner' },
  input: paging,
  output: pageOf(
    webhook.extend({
      lastDelivery: z
        .object({
          status: z.enum(['pending', 'sent', 'failed']),
          lastError: z.string().nullable(),
          createdAt: instant,
        })
        .nullable(),
    }),
  ),
});

export const testWebhook = contract({
  name: 'webhooks.test',
  description: 'Queue a test message for a webhook, and turn it on if it was off.',
  route: 'POST /webhooks/{id}/test',
  access: { role: 'owner' },
  input: byId,
  output: nothing,
});

export const deleteWebhook = contract({
  name: 'webhooks.delete',
  description: 'Remove a webhook.',
  route: 'DELETE /webhooks/{id}',
  access: { role: 'owner' },
  input: byId,
  output: nothing,
});
