import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { MODEL_JOBS } from '@/lib/core/model/jobs';

export const ALLOW_LOOPBACK = { PLUMBLINE_WEBHOOK_PRIVATE_HOSTS: '127.0.0.1' };

/** The rules read no German, so they call it STANDARD and are unsure. */
export const UNSURE = 'Der Anmeldelink soll nicht nur einmal gelten, sondern auch beim zweiten Mal';

const QUIET = {
  tier: { reason: 'An ordinary change.', tier: 'STANDARD', instructed: false },
  analyst: { questions: [], settled: [] },
  answer: { reason: 'It settles it.', verdict: 'answers', quote: '' },
  comparison: { reason: 'They differ.', same: false },
  conflict: { same: [], breaks: [], compromise: null },
  'plan-review': { reviews: [] },
  evidence: { claims: [] },
};

/** Each way in which a call goes wrong, with the notice that people get. */
export const FAILURES = {
  hang: 'did not answer within',
  busy: 'answered 429',
  refusal: 'declined to answer',
  cut: 'was cut off',
  malformed: 'not in the form asked for',
};

function completion(reply) {
  const message = {
    refusal: { content: null, refusal: 'I cannot help.' },
    cut: { content: '{"reason": "It' },
    malformed: { content: 'Sure! LIGHT' },
  }[reply] ?? {
    content: JSON.stringify(reply),
  };
  return {
    choices: [
      { message: { role: 'assistant', ...message }, finish_reason: reply === 'cut' ? 'length' : 'stop' },
    ],
    usage: { prompt_tokens: 90, completion_tokens: 10, total_tokens: 100 },
  };
}

/**
 * A Chat Completions endpoint on loopback. `replies[prompt]` is a reply, a key of `FAILURES`, or a function from
 * the input to one of those.
 */
export async function startModel() {
  const requests = [];
  const replies = { ...QUIET };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const { name } = body.response_format.json_schema;
    const input = JSON.parse(body.messages.at(-1).content);
    requests.push({ name, input, body, headers: request.headers, path: request.url });
    const reply = typeof replies[name] === 'function' ? await replies[name](input) : replies[name];
    if (reply === 'hang') return;
    response.setHeader('content-type', 'application/json');
    if (reply === 'busy')
      response.writeHead(429, { 'retry-after': '1' }).end('{"error": {"message": "Slow down."}}');
    else response.end(JSON.stringify(completion(reply)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    requests,
    replies,
    url,
    settings: { url, model: 'scripted', key: 'placeholder-key', jobs: [...MODEL_JOBS] },
    env: { PLUMBLINE_MODEL_URL: url, PLUMBLINE_MODEL: 'scripted', PLUMBLINE_MODEL_KEY: 'placeholder-key' },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export const says = (tier, instructed = false) => ({ reason: `It reads as ${tier} work.`, tier, instructed });

export const asks = (...texts) => ({
  questions: texts.map((text) => ({
    text,
    why: 'It decides the design.',
    dimension: 'business_rules',
    options: ['Yes', 'No'],
  })),
  settled: [],
});
