import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A webhook receiver on loopback. Change `answer` to make it fail or keep its caller waiting. */
export async function startReceiver() {
  const requests: { path?: string; headers: Record<string, string>; body: string }[] = [];
  const answer = { status: 204, headers: {}, body: '', ready: Promise.resolve() };
  const server = createServer(async (request, response) => {
    requests.push({
      path: request.url,
      headers: request.headers as Record<string, string>,
      body: await text(request),
    });
    await answer.ready;
    response.writeHead(answer.status, { location: '/elsewhere', ...answer.headers }).end(answer.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { requests, answer, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook` };
}
