import type { Conflict, Lifting, Position, Stated, Voter } from './conflict';
import { compareAnswers, isRefusal } from './meaning/compare';
import type { Quantity } from '../language/quantities/quantities';
import { comparable, isExact, overlap } from '../language/quantities/ranges';
import { readMeaning } from './meaning/read';
import { counterparts } from './positions';

/** A veto holder's bound or refusal. */
export interface Constraint {
  holder: Voter;
  position: Position;
  lifting: Lifting | null;
}

export function boundsIn(text: string): Quantity[] {
  return readMeaning(text).quantities.filter((quantity) => !isExact(quantity));
}

/** In a table only bounds count: an error message that says "not" refuses nothing. */
function constrains({ statement, table }: Stated): boolean {
  if (table) return table.rows.flat().some((cell) => boundsIn(cell).length > 0);
  return boundsIn(statement).length > 0 || isRefusal(statement);
}

export function constraintsOf({ positions, voters, liftings }: Conflict): Constraint[] {
  return positions.flatMap((position) => {
    const holder = voters.find(({ id, veto }) => veto && id === position.author.id);
    if (!holder || !constrains(position)) return [];
    return [
      { holder, position, lifting: liftings.find(({ answerId }) => answerId === position.answerId) ?? null },
    ];
  });
}

export function bindingConstraints(conflict: Conflict): Constraint[] {
  return constraintsOf(conflict).filter(({ lifting }) => !lifting);
}

/** The constraints that rule a choice out. */
export function brokenBy(choice: Stated, constraints: Constraint[], question: string): Constraint[] {
  return constraints.filter(({ position }) =>
    counterparts(position, choice).some(({ place, first, second }) =>
      breaks(first, second, place ? '' : question),
    ),
  );
}

function breaks(constraint: string, choice: string, question: string): boolean {
  const bounds = boundsIn(constraint);
  const { quantities } = readMeaning(choice);
  const outside = bounds.some((bound) => {
    const rivals = quantities.filter((quantity) => comparable(bound, quantity));
    return rivals.length > 0 && !rivals.some((quantity) => liesWithin(quantity, bound));
  });
  // Saying no keeps under any ceiling, but not above a floor.
  const forbids = isRefusal(constraint) || bounds.some(({ least }) => least > 0);
  return outside || (forbids && compareAnswers(constraint, choice, question) === 'contradictory');
}

/** A looser bound overlaps a tighter one, but choosing it would allow what the tighter one forbids. */
function liesWithin(quantity: Quantity, bound: Quantity): boolean {
  if (isExact(quantity)) return overlap(bound, quantity);
  const ends = [quantity.least, quantity.most].filter(Number.isFinite);
  return ends.every((end) =>
    overlap({ ...bound, strict: false }, { ...quantity, least: end, most: end, strict: false }),
  );
}
