import { eq, isNotNull } from 'drizzle-orm';
import { modelProposals, type ModelConnection, type ModelProposal } from '@/db/schema';
import type { Prompt } from '@/lib/core/model/prompt';
import { formatCount } from '@/lib/core/text';
import { callEndpoint } from '@/lib/model/endpoint';
import { readReply, type Outcome } from '@/lib/model/reply';
import { estimateTokens, type ModelRequest } from '@/lib/model/request';
import type { Context } from '@/lib/platform/context';
import { guardedFetch } from '@/lib/platform/guarded-fetch';
import { inTeam, newRow } from '@/lib/platform/records';
import { keyOf, tokensThisMonth } from './connection';

export interface Call<Reply> {
  connection: ModelConnection;
  prompt: Prompt<unknown, Reply>;
  request: ModelRequest;
}

/** Sends a request, if the budget has room for it. */
export async function send<Reply>(
  context: Context,
  { connection, prompt, request }: Call<Reply>,
  stop?: AbortSignal,
): Promise<Outcome<Reply>> {
  const { key, keyProblem } = keyOf(context, connection);
  if (keyProblem) return { failure: keyProblem, tokens: 0 };
  const { monthlyTokens } = connection;
  if (tokensThisMonth(context) + estimateTokens(request.instructions, request.input) > monthlyTokens)
    return { failure: `This month’s budget of ${formatCount(monthlyTokens)} tokens is spent.`, tokens: 0 };
  const endpoint = { ...connection, key, fetch: guardedFetch(context.app.config) };
  return readReply(prompt, await callEndpoint(endpoint, request, stop));
}

function storedReply(context: Context, { connection, request }: Call<unknown>): unknown {
  const { inputHash, promptVersion, model, reply } = modelProposals;
  const same = [
    eq(inputHash, request.inputHash),
    eq(promptVersion, request.promptVersion),
    eq(model, connection.model),
  ];
  return context.db
    .select({ reply })
    .from(modelProposals)
    .where(inTeam(context, modelProposals, ...same, isNotNull(reply)))
    .get()?.reply;
}

const underWay = new Map<string, Promise<Outcome<unknown>>>();

/** Like `send`, but the same input is not paid for twice, even when both arrive together. */
export async function sendOnce<Reply>(
  context: Context,
  call: Call<Reply>,
  stop: AbortSignal,
): Promise<Outcome<Reply>> {
  const stored = call.prompt.reply.safeParse(storedReply(context, call));
  if (stored.success) return { reply: stored.data, tokens: 0 };

  const name = `${context.team.id} ${call.connection.version} ${call.request.inputHash}`;
  const shared = underWay.get(name) as Promise<Outcome<Reply>> | undefined;
  if (shared) return { ...(await shared), tokens: 0 };
  const outcome = send(context, call, stop).finally(() => underWay.delete(name));
  underWay.set(name, outcome);
  return outcome;
}

export function storeProposal(
  context: Context,
  { connection, request }: Call<unknown>,
  outcome: Outcome<unknown>,
  about: Pick<ModelProposal, 'kind' | 'subjectId' | 'pageId' | 'said'>,
): void {
  const { promptVersion, inputHash } = request;
  context.db
    .insert(modelProposals)
    .values({ ...newRow(context), ...about, ...outcome, model: connection.model, promptVersion, inputHash })
    .run();
}
