import type { DimensionId } from '../clarity/dimensions';
import { Problem } from '../problem';
import { excerpt, listOf } from '../text';
import { after, millisecondsBetween, type Instant } from '../time';
import {
  requireUndecided,
  type Act,
  type Ballot,
  type Conflict,
  type ConflictKind,
  type Topic,
} from './conflict';
import { clearanceOf } from './clearance';
import { deadlinesFrom, type Timing } from './deadlines';
import { findOption, requireNotRuledOut } from './options';
import { withDecision, type Grounds } from './outcome';
import { TECHNICAL } from './routing';
import { withOwnClearing } from './veto';

type Opening = Pick<Conflict, 'question' | 'dimension' | 'kind' | 'openedBy'> & { topic?: Topic };

/** One of the options, or something else in words. */
export interface Choice {
  optionId?: string;
  text?: string;
}

export function newConflict(opening: Opening, now: Instant, timing: Timing): Conflict {
  return {
    ...opening,
    ...deadlinesFrom(now, timing),
    topic: opening.topic ?? topicOf(opening.question, opening.dimension, opening.kind),
    status: 'open',
    voters: [],
    positions: [],
    sameAs: {},
    insistingIds: [],
    liftings: [],
    rulings: [],
    options: [],
    optionCount: 0,
    ballots: [],
    meeting: null,
    escalation: null,
    decision: null,
  };
}

function topicOf(question: string, dimension: DimensionId, kind: ConflictKind): Topic {
  if (kind === 'priority') return 'scope';
  if (/\b(?:budget|spend|afford)\b/i.test(question)) return 'budget';
  if (/\b(?:launch|ship|release) (?:date|by)\b|\btime box\b/i.test(question)) return 'time';
  const isTechnical = dimension === 'technical' || dimension === 'dependencies' || TECHNICAL.test(question);
  return isTechnical || (kind === 'approach' && dimension !== 'business_rules') ? 'architecture' : 'scope';
}

export function requireVoter({ voters }: Conflict, { by }: Act): void {
  if (voters.some(({ id }) => id === by.id)) return;
  throw new Problem(
    'forbidden',
    "Only the story's stakeholders and those who answered take part. Answer the question to join.",
  );
}

export function isVoting({ status, meeting, closesAt }: Conflict, now: Instant): boolean {
  return status === 'open' && !meeting && now < closesAt;
}

function requireVoting(conflict: Conflict, now: Instant): void {
  if (isVoting(conflict, now)) return;
  if (conflict.meeting)
    throw new Problem(
      'conflict',
      `The vote is paused for the meeting that ${conflict.meeting.calledBy.name} called.`,
    );
  throw new Problem('conflict', 'The vote has closed.');
}

export function castBallot(conflict: Conflict, cast: Omit<Ballot, 'voterId' | 'at'>, act: Act): Conflict {
  requireVoting(conflict, act.now);
  requireVoter(conflict, act);
  if (cast.optionId) requireNotRuledOut(conflict, findOption(conflict, cast.optionId));
  const others = conflict.ballots.filter(({ voterId }) => voterId !== act.by.id);
  return { ...conflict, ballots: [...others, { ...cast, voterId: act.by.id, at: act.now }] };
}

/** The answers that this person could say theirs means: any other, since only they know. */
export function mayMeanTheSame({ positions, sameAs }: Conflict, personId: string): string[] {
  const own = positions.find(({ author }) => author.id === personId);
  if (!own || sameAs[own.answerId]) return [];
  return positions
    .filter((other) => other.statement !== own.statement && !sameAs[other.answerId])
    .map(({ answerId }) => answerId);
}

export function markSame(conflict: Conflict, answerId: string, { by }: Act): Conflict {
  requireUndecided(conflict);
  const own = conflict.positions.find(({ author }) => author.id === by.id);
  if (!own) throw new Problem('forbidden', 'Only the author of an answer can say what it means.');
  if (!mayMeanTheSame(conflict, by.id).includes(answerId)) {
    throw new Problem(
      'invalid',
      'That answer has changed, or one of the two is already marked. Load the conflict again.',
    );
  }
  return { ...conflict, sameAs: { ...conflict.sameAs, [own.answerId]: answerId } };
}

export function callMeeting(conflict: Conflict, note: string | null, act: Act): Conflict {
  requireVoting(conflict, act.now);
  requireVoter(conflict, act);
  return { ...conflict, meeting: { calledBy: act.by, note, at: act.now } };
}

/** The vote goes on with the time that it had left. */
export function cancelMeeting(conflict: Conflict, act: Act): Conflict {
  const paused = millisecondsBetween(requireMeeting(conflict, act).at, act.now);
  const closesAt = after(conflict.closesAt, paused);
  return {
    ...conflict,
    meeting: null,
    closesAt: closesAt < conflict.escalatesAt ? closesAt : conflict.escalatesAt,
  };
}

export function recordMeeting(
  conflict: Conflict,
  outcome: Choice & { agreedIds: string[]; reason: string },
  act: Act,
): Conflict {
  requireMeeting(conflict, act);
  const agreedIds = [...new Set(outcome.agreedIds)];
  if (agreedIds.some((agreedId) => !conflict.voters.some(({ id }) => id === agreedId))) {
    throw new Problem('invalid', 'Only those who take part in the conflict can be named as having agreed.');
  }
  if (agreedIds.length < Math.min(2, conflict.voters.length))
    throw new Problem('invalid', 'Name at least two people who agreed.');
  return decideOn(conflict, outcome, { method: 'meeting', why: outcome.reason, agreedIds }, act);
}

function requireMeeting(conflict: Conflict, act: Act) {
  if (!conflict.meeting) throw new Problem('conflict', 'No meeting is pending.');
  requireVoter(conflict, act);
  return conflict.meeting;
}

export function decideEscalation(
  conflict: Conflict,
  choice: Choice & { reason: string },
  act: Act,
): Conflict {
  requireEscalated(conflict);
  return decideOn(conflict, choice, { method: 'escalation', why: choice.reason }, act);
}

export function dropRequirement(conflict: Conflict, reason: string, { by, now }: Act): Conflict {
  requireEscalated(conflict);
  const dropped = { statement: 'Does not apply: the requirement is dropped.' };
  return withDecision(conflict, dropped, { method: 'dropped', why: reason, decidedBy: by }, now);
}

function requireEscalated(conflict: Conflict): void {
  requireUndecided(conflict);
  if (conflict.status !== 'escalated')
    throw new Problem('conflict', 'The stakeholders are still voting, so it is theirs to decide.');
}

/** Someone records a decision. Naming a holder among those who agreed is not the holder's own word. */
function decideOn(
  before: Conflict,
  { optionId, text }: Choice,
  grounds: Omit<Grounds, 'decidedBy'>,
  act: Act,
): Conflict {
  if (!optionId && !text) throw new Problem('invalid', 'Choose an option, or say in words what was decided.');
  const choice = optionId ? findOption(before, optionId) : { statement: text ?? '' };
  requireNotRuledOut(before, choice);
  const conflict = withOwnClearing(before, choice, [act.by.id], act.now);
  const { awaits } = clearanceOf(conflict, choice);
  if (awaits.length > 0) {
    const who = listOf(awaits.map(({ name }) => name));
    const way = optionId ? '' : ' Propose it as an option, so that they are asked.';
    throw new Problem(
      'invalid',
      `"${excerpt(choice.statement)}" cannot be decided until ${who} has cleared it.${way}`,
    );
  }
  return withDecision(conflict, choice, { ...grounds, decidedBy: act.by }, act.now);
}

/** Starts a new vote on the same positions. */
export function reopen(
  conflict: Conflict,
  openedBy: Conflict['openedBy'],
  now: Instant,
  timing: Timing,
): Conflict {
  if (conflict.status !== 'decided')
    throw new Problem('conflict', 'Only a decided conflict can be reopened.');
  const fresh = { status: 'open' as const, ballots: [], escalation: null, decision: null };
  return { ...conflict, ...fresh, ...deadlinesFrom(now, timing), openedBy };
}
