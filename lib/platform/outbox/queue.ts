import { rowsBy } from '@/db/prepared';
import { deliveries, webhooks, type Message } from '@/db/schema';
import type { Context } from '../context';
import { newRow } from '../records';
import type { Delivery } from './transport';

type WebhookFormat = (typeof webhooks.$inferSelect)['format'];

export function queue(
  context: Context,
  channel: Delivery['channel'],
  recipientId: string,
  message: Message,
): void {
  context.db
    .insert(deliveries)
    .values({ ...newRow(context), channel, recipientId, message, dueAt: context.now })
    .run();
}

/** Queues mail for a member or a guest, if the installation sends mail. Sample teams never do. */
export function queueMail(context: Context, recipientId: string, message: Message): void {
  if (context.app.config.smtpUrl && !context.team.sample) queue(context, 'mail', recipientId, message);
}

const webhooksByTeam = rowsBy(webhooks, webhooks.teamId);

export function queueForWebhooks(context: Context, message: Message, formats: WebhookFormat[]): void {
  const targets = webhooksByTeam(context.db, context.team.id).filter(
    ({ format, disabledAt }) => !disabledAt && formats.includes(format),
  );
  for (const { id } of targets) queue(context, 'webhook', id, message);
}
