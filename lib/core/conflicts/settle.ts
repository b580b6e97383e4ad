import { excerpt, plural } from '../text';
import type { Instant } from '../time';
import type { Conflict } from './conflict';
import { allowedOptions, findOption, refreshOptions } from './options';
import { withDecision, escalate } from './outcome';
import { disagreement, effectivePositions, mostSpecific } from './positions';
import { tally, yetToVote } from './tally';

/** Draws every consequence of a conflict's positions, ballots and deadlines. Safe to repeat. */
export function settle(before: Conflict, now: Instant): Conflict {
  if (before.status === 'decided') return before;
  const positions = effectivePositions(before);
  const kind = before.openedBy ? before.kind : disagreement(positions, before.question);
  if (!kind) {
    const standing = mostSpecific(positions) ?? { statement: 'No answer stands.' };
    return withDecision(
      before,
      standing,
      { method: 'agreement', why: 'The answers came to agree.', decidedBy: null },
      now,
    );
  }

  const conflict = refreshOptions(withoutVoidBallots({ ...before, kind }));
  if (conflict.status === 'escalated') return conflict;
  if (allowedOptions(conflict).length === 0) return escalate(conflict, 'constraints', now);
  const voteIsOver = yetToVote(conflict).length === 0 || now >= conflict.closesAt;
  if (voteIsOver && !conflict.meeting) return closeVote(conflict, now);
  return now >= conflict.escalatesAt ? escalate(conflict, 'overdue', now) : conflict;
}

/** A ballot lapses when its voter leaves, or when a new constraint rules out its option. */
function withoutVoidBallots(conflict: Conflict): Conflict {
  const allowedIds = allowedOptions(conflict).map(({ id }) => id);
  const ballots = conflict.ballots.filter(
    ({ voterId, optionId }) =>
      conflict.voters.some(({ id }) => id === voterId) && (!optionId || allowedIds.includes(optionId)),
  );
  return { ...conflict, ballots };
}

function closeVote(conflict: Conflict, now: Instant): Conflict {
  const { winnerId, votes, counted, isSplit } = tally(conflict);
  if (!winnerId) return escalate(conflict, isSplit ? 'split' : 'too_few_ballots', now);
  const reasons = conflict.ballots.flatMap(({ optionId, reason }) =>
    optionId === winnerId && reason ? [`"${excerpt(reason, 300)}"`] : [],
  );
  const why = [`${votes} of ${plural(counted, 'voter')} chose it.`, ...reasons].join(' ');
  return withDecision(
    conflict,
    findOption(conflict, winnerId),
    { method: 'vote', why, decidedBy: null },
    now,
  );
}
