import type { Author } from '../people';
import { listOf } from '../text';
import type { Instant } from '../time';
import type { Conflict, Decision, EscalationCause, Person, Stated, Voter } from './conflict';
import { METHOD_LABELS } from './labels';
import { agrees } from './meaning/compare';
import { compareStated, effectivePositions, statedOf, withUndisputedRows } from './positions';

export type Grounds = Pick<Decision, 'why' | 'method' | 'decidedBy'> & {
  /** A meeting says who agreed. Otherwise the ballots and the answers do. */
  agreedIds?: string[];
};

export function withDecision(
  conflict: Conflict,
  choice: Stated & { id?: string },
  { agreedIds, ...grounds }: Grounds,
  now: Instant,
): Conflict & { decision: Decision } {
  const positions = effectivePositions(conflict);
  const hasOwnOption = ({ statement }: Stated) =>
    choice.id !== undefined && conflict.options.some((option) => option.statement === statement);
  const sideOf = ({ id }: Voter): { agreed: boolean; reason: string | null } | null => {
    if (agreedIds ? agreedIds.includes(id) : grounds.decidedBy?.id === id)
      return { agreed: true, reason: null };
    const ballot =
      grounds.method === 'agreement' ? undefined : conflict.ballots.find(({ voterId }) => voterId === id);
    const position = positions.find(({ author }) => author.id === id);
    if (ballot)
      return ballot.optionId ? { agreed: ballot.optionId === choice.id, reason: ballot.reason } : null;
    const comparison = position && compareStated(position, choice, conflict.question);
    // Nobody goes on record for a side that they are not known to have taken.
    if (!comparison || (comparison === 'unsure' && !hasOwnOption(position))) return null;
    return { agreed: agrees(comparison), reason: position.reason };
  };
  const sides = conflict.voters.map((voter) => ({ id: voter.id, name: voter.name, side: sideOf(voter) }));
  const decision: Decision = {
    ...grounds,
    optionId: choice.id ?? null,
    ...statedOf(withUndisputedRows(conflict, choice)),
    agreed: sides.filter(({ side }) => side?.agreed).map(({ id, name }) => ({ id, name })),
    dissented: sides.flatMap(({ id, name, side }) =>
      side && !side.agreed ? [{ id, name, reason: side.reason }] : [],
    ),
    at: now,
  };
  return { ...conflict, status: 'decided', meeting: null, decision };
}

const LEFT_UNDECIDED = 'Left undecided.';

/** Ends a conflict with no answer chosen and nobody on either side. */
export function leaveUndecided(conflict: Conflict, why: string, by: Author | null, now: Instant) {
  const grounds = { method: 'dropped' as const, why, decidedBy: by };
  const ended = withDecision({ ...conflict, voters: [] }, { statement: LEFT_UNDECIDED }, grounds, now);
  return { ...ended, voters: conflict.voters };
}

/** Whether it settles its question. */
export function isBinding({ method, statement }: Decision): boolean {
  return method !== 'dropped' || statement !== LEFT_UNDECIDED;
}

export function escalate(conflict: Conflict, cause: EscalationCause, now: Instant): Conflict {
  const isTechnical =
    cause === 'split' || conflict.topic === 'architecture' || conflict.topic === 'feasibility';
  const to = isTechnical ? 'architect' : 'product_owner';
  return { ...conflict, status: 'escalated', meeting: null, escalation: { cause, to, at: now } };
}

/** "Vote; agreed by Ada and Ben; Cy dissented". */
export function describeMethod({
  method,
  decidedBy,
  agreed,
  dissented,
}: Pick<Decision, 'method' | 'decidedBy' | 'agreed' | 'dissented'>): string {
  const names = (people: Person[]) => listOf(people.map(({ name }) => name));
  const parts = [
    decidedBy ? `${METHOD_LABELS[method]}, by ${decidedBy.name}` : METHOD_LABELS[method],
    agreed.length > 0 && `agreed by ${names(agreed)}`,
    dissented.length > 0 && `${names(dissented)} dissented`,
  ];
  return parts.filter(Boolean).join('; ');
}
