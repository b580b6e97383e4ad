import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * A Messages endpoint on loopback that plays a script in place of a model. The script is a generator: it yields
 * `{ tool, input }` or `{ text }`, and gets back all that the agent's client has added to the conversation since.
 */
export async function serveScript(script) {
  const state = { finished: false, error: null };
  let turn = 0;

  function nextBlock({ tools = [], messages }) {
    // The client also asks for titles and the like, with no tools.
    if (!tools.some(({ name }) => name === 'Edit') || state.finished || state.error) return { text: 'Done.' };
    const news = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
    try {
      const { done, value } = script.next(JSON.stringify(news));
      state.finished = done;
      return value ?? { text: 'Done.' };
    } catch (error) {
      state.error = error;
      return { text: 'Stopped.' };
    }
  }

  const server = createServer(async (request, response) => {
    if (request.method !== 'POST' || new URL(request.url, 'http://host').pathname !== '/v1/messages')
      return response.writeHead(404).end();
    const body = await json(request);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of eventsOf(nextBlock(body), body.model, ++turn))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, state, close: () => server.close() };
}

function eventsOf({ tool, input, text }, model, turn) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [block, delta] = tool
    ? [
        { type: 'tool_use', id: `toolu_${turn}`, name: tool, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ];
  return [
    {
      type: 'message_start',
      message: { id: `msg_${turn}`, type: 'message', role: 'assistant', model, content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
}
