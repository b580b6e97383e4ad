import { excerpt, listOf } from '../text';
import { clearanceOf, isCleared, type Clearance } from './clearance';
import { limitsOf } from './compromises';
import type { Conflict, ConflictOption, Position } from './conflict';
import { bindingConstraints } from './constraints';
import { agrees } from './meaning/compare';
import { readMeaning } from './meaning/read';
import { compareStated, effectivePositions } from './positions';
import { disputedCells } from './tables';

export interface WeighedOption extends ConflictOption, Clearance {
  label: string;
  /** Whose answer it is, and whose answer it satisfies. */
  holders: Position[];
  satisfied: Position[];
  isLimit: boolean;
}

const names = (positions: Position[]) => listOf(positions.map(({ author }) => author.name));

/** Those that can be chosen first, and amounts in rising order. */
export function inBallotOrder(options: WeighedOption[], { kind }: Conflict): WeighedOption[] {
  const amountOf = ({ statement }: WeighedOption) => {
    const [quantity] = kind === 'range' ? readMeaning(statement).quantities : [];
    if (!quantity) return Number.MAX_VALUE;
    const amount = quantity.least === -Infinity ? quantity.most : quantity.least;
    return Math.min(amount * (quantity.unit?.factor ?? 1), Number.MAX_VALUE);
  };
  return options.toSorted(
    (a, b) => Math.sign(a.ruledOutBy.length) - Math.sign(b.ruledOutBy.length) || amountOf(a) - amountOf(b),
  );
}

/** Each option with what speaks for and against it. */
export function weighOptions(conflict: Conflict): WeighedOption[] {
  const positions = effectivePositions(conflict);
  const limits = bindingConstraints(conflict).flatMap(({ position }) =>
    limitsOf(position, conflict.question),
  );
  return conflict.options.map((option) => {
    const comparisons = positions.map((position) => ({
      position,
      is: compareStated(option, position, conflict.question),
    }));
    const where = (test: (is: (typeof comparisons)[number]['is']) => boolean) =>
      comparisons.filter(({ is }) => test(is)).map(({ position }) => position);
    const holders = where((is) => is === 'same');
    const within = where((is) => is === 'compatible');
    const isLimit = limits.includes(option.statement);
    const pros = [
      ...holders.map(({ author, reason }) =>
        reason ? `${author.name}: ${excerpt(reason, 160)}` : `It is what ${author.name} asks for`,
      ),
      ...within.map(({ author, statement }) => `Meets ${author.name}'s "${excerpt(statement, 60)}"`),
      ...(option.origin === 'compromise' && !isLimit ? ['A customary value between the positions'] : []),
    ];
    const cons = where((is) => !agrees(is)).map(({ author, statement, table }) =>
      table ? `Differs from ${author.name}'s table` : `${author.name} asked for "${excerpt(statement, 60)}"`,
    );
    return {
      ...option,
      label: (option.table && disputedCells(option, conflict.options).join('; ')) || option.statement,
      pros: [...option.pros, ...pros],
      cons: [...option.cons, ...cons, ...(isLimit ? ['Leaves no margin on the constraint'] : [])],
      ...clearanceOf(conflict, option),
      holders,
      satisfied: [...holders, ...within],
      isLimit,
    };
  });
}

export function recommend(
  options: WeighedOption[],
  { positions }: Conflict,
): { optionId: string; reason: string } | null {
  const allowed = options.filter(isCleared);
  const reasoned = (option: WeighedOption) =>
    option.holders.filter(({ reason }) => reason).length + option.pros.length - option.cons.length;
  const [best, runnerUp] = allowed.toSorted(
    (a, b) => b.satisfied.length - a.satisfied.length || reasoned(b) - reasoned(a),
  );
  if (!best) return null;
  const because = (reason: string, { id }: WeighedOption = best) => ({ optionId: id, reason });

  if (!runnerUp)
    return because(
      options.length > 1
        ? 'It is the only option that is known to meet the hard constraints.'
        : 'It is the only option so far.',
    );
  if (best.holders.length > positions.length / 2)
    return because(`Most of those who answered want it: ${names(best.holders)}.`);
  const middle = allowed.findLast(({ origin, isLimit }) => origin === 'compromise' && !isLimit);
  if (middle) {
    const within = middle.satisfied.length > 0 ? ' and within the bounds' : '';
    return because(`It lies between the positions${within}, so nobody gives up everything.`, middle);
  }
  if (best.satisfied.length > runnerUp.satisfied.length)
    return because(`It satisfies the most answers: ${names(best.satisfied)}.`);
  if (reasoned(best) > reasoned(runnerUp))
    return because('Support is even, and it has the most reasons on record.');
  return because(
    'Support is even, so this is only the one that was proposed first. Weigh the reasons yourself.',
  );
}

/** A vote is a poor way to settle what a veto holder is party to, or what is hard to undo. */
export function isCritical({ topic, voters, positions }: Conflict): boolean {
  const vetoes = voters.filter(({ id, veto }) => veto && positions.some(({ author }) => author.id === id));
  return vetoes.length > 1 || topic === 'feasibility' || topic === 'budget';
}
