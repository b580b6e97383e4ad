import type { APICallError, LanguageModel } from 'ai';
import type { ModelApi } from '@/lib/core/model/jobs';
import { maskSecrets } from '@/lib/core/secrets';
import { excerpt, withoutControls } from '@/lib/core/text';
import { SECOND } from '@/lib/core/time';
import { timedOut, type Completion, type Failure } from './reply';
import { estimateTokens, type ModelRequest } from './request';

export interface Endpoint {
  api: ModelApi;
  url: string;
  model: string;
  key: string;
  timeoutSeconds: number;
  fetch?: typeof fetch;
}

/** Anthropic's API needs a limit. OpenAI-compatible ones disagree on its name, and the schema bounds their replies. */
const ANTHROPIC_OUTPUT_TOKENS = 4096;

/** The address and the key are always given, so the SDK never falls back on its own or on the environment's. */
async function languageModel({ api, url, model, key, fetch }: Endpoint): Promise<LanguageModel> {
  const settings = { baseURL: url, apiKey: key, fetch };
  if (api === 'anthropic') return (await import('@ai-sdk/anthropic')).createAnthropic(settings)(model);
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({ ...settings, name: 'model', supportsStructuredOutputs: true })(model);
}

/** Asks once. Whatever goes wrong comes back as a failure, except that `stop` throws. */
export async function callEndpoint(
  endpoint: Endpoint,
  request: ModelRequest,
  stop?: AbortSignal,
): Promise<Completion> {
  const { generateText, Output, APICallError } = await import('ai');
  // The SDK would print its warnings among a command's results.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const timeout = AbortSignal.timeout(endpoint.timeoutSeconds * SECOND);
  const { name, schema, instructions, input } = request;
  try {
    const { text, usage, finishReason } = await generateText({
      model: await languageModel(endpoint),
      system: instructions,
      prompt: input,
      // Taken as text, since `readReply` checks it the same way for endpoints and commands.
      output: { ...Output.text(), responseFormat: Promise.resolve({ type: 'json', name, schema }) },
      maxOutputTokens: endpoint.api === 'anthropic' ? ANTHROPIC_OUTPUT_TOKENS : undefined,
      maxRetries: 0,
      abortSignal: stop ? AbortSignal.any([stop, timeout]) : timeout,
    });
    const tokens = usage.totalTokens || estimateTokens(instructions, input, text);
    if (finishReason === 'length') return { failure: 'The model’s reply was cut off.', tokens };
    return { text: finishReason === 'content-filter' ? '' : text, tokens };
  } catch (error) {
    stop?.throwIfAborted();
    if (timeout.aborted) return timedOut(endpoint.timeoutSeconds);
    if (APICallError.isInstance(error)) return failureOf(error, endpoint);
    return { failure: `The model could not be reached: ${quoted(error as Error, endpoint)}`, tokens: 0 };
  }
}

function failureOf(error: APICallError, endpoint: Endpoint): Failure {
  const { statusCode, isRetryable, responseHeaders } = error;
  const retryAfterMs = isRetryable ? Number(responseHeaders?.['retry-after']) * SECOND || 0 : undefined;
  const what = statusCode ? `The model’s service answered ${statusCode}` : 'The model could not be reached';
  return { failure: `${what}: ${quoted(error, endpoint)}`, tokens: 0, retryAfterMs };
}

/** Some services repeat the key that they refuse. */
function quoted({ message }: Error, { key }: Endpoint): string {
  return excerpt(maskSecrets(withoutControls(key ? message.replaceAll(key, '[masked]') : message)), 200);
}
