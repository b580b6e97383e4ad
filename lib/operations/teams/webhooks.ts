import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { deliveries, webhooks } from '@/db/schema';
import { createWebhook, deleteWebhook, listWebhooks, testWebhook } from '@/lib/contracts/teams/webhooks';
import { record } from '@/lib/platform/audit';
import { queue } from '@/lib/platform/outbox/queue';
import { findRecord, newRow, pageRecords } from '@/lib/platform/records';
import { operation } from '../operation';

const hostOf = ({ url }: { url: string }) => new URL(url).host;

export const webhookOperations = [
  operation(createWebhook, (context, input) => {
    // Recorded first, so that a webhook's first message is not the news of itself.
    record(context, 'webhook.created', {
      subjectId: context.team.id,
      summary: `added a webhook to ${hostOf(input)}`,
    });
    const webhook = context.db
      .insert(webhooks)
      .values({ ...newRow(context), ...input, secret: `whsec_${randomBytes(32).toString('base64')}` })
      .returning()
      .get();
    return { ...webhook, host: hostOf(webhook) };
  }),

  operation(listWebhooks, (context, paging) => {
    const page = pageRecords(context, webhooks, paging);
    const lastDeliveryTo = (id: string) =>
      pageRecords(context, deliveries, { limit: 1 }, eq(deliveries.recipientId, id)).items[0] ?? null;
    return {
      ...page,
      items: page.items.map((webhook) => ({
        ...webhook,
        host: hostOf(webhook),
        lastDelivery: lastDeliveryTo(webhook.id),
      })),
    };
  }),

  operation(testWebhook, (context, { id }) => {
    findRecord(context, webhooks, id, 'webhook');
    context.db.update(webhooks).set({ disabledAt: null, pausedUntil: null }).where(eq(webhooks.id, id)).run();
    queue(context, 'webhook', id, {
      type: 'webhook.test',
      subjectId: id,
      title: 'This webhook works.',
      path: '/inbox',
    });
    return {};
  }),

  operation(deleteWebhook, (context, { id }) => {
    const webhook = findRecord(context, webhooks, id, 'webhook');
    context.db.delete(webhooks).where(eq(webhooks.id, id)).run();
    record(context, 'webhook.deleted', {
      subjectId: context.team.id,
      summary: `removed the webhook to ${hostOf(webhook)}`,
    });
    return {};
  }),
];
