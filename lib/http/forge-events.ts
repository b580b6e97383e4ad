import { receiveDelivery } from '@/lib/operations/forges';
import type { Exchange } from './exchange';
import { readBody, sendJson } from './messages';

/** Outside the REST routes, because the signature is of the body exactly as it was sent. */
export async function answerForgeEvent({ app, request, response, url }: Exchange): Promise<void> {
  await receiveDelivery(app, {
    connectionId: url.searchParams.get('connection') ?? '',
    body: await readBody(request, app.config.limits),
    signature: request.headers['x-hub-signature-256']?.toString(),
  });
  sendJson(response, {}, 202);
}
