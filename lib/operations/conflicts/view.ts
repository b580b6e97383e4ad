import { and, desc, eq, isNotNull, ne } from 'drizzle-orm';
import { conflictComments, conflicts, decisions, type StoredConflict } from '@/db/schema';
import { getConflict, listConflicts } from '@/lib/contracts/conflicts/conflicts';
import type { ConflictDetail, ConflictSummary } from '@/lib/contracts/conflicts/views';
import { inBallotOrder, isCritical, recommend, weighOptions } from '@/lib/core/conflicts/advice';
import { isVoting, mayMeanTheSame } from '@/lib/core/conflicts/commands';
import type { Conflict } from '@/lib/core/conflicts/conflict';
import { rulingOn } from '@/lib/core/conflicts/clearance';
import { listVetoes, mayInsist, mayUseVeto } from '@/lib/core/conflicts/veto';
import { authorOf, isPersonWithRole } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { findMember } from '@/lib/platform/members';
import { pageRecords } from '@/lib/platform/records';
import { operation } from '../operation';
import { findStoryRow } from '../stories';
import { precedentFinder } from './decisions';
import { deciderIds, findConflict } from './store';

export function permissionsOn(context: Context, conflict: Conflict): ConflictDetail['can'] {
  const { actor, now } = context;
  const { id, kind } = authorOf(actor);
  const inPerson = kind === 'person' || kind === 'guest';
  const takePart = inPerson && conflict.voters.some((voter) => voter.id === id);
  const decide =
    conflict.status === 'escalated' &&
    inPerson &&
    (deciderIds(context, conflict).includes(id) || isPersonWithRole(actor, 'maintainer'));
  return {
    takePart,
    vote: takePart && isVoting(conflict, now),
    comment: takePart || decide || isPersonWithRole(actor, 'contributor'),
    decide,
    propose: conflict.status !== 'decided' && (takePart || decide),
    veto: inPerson && mayUseVeto(conflict, id),
    insist: inPerson && mayInsist(conflict, id),
    overrule: conflict.status !== 'decided' && isPersonWithRole(actor, 'owner'),
    reopen: conflict.status === 'decided' && isPersonWithRole(actor, 'contributor'),
  };
}

function summarize(context: Context, conflict: StoredConflict): ConflictSummary {
  const viewerId = authorOf(context.actor).id;
  const ballotOf = (id: string) => conflict.ballots.find(({ voterId }) => voterId === id);
  const seesBallots = conflict.status !== 'open' || Boolean(ballotOf(viewerId));
  const weighed = weighOptions(conflict);
  const options = inBallotOrder(weighed, conflict).map((option) => {
    const votes = conflict.ballots.filter(({ optionId }) => optionId === option.id).length;
    const isEditable = option.addedBy?.id === viewerId && votes === 0;
    return {
      ...option,
      rulingReasons: conflict.voters.flatMap((holder) => {
        const reason = rulingOn(conflict, holder.id, option)?.reason;
        return reason ? [{ holder, reason }] : [];
      }),
      votes: seesBallots ? votes : null,
      draft: (isEditable && conflict.options.find(({ id }) => id === option.id)) || null,
      deferredStoryId: conflict.deferredStoryIds[option.id] ?? null,
    };
  });
  const voters = conflict.voters.map((voter) => {
    const ballot = ballotOf(voter.id);
    return {
      ...voter,
      hasVoted: Boolean(ballot),
      linkCopiedBy: ballot?.linkCopiedBy ?? null,
      ballot: (seesBallots && ballot) || null,
    };
  });
  return {
    ...conflict,
    options,
    voters,
    recommendation: conflict.decision ? null : recommend(weighed, conflict),
  };
}

export function viewConflict(context: Context, id: string): ConflictDetail {
  const { db, actor } = context;
  const conflict = findConflict(context, id);
  const viewerId = authorOf(actor).id;
  const mayJoinIds = conflict.decision ? [] : mayMeanTheSame(conflict, viewerId);
  // A guest sees nothing of other stories.
  const precedent =
    conflict.decision || actor.kind === 'guest'
      ? undefined
      : precedentFinder(context, conflict.storyId)(conflict.question);
  return {
    ...conflict,
    ...summarize(context, conflict),
    storyTitle: findStoryRow(context, conflict.storyId).title,
    positions: conflict.positions.map((position) => ({
      ...position,
      sameAs:
        conflict.positions.find(({ answerId }) => answerId === conflict.sameAs[position.answerId])?.author ??
        null,
      mayMeanTheSame: mayJoinIds.includes(position.answerId),
    })),
    constraints: listVetoes(conflict),
    comments: db
      .select()
      .from(conflictComments)
      .where(eq(conflictComments.conflictId, id))
      .orderBy(conflictComments.number)
      .all(),
    decisions: db
      .select()
      .from(decisions)
      .where(and(eq(decisions.storyId, conflict.storyId), eq(decisions.conflictId, id)))
      .orderBy(desc(decisions.number))
      .all(),
    precedents: precedent ? [precedent] : [],
    deciders: deciderIds(context, conflict).map((memberId) => findMember(context, memberId)),
    meetingAdvised: isCritical(conflict),
    viewerId,
    can: permissionsOn(context, conflict),
  };
}

export const readOperations = [
  operation(getConflict, (context, { id }) => viewConflict(context, id)),

  operation(listConflicts, (context, { storyId, status, escalated, ...paging }) => {
    const hasStatus =
      status === 'undecided' ? ne(conflicts.status, 'decided') : status && eq(conflicts.status, status);
    const page = pageRecords(
      context,
      conflicts,
      paging,
      storyId ? eq(conflicts.storyId, storyId) : undefined,
      escalated ? isNotNull(conflicts.escalation) : undefined,
      hasStatus,
    );
    return { ...page, items: page.items.map((conflict) => summarize(context, conflict)) };
  }),
];
