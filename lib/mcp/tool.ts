import {
  isInputRequiredResult,
  type CallToolResult,
  type InputRequiredResult,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import { SECOND } from '@/lib/core/time';
import { isMapping } from '@/lib/core/verification/packet';
import type { Host, LongCall } from './host';

/** One call of a tool, for those that talk to the client while they run. */
export interface Exchange extends LongCall {
  server: McpServer;
  context: ServerContext;
}

interface Definition<Input extends z.ZodObject> {
  name: string;
  title: string;
  description: string;
  readOnly?: true;
  input: Input;
  run: (input: z.output<Input>, host: Host, exchange: Exchange) => Promise<Record<string, unknown>>;
}

export type Tool = (server: McpServer, host: Host) => void;

/** A tool gives an object, which goes out as structured content and as its JSON. What it throws, the agent reads. */
export function tool<Input extends z.ZodObject>(definition: Definition<Input>): Tool {
  const { name, title, description, readOnly = false, run } = definition;
  const inputSchema = z.preprocess(
    (input) => withParsedFields(definition.input, input),
    definition.input as z.ZodObject,
  );
  const annotations = { readOnlyHint: readOnly, destructiveHint: false, openWorldHint: false };

  return (server, host) => {
    server.registerTool(
      name,
      { title, description, inputSchema, annotations },
      async (input, context): Promise<CallToolResult | InputRequiredResult> => {
        const { onProgress, stop } = keepAlive(context, title);
        const exchange = { server, context, onProgress, signal: context.mcpReq.signal };
        const result = await run(input as z.output<Input>, host, exchange).finally(stop);
        if (isInputRequiredResult(result)) return result;
        return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
      },
    );
  };
}

/** Some clients send a list or an object as a string of JSON. */
function withParsedFields({ shape }: z.ZodObject, input: unknown): unknown {
  if (!isMapping(input)) return input;
  const entries = Object.entries(input).map(([name, value]) => {
    const field = Object.hasOwn(shape, name) ? shape[name] : null;
    if (typeof value !== 'string' || !field || z.safeParse(field, value).success) return [name, value];
    try {
      const parsed: unknown = JSON.parse(value);
      return [name, typeof parsed === 'object' ? parsed : value];
    } catch {
      return [name, value];
    }
  });
  return Object.fromEntries(entries);
}

const PROGRESS_EVERY_MS = 10 * SECOND;

/** Clients give up on a call that stays silent for a minute, so the last message is repeated until there is another. */
function keepAlive({ mcpReq }: ServerContext, firstMessage: string) {
  const progressToken = mcpReq._meta?.progressToken;
  let [progress, last] = [0, firstMessage];
  function onProgress(message: string) {
    last = message;
    if (progressToken === undefined || mcpReq.signal.aborted) return;
    const params = { progressToken, progress: ++progress, message };
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {});
  }
  const timer = setInterval(() => onProgress(last), PROGRESS_EVERY_MS).unref();
  return { onProgress, stop: () => clearInterval(timer) };
}

export function waitsText(waits: { what: string; who: string }[]): string[] {
  return waits.map(({ what, who }) => `${what} (up to ${who})`);
}
