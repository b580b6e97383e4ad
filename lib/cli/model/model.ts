import { join } from 'node:path';
import envPaths from 'env-paths';
import type { Prompt } from '@/lib/core/model/prompt';
import { readReply, type Outcome } from '@/lib/model/reply';
import { buildRequest, type ModelRequest } from '@/lib/model/request';
import { digest } from '@/lib/workspace/cache';
import { readState, writeState } from '@/lib/workspace/state';
import { notice } from '../output';
import { readSource, type Source } from './source';

/** A long file would otherwise wait out a dead model once for each line. */
const UNANSWERED_BEFORE_STOPPING = 3;

export interface Provenance {
  name: string;
  promptVersion: string;
  inputHash: string;
  /** 0 where a stored reply served. */
  tokens: number;
  failure: string | null;
}

/** The user's own model. It never throws, so a model that fails changes no exit code. */
export class Model {
  private readonly source: Source;
  private readonly folder: string;
  private readonly noticed = new Set<string>();
  private unanswered = 0;

  constructor(environment: NodeJS.ProcessEnv) {
    this.source = readSource(environment);
    // Outside the repository, where a change could plant its own replies.
    this.folder = join(environment.PLUMBLINE_CONFIG || envPaths('plumbline', { suffix: '' }).cache, 'model');
  }

  async ask<Data, Reply>(
    prompt: Prompt<Data, Reply>,
    data: Data,
  ): Promise<{ reply: Reply | null; by: Provenance }> {
    const request = buildRequest(prompt, data);
    const { promptVersion, inputHash } = request;
    const { name, place } = this.source;
    const file = join(this.folder, `${digest([place, name, promptVersion, inputHash])}.json`);
    const stored = prompt.reply.safeParse(readState<{ reply: unknown }>(file)?.reply);
    const outcome = stored.success ? { reply: stored.data, tokens: 0 } : await this.send(prompt, request);
    const by = { name, promptVersion, inputHash, tokens: outcome.tokens, failure: null };

    if ('failure' in outcome) {
      this.noticeOnce(`${outcome.failure} The result of the rules stands.`);
      return { reply: null, by: { ...by, failure: outcome.failure } };
    }
    try {
      if (!stored.success) writeState(file, { ...by, reply: outcome.reply });
    } catch {
      this.noticeOnce(
        `The model’s replies cannot be stored in ${this.folder}, so they will be asked for again.`,
      );
    }
    return { reply: outcome.reply, by };
  }

  private async send<Reply>(prompt: Prompt<unknown, Reply>, request: ModelRequest): Promise<Outcome<Reply>> {
    if (this.unanswered >= UNANSWERED_BEFORE_STOPPING)
      return {
        failure: `The model was not asked again after ${this.unanswered} failures in a row.`,
        tokens: 0,
      };
    const completion = await this.source.complete(request);
    this.unanswered = completion.tokens > 0 ? 0 : this.unanswered + 1;
    return readReply(prompt, completion);
  }

  private noticeOnce(text: string): void {
    if (!this.noticed.has(text)) notice(text);
    this.noticed.add(text);
  }
}
