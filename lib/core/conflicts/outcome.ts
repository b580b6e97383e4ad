import { listOf } from '../text';
import type { Instant } from '../time';
import type { Conflict, Decision, EscalationCause, Person, Stated, Voter } from './conflict';
import { METHOD_LABELS } from './labels';
import { agrees } from './meaning/compare';
import { compareStated, effectivePositions } from './positions';

type Ruling = Pick<Decision, 'why' | 'method' | 'decidedBy'> & {
  /** A meeting says who agreed. Otherwise the ballots and the answers do. */
  agreedIds?: string[];
};

export function withDecision(
  conflict: Conflict,
  choice: Stated & { id?: string },
  { agreedIds, ...ruling }: Ruling,
  now: Instant,
): Conflict & { decision: Decision } {
  const positions = effectivePositions(conflict);
  const sideOf = ({ id }: Voter): { agreed: boolean; reason: string | null } | null => {
    if (agreedIds ? agreedIds.includes(id) : ruling.decidedBy?.id === id)
      return { agreed: true, reason: null };
    const ballot =
      ruling.method === 'agreement' ? undefined : conflict.ballots.find(({ voterId }) => voterId === id);
    const position = positions.find(({ author }) => author.id === id);
    if (ballot)
      return ballot.optionId ? { agreed: ballot.optionId === choice.id, reason: ballot.reason } : null;
    return position
      ? { agreed: agrees(compareStated(position, choice, conflict.question)), reason: position.reason }
      : null;
  };
  const sides = conflict.voters.map((voter) => ({ id: voter.id, name: voter.name, side: sideOf(voter) }));
  const decision: Decision = {
    ...ruling,
    optionId: choice.id ?? null,
    statement: choice.statement,
    table: choice.table,
    choiceId: choice.choiceId,
    agreed: sides.filter(({ side }) => side?.agreed).map(({ id, name }) => ({ id, name })),
    dissented: sides.flatMap(({ id, name, side }) =>
      side && !side.agreed ? [{ id, name, reason: side.reason }] : [],
    ),
    at: now,
  };
  return { ...conflict, status: 'decided', meeting: null, decision };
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
