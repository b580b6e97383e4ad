import { z } from 'zod';
import { DEFAULT_TIMEOUT_SECONDS, modelUrl } from '@/lib/contracts/model/connection';
import { parseInput } from '@/lib/contracts/parse';
import { MODEL_APIS } from '@/lib/core/model/jobs';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { excerpt } from '@/lib/core/text';
import { SECOND } from '@/lib/core/time';
import { callEndpoint } from '@/lib/model/endpoint';
import { timedOut, type Completion } from '@/lib/model/reply';
import { estimateTokens, requestAsText, type ModelRequest } from '@/lib/model/request';
import { runProcess } from '@/lib/workspace/process';

const variables = z.object({
  PLUMBLINE_MODEL_URL: modelUrl.optional(),
  PLUMBLINE_MODEL: z.string().optional(),
  PLUMBLINE_MODEL_KEY: z.string().default(''),
  PLUMBLINE_MODEL_API: z.enum(MODEL_APIS).default('openai'),
  PLUMBLINE_MODEL_COMMAND: z.string().optional(),
  PLUMBLINE_MODEL_SECONDS: z.coerce.number().int().min(1).max(3600).default(DEFAULT_TIMEOUT_SECONDS),
});

export interface Source {
  name: string;
  /** The address or the command. */
  place: string;
  complete: (request: ModelRequest) => Promise<Completion>;
}

async function callCommand(command: string, seconds: number, request: ModelRequest): Promise<Completion> {
  const input = requestAsText(request);
  const shell = process.platform === 'win32' ? ['cmd.exe', '/c'] : ['/bin/sh', '-c'];
  // Emptied, so that a coding agent whose hooks run Plumbline does not set off another call.
  const env = { PLUMBLINE_MODEL_COMMAND: '' };
  const options = { cwd: process.cwd(), input, env, limitMs: seconds * SECOND, preferLocal: false };
  const { ending, stdout, output } = await runProcess([...shell, command], options);
  if (ending === 'timed_out') return timedOut(seconds);
  if (ending === 'succeeded') return { text: stdout, tokens: estimateTokens(input, stdout) };
  const said = excerpt(maskSecrets(output), 200);
  return { failure: `The model’s command failed${said && ` ("${said}")`}.`, tokens: 0 };
}

export function readSource(environment: NodeJS.ProcessEnv): Source {
  const set = parseInput(
    variables,
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  const { PLUMBLINE_MODEL_URL: url, PLUMBLINE_MODEL: model, PLUMBLINE_MODEL_COMMAND: command } = set;
  const { PLUMBLINE_MODEL_API: api, PLUMBLINE_MODEL_KEY: key, PLUMBLINE_MODEL_SECONDS: timeoutSeconds } = set;
  if (command) {
    return {
      name: model ?? 'command',
      place: command,
      complete: (request) => callCommand(command, timeoutSeconds, request),
    };
  }
  if (url && model) {
    return {
      name: model,
      place: url,
      complete: (request) => callEndpoint({ api, url, model, key, timeoutSeconds }, request),
    };
  }
  throw new Problem(
    'invalid',
    'To ask a model, set PLUMBLINE_MODEL_URL and PLUMBLINE_MODEL, or PLUMBLINE_MODEL_COMMAND.',
  );
}
