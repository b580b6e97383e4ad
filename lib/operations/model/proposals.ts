import { eq, inArray } from 'drizzle-orm';
import { jobs, modelProposals } from '@/db/schema';
import { askModelAgain, listProposals } from '@/lib/contracts/model/proposals';
import { PROPOSAL_KINDS } from '@/lib/core/model/proposal';
import { Problem } from '@/lib/core/problem';
import type { Context } from '@/lib/platform/context';
import { findRecord, inTeam } from '@/lib/platform/records';
import { operation } from '../operation';
import { askLater, connectionFor, jobKindOf, proposalsAbout } from './job';
import { USES } from './uses';

function isReading(context: Context, subjectId: string): boolean {
  const waiting = inTeam(
    context,
    jobs,
    inArray(jobs.kind, PROPOSAL_KINDS.map(jobKindOf)),
    eq(jobs.subjectId, subjectId),
  );
  return context.db.select().from(jobs).where(waiting).get() !== undefined;
}

export const proposalOperations = [
  operation(listProposals, (context, input) => {
    const about = input.about.toUpperCase();
    const all = proposalsAbout(context, about).reverse();
    const items = all.flatMap((proposal) => {
      const { kind, subjectId } = proposal;
      if (kind === 'test') return [];
      const isLatest = all.find((other) => other.subjectId === subjectId) === proposal;
      return { ...proposal, kind, current: USES[kind].isCurrent?.(context, proposal, isLatest) ?? isLatest };
    });
    return { items, nextCursor: null, reading: isReading(context, about) };
  }),

  operation(askModelAgain, (context, { id }) => {
    const { kind, subjectId, failure } = findRecord(context, modelProposals, id, 'proposal');
    if (kind === 'test' || !failure) throw new Problem('conflict', `${id} is not a job that failed.`);
    if (!connectionFor(context, USES[kind]))
      throw new Problem('conflict', 'The team’s model no longer has this job.');
    askLater(context, USES[kind], subjectId);
    return {};
  }),
];
