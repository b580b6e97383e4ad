import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { TIER_PROMPT } from '@/lib/core/model/tier';
import { says } from '@/test/model';
import { callEndpoint } from './endpoint';
import { readReply } from './reply';
import { buildRequest } from './request';

const request = buildRequest(TIER_PROMPT, TIER_PROMPT.example);

async function askAnthropic(status, answer) {
  const seen = [];
  const server = createServer(async (incoming, response) => {
    seen.push({ path: incoming.url, key: incoming.headers['x-api-key'], body: await json(incoming) });
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const endpoint = {
    api: 'anthropic',
    url,
    model: 'claude-sonnet-4-5',
    key: 'placeholder',
    timeoutSeconds: 30,
  };
  return { seen, outcome: readReply(TIER_PROMPT, await callEndpoint(endpoint, request)) };
}

const message = (stop_reason) => ({
  type: 'message',
  content: [{ type: 'text', text: JSON.stringify(says('STRICT')) }],
  stop_reason,
  usage: { input_tokens: 70, output_tokens: 7 },
});

test('Anthropic’s API is asked for the schema, and its tokens are counted', async () => {
  const { seen, outcome } = await askAnthropic(200, message('end_turn'));
  expect(outcome).toEqual({ reply: says('STRICT'), tokens: 77 });
  expect(seen).toMatchObject([
    {
      path: '/v1/messages',
      key: 'placeholder',
      body: { output_config: { format: { schema: { required: ['reason', 'tier', 'instructed'] } } } },
    },
  ]);
});

test.each([
  ['refusal', 'declined'],
  ['max_tokens', 'cut off'],
])('a reply that ends in %s is not used', async (reason, notice) => {
  expect((await askAnthropic(200, message(reason))).outcome).toEqual({
    failure: expect.stringContaining(notice),
    tokens: 77,
  });
});

test('a refused key is not repeated, and not tried again', async () => {
  const refusal = { type: 'error', error: { type: 'authentication_error', message: 'Bad key placeholder' } };
  expect((await askAnthropic(401, refusal)).outcome).toEqual({
    failure: 'The model’s service answered 401: Bad key [masked]',
    tokens: 0,
  });
});

test('a reply may come in a fence, and a long one is shortened and made safe to print', () => {
  const text = `Here:\n\`\`\`json\n${JSON.stringify({ ...says('LIGHT'), reason: `\x1b[2J${'word '.repeat(200)}` })}\n\`\`\``;
  expect(readReply(TIER_PROMPT, { text, tokens: 1 }).reply.reason).toMatch(/^\[2Jword .{280,292}…$/);
});
