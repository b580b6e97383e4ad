import { excerpt, plural } from '../text';
import type { Instant } from '../time';
import { clearanceOf, isCleared } from './clearance';
import type { Conflict } from './conflict';
import { deadlinesFrom, type Timing } from './deadlines';
import { findOption, openOptions, refreshOptions } from './options';
import { escalate, leaveUndecided, withDecision } from './outcome';
import { combine, disagreement, effectivePositions } from './positions';
import { tally, yetToVote } from './tally';
import { withOwnClearing } from './veto';

/** Draws every consequence of a conflict's positions, vetoes, ballots and deadlines. Safe to repeat. */
export function settle(before: Conflict, now: Instant, timing: Timing): Conflict {
  if (before.status === 'decided') return before;
  const kind = before.openedBy ? before.kind : disagreement(effectivePositions(before), before.question);
  const agreed = kind ? null : endByAgreement(before, now);
  if (agreed) return agreed;

  const refreshed = refreshOptions(withoutVoidBallots({ ...before, kind: kind ?? before.kind }));
  if (openOptions(refreshed).length === 0) {
    return refreshed.escalation?.cause === 'constraints'
      ? refreshed
      : escalate(refreshed, 'constraints', now);
  }
  const conflict = resumeIfFreed(refreshed, now, timing);
  if (conflict.status === 'escalated' && conflict.escalation?.cause !== 'uncleared') return conflict;
  const voteIsOver = yetToVote(conflict).length === 0 || now >= conflict.closesAt;
  if (voteIsOver && !conflict.meeting) return closeVote(conflict, now);
  return now >= conflict.escalatesAt ? escalate(conflict, 'overdue', now) : conflict;
}

/** Null while a holder has yet to clear what the answers agree on. One answer alone is no agreement. */
function endByAgreement(conflict: Conflict, now: Instant): Conflict | null {
  const positions = effectivePositions(conflict);
  const standing = combine(positions);
  if (standing && !isCleared(clearanceOf(conflict, standing))) return null;
  if (!standing || positions.length < 2)
    return leaveUndecided(conflict, 'An answer was taken back, so none opposes another.', null, now);
  return withDecision(
    conflict,
    standing,
    { method: 'agreement', why: 'The answers came to agree.', decidedBy: null },
    now,
  );
}

/** A ballot lapses when its voter leaves, or when its option is ruled out. */
function withoutVoidBallots(conflict: Conflict): Conflict {
  const openIds = openOptions(conflict).map(({ id }) => id);
  const ballots = conflict.ballots.filter(
    ({ voterId, optionId }) =>
      conflict.voters.some(({ id }) => id === voterId) && (!optionId || openIds.includes(optionId)),
  );
  return { ...conflict, ballots };
}

/** What escalated because of a veto goes back to the voters, with new deadlines, once they have a choice to make. */
function resumeIfFreed(conflict: Conflict, now: Instant, timing: Timing): Conflict {
  const cause = conflict.escalation?.cause;
  if (cause !== 'constraints' && (cause !== 'uncleared' || tally(conflict).winnerId)) return conflict;
  return {
    ...conflict,
    ...deadlinesFrom(now, timing),
    openedAt: conflict.openedAt,
    status: 'open',
    escalation: null,
  };
}

function closeVote(before: Conflict, now: Instant): Conflict {
  const { winnerId, votes, counted, isSplit } = tally(before);
  if (!winnerId) return escalate(before, isSplit ? 'split' : 'too_few_ballots', now);
  const winner = findOption(before, winnerId);
  const ballots = before.ballots.filter(({ optionId }) => optionId === winnerId);
  const conflict = withOwnClearing(
    before,
    winner,
    ballots.map(({ voterId }) => voterId),
    now,
  );
  if (!isCleared(clearanceOf(conflict, winner))) {
    return before.escalation || now < before.closesAt ? before : escalate(before, 'uncleared', now);
  }
  const reasons = ballots.flatMap(({ reason }) => (reason ? [`"${excerpt(reason, 300)}"`] : []));
  const why = [`${votes} of ${plural(counted, 'voter')} chose it.`, ...reasons].join(' ');
  return withDecision(conflict, winner, { method: 'vote', why, decidedBy: null }, now);
}
