import { z } from 'zod';
import { MODEL_APIS, MODEL_JOBS } from '@/lib/core/model/jobs';
import { PROPOSAL_KINDS } from '@/lib/core/model/proposal';
import { contract } from '../contract';
import { id, instant, nothing, words } from '../fields';

export const DEFAULT_MONTHLY_TOKENS = 1_000_000;
export const DEFAULT_TIMEOUT_SECONDS = 120;

export const modelUrl = z
  .url({ protocol: /^https?$/, error: 'must be an http or https address' })
  .max(2000)
  .refine((url) => !/[@?#]/.test(url), 'must hold no password or query: the key has a field of its own');

const settings = z.object({
  api: z
    .enum(MODEL_APIS)
    .default('openai')
    .describe('`openai` is any OpenAI-compatible Chat Completions endpoint.'),
  url: modelUrl.describe('The base address, such as `http://127.0.0.1:11434/v1`.'),
  model: words(200),
  jobs: z.array(z.enum(MODEL_JOBS)).max(MODEL_JOBS.length).describe('With none, only a test is ever sent.'),
  monthlyTokens: z.int().min(0).default(DEFAULT_MONTHLY_TOKENS),
  timeoutSeconds: z.int().min(1).max(300).default(DEFAULT_TIMEOUT_SECONDS),
});

const modelState = z.object({
  connection: settings
    .extend({
      // Loose, since a redaction may have blacked out part of it.
      url: z.string(),
      hasKey: z.boolean(),
      keyProblem: z.string().nullable().describe('Why the stored key cannot be read.'),
      version: z.int(),
    })
    .nullable(),
  tokensThisMonth: z.int(),
  lastCall: z.object({ createdAt: instant, failure: z.string().nullable() }).nullable(),
});
export type ModelState = z.output<typeof modelState>;

export const getModel = contract({
  name: 'model.get',
  description: "The team's model, its jobs and its use this month. The key is never given.",
  route: 'GET /settings/model',
  access: { role: 'observer', agent: true },
  input: nothing,
  output: modelState,
});

export const connectModel = contract({
  name: 'model.connect',
  description: "Connect the team's model, or change its settings.",
  route: 'PUT /settings/model',
  access: { role: 'owner' },
  secret: true,
  input: settings.extend({
    key: z
      .string()
      .trim()
      .max(4000)
      .regex(/^[!-~]*$/, 'must have no spaces or letters outside ASCII')
      .optional()
      .describe('Left out, the stored key stays. An empty one removes it.'),
    version: z.int().optional().describe('The version that was read, or 0 if there was no connection.'),
  }),
  output: modelState,
});

export const disconnectModel = contract({
  name: 'model.disconnect',
  description: 'Stop using a model, and delete its key. What it said stays on the record.',
  route: 'DELETE /settings/model',
  access: { role: 'owner' },
  input: nothing,
  output: nothing,
});

export const testModel = contract({
  name: 'model.test',
  description: 'Ask the model for the tier of an example task.',
  route: 'POST /settings/model/test',
  access: { role: 'owner' },
  input: nothing,
  output: z.object({ worked: z.boolean(), message: z.string() }),
});

export const previewModelRequest = contract({
  name: 'model.preview',
  description: 'What would be sent to a model, for a record or for an example. Nothing is sent.',
  route: 'GET /settings/model/preview',
  access: { role: 'observer' },
  input: z.object({
    kind: z.enum(PROPOSAL_KINDS),
    subjectId: id.optional().describe('A story, an answer, a conflict, a task or a plan, to fit `kind`.'),
  }),
  output: z.object({
    instructions: z.string(),
    input: z.string().nullable().describe('Null if nothing would be sent about this record.'),
    promptVersion: z.string(),
  }),
});
