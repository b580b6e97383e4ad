import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { packageRoot } from '@/db/package-root';
import type { Prompt } from '@/lib/core/model/prompt';
import { maskSecrets } from '@/lib/core/secrets';

/** All that is sent, and the two hashes by which a reply is stored. */
export interface ModelRequest {
  name: string;
  instructions: string;
  input: string;
  schema: object;
  /** Changes with the prompt's words or its reply's schema. */
  promptVersion: string;
  inputHash: string;
}

const promptFile = (name: string) => readFileSync(join(packageRoot(), 'prompts', `${name}.md`), 'utf8');

const hashOf = (text: string) => createHash('sha256').update(text).digest('hex');

const masked = (_name: string, value: unknown) => (typeof value === 'string' ? maskSecrets(value) : value);

/** People's text goes as JSON in a message of its own, so nothing in it can pass for part of the prompt. */
export function buildRequest<Data>({ name, reply }: Prompt<Data>, data: Data): ModelRequest {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(reply);
  const instructions = `${promptFile(name)}\n${promptFile('data')}`;
  const input = JSON.stringify(data, masked, 1);
  const promptVersion = hashOf(instructions + JSON.stringify(schema)).slice(0, 8);
  return { name, instructions, input, schema, promptVersion, inputHash: hashOf(input) };
}

/** For a command, which has no separate places for the three parts. */
export function requestAsText({ instructions, schema, input }: ModelRequest): string {
  return `${instructions}\nYour reply must fit this JSON Schema:\n${JSON.stringify(schema)}\n\nThe input:\n${input}\n`;
}

/** For the budget, and for a service that does not say what it counted. */
export function estimateTokens(...texts: string[]): number {
  return Math.ceil(Buffer.byteLength(texts.join('')) / 4);
}
