import { eq } from 'drizzle-orm';
import { modelProposals, type ModelProposal } from '@/db/schema';
import { JOB_OF } from '@/lib/core/model/jobs';
import type { Prompt } from '@/lib/core/model/prompt';
import type { ProposalKind, Said, SaidOf } from '@/lib/core/model/proposal';
import { after } from '@/lib/core/time';
import type { Failure } from '@/lib/model/reply';
import { buildRequest } from '@/lib/model/request';
import type { Context, SlowJob } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';
import { schedule } from '@/lib/platform/scheduler';
import { RetryLater, slowJob } from '@/lib/platform/slow-jobs';
import { sendOnce, storeProposal, type Call } from './ask';
import { connectionOf } from './connection';

/** One use of the team's model on one kind of record. */
export interface ModelUse<Data = unknown, Reply = unknown> {
  kind: ProposalKind;
  prompt: Prompt<Data, Reply>;
  /** What to send about a record as it stands. Null if there is nothing to ask. */
  read(context: Context, subjectId: string): Data | null;
  /** Adds what the database does not hold. */
  fetchMore?(context: Context, subjectId: string, data: Data): Promise<Data>;
  /** Checks the reply and acts on it. Null if none of it can be used. */
  apply(context: Context, subjectId: string, given: { data: Data; reply: Reply; model: string }): Said | null;
  /** The record whose page shows it, if that is not the subject. */
  pageOf?(context: Context, subjectId: string): string;
  /** Whether a proposal still bears on its record. By default the latest one does. */
  isCurrent?(context: Context, proposal: ModelProposal, isLatest: boolean): boolean;
}

export const jobKindOf = (kind: ProposalKind) => `model.${kind}`;

export function connectionFor(context: Context, { kind }: ModelUse) {
  const connection = connectionOf(context);
  return connection?.jobs.includes(JOB_OF[kind]) ? connection : undefined;
}

/** Has the model read a record in the background, if the team gave it that job. Asking again moves the time. */
export function askLater(context: Context, use: ModelUse, subjectId: string, delayMs = 0): void {
  if (connectionFor(context, use))
    schedule(context, jobKindOf(use.kind), subjectId, after(context.now, delayMs));
}

export async function dataOf(context: Context, use: ModelUse, subjectId: string) {
  const data = use.read(context, subjectId);
  return data && use.fetchMore ? use.fetchMore(context, subjectId, data) : data;
}

/** Oldest first. */
export function proposalsAbout(context: Context, pageId: string): ModelProposal[] {
  return context.db
    .select()
    .from(modelProposals)
    .where(inTeam(context, modelProposals, eq(modelProposals.pageId, pageId)))
    .orderBy(modelProposals.number)
    .all();
}

export function isOfKind<Kind extends ProposalKind>(said: Said | null, kind: Kind): said is SaidOf<Kind> {
  return said?.kind === kind;
}

export function updateSaid({ db }: Context, { id }: ModelProposal, said: Said): void {
  db.update(modelProposals).set({ said }).where(eq(modelProposals.id, id)).run();
}

class ModelBusy extends RetryLater {
  constructor(
    readonly call: Call<unknown>,
    readonly outcome: Failure,
  ) {
    super(outcome.failure, outcome.retryAfterMs);
  }
}

export function storedJob(use: ModelUse): SlowJob {
  const { kind, prompt } = use;
  const about = (context: Context, subjectId: string, said: Said | null) => ({
    kind,
    subjectId,
    pageId: use.pageOf?.(context, subjectId) ?? subjectId,
    said,
  });

  return slowJob({
    attempts: 3,

    async work(context, subjectId, stop) {
      const connection = connectionFor(context, use);
      const data = connection && (await dataOf(context, use, subjectId));
      if (!connection || !data) return null;
      const call = { connection, prompt, request: buildRequest(prompt, data) };
      const outcome = await sendOnce(context, call, stop);
      if ('failure' in outcome && outcome.retryAfterMs !== undefined) throw new ModelBusy(call, outcome);
      return { call, data, outcome };
    },

    apply(context, subjectId, result) {
      if (!result) return;
      const { call, data, outcome } = result;
      // An owner may have turned the job off meanwhile. The tokens still count.
      const isUsable = 'reply' in outcome && connectionFor(context, use);
      const said = isUsable
        ? use.apply(context, subjectId, { data, reply: outcome.reply, model: call.connection.model })
        : null;
      storeProposal(context, call, outcome, about(context, subjectId, said));
    },

    giveUp(context, subjectId, error) {
      if (error instanceof ModelBusy)
        storeProposal(context, error.call, error.outcome, about(context, subjectId, null));
    },
  });
}
