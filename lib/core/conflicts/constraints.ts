import type { Quantity } from '../language/quantities/quantities';
import { isExact } from '../language/quantities/ranges';
import type { Conflict, Lifting, Position, Stated, Voter } from './conflict';
import { readMeaning } from './meaning/read';

/** A veto holder's answer that binds the others, or did until it was lifted. */
export interface Constraint {
  holder: Voter;
  position: Position;
  lifting: Lifting | null;
}

export type Vetoes = Pick<
  Conflict,
  'question' | 'voters' | 'positions' | 'sameAs' | 'insistingIds' | 'liftings' | 'rulings'
>;

const OBLIGATION = /\b(?:must|shall|(?:has|have|needs?) to|required?|mandatory|always)\b/i;

export function boundsIn(text: string): Quantity[] {
  return readMeaning(text).quantities.filter((quantity) => !isExact(quantity));
}

/** A bound, a refusal, an obligation or "for good". In a table only bounds count: an error message that says "not" refuses nothing. */
function readsAsConstraint({ statement, table }: Stated): boolean {
  if (table) return table.rows.flat().some((cell) => boundsIn(cell).length > 0);
  const { stance, terms, exclusive } = readMeaning(statement);
  const refuses =
    stance === 'no' || exclusive || [...terms.values()].includes(false) || terms.has('audience:nobody');
  return (
    refuses ||
    terms.has('removal:hard delete') ||
    boundsIn(statement).length > 0 ||
    OBLIGATION.test(statement)
  );
}

export function constraintsOf({ positions, voters, liftings, insistingIds }: Vetoes): Constraint[] {
  return positions.flatMap((position) => {
    const holder = voters.find(({ id, veto }) => veto && id === position.author.id);
    const lifting = liftings.findLast(({ answerId }) => answerId === position.answerId) ?? null;
    const isConstraint =
      holder && (lifting || insistingIds.includes(holder.id) || readsAsConstraint(position));
    return isConstraint ? [{ holder, position, lifting }] : [];
  });
}

export function bindingConstraints(conflict: Vetoes): Constraint[] {
  return constraintsOf(conflict).filter(({ lifting }) => !lifting);
}

/** The holders who stand in the way of something: by a constraint, or by having ruled an option out. */
export function bindingHolders(conflict: Vetoes): Voter[] {
  const ids = [
    ...bindingConstraints(conflict).map(({ holder }) => holder.id),
    ...conflict.rulings.filter(({ allowed }) => !allowed).map(({ holderId }) => holderId),
  ];
  return conflict.voters.filter(({ id, veto }) => veto && ids.includes(id));
}
