import { eq } from 'drizzle-orm';
import { connections, teams } from '@/db/schema';
import { Problem } from '@/lib/core/problem';
import { isSigned, readDelivery } from '@/lib/forge';
import { SYSTEM } from '@/lib/platform/actor';
import { withinTeam, type App } from '@/lib/platform/context';
import { decrypt } from '@/lib/platform/encryption';
import { transactInGroup } from '@/lib/platform/group-commit';
import { startJob } from './jobs';
import { lookAt } from './poll';
import { connectedBy, findItem, updateConnectionRow, updateItem } from './store';

export const DELIVERY_PATH = '/api/forge-events';

interface Request {
  connectionId: string;
  body: string;
  signature?: string;
}

/** Takes a forge's webhook. It only starts jobs, so one that comes twice, late or out of order does no harm. */
export async function receiveDelivery(app: App, { connectionId, body, signature }: Request): Promise<void> {
  const found = app.db
    .select({ connection: connections, team: teams })
    .from(connections)
    .innerJoin(teams, eq(teams.id, connections.teamId))
    .where(eq(connections.id, connectionId))
    .get();
  const secret = found && decrypt(app.config, found.connection.encryptedWebhookSecret, 'The webhook secret');
  if (!found || !secret || !(await isSigned(secret, body, signature))) {
    throw new Problem('unauthenticated', "The signature is not that of this connection's webhook secret.");
  }

  const delivery = readDelivery(parseEvent(body));
  await transactInGroup(app, (base) => {
    const context = withinTeam(base, found.team, SYSTEM);
    updateConnectionRow(context, connectionId, { lastDeliveryAt: context.now });
    const connected =
      delivery && connectedBy(context, { url: `${found.connection.url}/${delivery.repository}` });
    if (connected?.connection.id !== connectionId || !delivery) return;

    const { touched, isPush, queuedCommit } = delivery;
    if (isPush) startJob(context, 'forge.poll', connected.repository);
    if (!touched) return;
    lookAt(context, connected, touched);
    const item = queuedCommit && findItem(context, connected.repository, touched.number);
    if (item) updateItem(context, item, { queuedCommit });
  });
}

/** GitHub sends a form unless it is told to send JSON. */
function parseEvent(body: string): unknown {
  try {
    return JSON.parse(body.startsWith('payload=') ? (new URLSearchParams(body).get('payload') ?? '') : body);
  } catch {
    throw new Problem('malformed', 'The body is not valid JSON.');
  }
}
