import type { AnswerKind } from '../clarity/types';
import type { Conflict, ConflictKind, Position, Stated } from './conflict';
import { agrees, compareAnswers, COMPARISONS, plainText, type Comparison } from './meaning/compare';
import { groupOf, readMeaning } from './meaning/read';
import { hasName } from './meaning/unread';
import { compareCounterparts, counterparts, mergeTables } from './tables';

export function statedOf({ statement, table, choiceId, note }: Stated): Stated {
  return { statement, table, choiceId, note };
}

export function compareStated(a: Stated, b: Stated, question: string): Comparison {
  // The question offered them as different choices, however alike they sound.
  const [own, other] = [a, b].map(({ table, choiceId }) => (table ? 'table' : choiceId));
  if (own && other && own !== other)
    return sharpest([compareAnswers(a.statement, b.statement, question), 'approach']);
  return sharpest(counterparts(a, b).map((texts) => compareCounterparts(texts, question)));
}

function sharpest(comparisons: Comparison[]): Comparison {
  return COMPARISONS.findLast((comparison) => comparisons.includes(comparison)) ?? 'same';
}

/** The sharpest comparison between any two of the positions. */
export function compareAll(positions: Stated[], question: string): Comparison {
  return sharpest(
    positions.flatMap((a, index) => positions.slice(index + 1).map((b) => compareStated(a, b, question))),
  );
}

/** The kind of conflict that the positions make, or null if they are known to agree. */
export function disagreement(positions: Stated[], question: string): ConflictKind | null {
  const comparison = compareAll(positions, question);
  if (agrees(comparison)) return null;
  return comparison === 'contradictory' || comparison === 'range' ? comparison : 'approach';
}

/** A shrug or a vague phrase takes no side. A bare "no" or a name does, though it may settle nothing by itself. */
export function takesSide(statement: string, kind: AnswerKind): boolean {
  if (kind === 'concrete' || kind === 'not_applicable') return true;
  if (kind === 'unknown') return false;
  const { stance, quantities, terms, exclusive } = readMeaning(statement);
  const namesChoice = [...terms].some(([term, affirmed]) => groupOf(term) || term === 'allow' || !affirmed);
  return stance !== null || quantities.length > 0 || exclusive || namesChoice || hasName(statement);
}

/** The positions, each replaced by the one that its author says it means. A table keeps the rows that only it has. */
export function effectivePositions({
  positions,
  sameAs,
}: Pick<Conflict, 'positions' | 'sameAs'>): Position[] {
  return positions.map((position) => {
    let meant = position;
    for (let steps = 0; steps < positions.length; steps++) {
      meant = positions.find(({ answerId }) => answerId === sameAs[meant.answerId]) ?? meant;
    }
    return meant === position ? position : { ...position, ...statedOf(mergeTables(meant, [position])) };
  });
}

/** A choice as it would be decided: a vote on one cell drops nobody's other rows. Veto holders' rows go first. */
export function withUndisputedRows<T extends Stated>(
  { positions, voters }: Pick<Conflict, 'positions' | 'voters'>,
  choice: T,
): T {
  const holdsVeto = ({ author }: Position) => Number(voters.some(({ id, veto }) => veto && id === author.id));
  return mergeTables(
    choice,
    positions.toSorted((a, b) => holdsVeto(b) - holdsVeto(a)),
  );
}

/** The one answer that stands for several that agree: the most specific, with what the others add to it. */
export function combine<T extends Stated>(answers: T[]): T | undefined {
  const [first, ...others] = answers.toSorted(bySpecificity);
  if (!first?.table) {
    // A floor and a ceiling: neither says all.
    const opposite = first && others.find((other) => openEnd(first) * openEnd(other) === -1);
    if (!opposite || first.choiceId || opposite.choiceId) return first;
    return { ...first, statement: `${first.statement}\n${opposite.statement}` };
  }
  return mergeTables(first, others, (cell, other) =>
    compareAnswers(cell, other) === 'compatible'
      ? (combine([{ statement: cell }, { statement: other }])?.statement ?? cell)
      : cell,
  );
}

/** 1 for a floor, -1 for a ceiling, else 0. */
function openEnd({ statement }: Stated): number {
  const [quantity] = readMeaning(statement).quantities;
  if (!quantity || quantity.least === quantity.most) return 0;
  return Number(quantity.most === Infinity) - Number(quantity.least === -Infinity);
}

/** A value before a bound, a tight bound before a loose one, and more words before fewer. */
function bySpecificity(a: Stated, b: Stated): number {
  const looseness = ({ statement, table }: Stated): [number, number] => {
    const [quantity] = table ? [] : readMeaning(statement).quantities;
    if (!quantity) return [4, 0];
    if (quantity.least === quantity.most) return [0, 0];
    const { least, most, unit } = quantity;
    const openEnds = [least, most].filter((end) => !Number.isFinite(end)).length;
    return [1 + openEnds, (Number.isFinite(most) ? most : -least) * (unit?.factor ?? 1)];
  };
  const [own, other] = [looseness(a), looseness(b)];
  return own[0] - other[0] || own[1] - other[1] || b.statement.length - a.statement.length;
}

/** Whether an answer repeats an earlier one word for word, and goes on. */
export function addsTo(later: Stated, earlier: Stated): boolean {
  const [text, start] = [plainText(later.statement), plainText(earlier.statement)];
  return text.startsWith(start) && /^[^\p{L}\d]/u.test(text.slice(start.length));
}

/** The conflict with people's latest answers. What was said about an answer holds for as long as it is restated. */
export function withPositions<C extends Conflict>(conflict: C, positions: Position[]): C {
  const changes = conflict.positions.flatMap((earlier) => {
    const later = positions.find(({ author }) => author.id === earlier.author.id);
    const isSame = later && compareStated(earlier, later, conflict.question) === 'same';
    return later?.answerId === earlier.answerId ? [] : [{ earlier, later, isSame }];
  });
  const changeOf = (answerId: string) => changes.find(({ earlier }) => earlier.answerId === answerId);
  const renamed = (answerId: string) => {
    const change = changeOf(answerId);
    return change?.later && change.isSame ? change.later.answerId : answerId;
  };
  const isCurrent = (id: string) => positions.some(({ answerId }) => answerId === id);
  const sameAs = Object.entries(conflict.sameAs).map((pair) => pair.map(renamed));

  const liftings = conflict.liftings.map((lifting) => {
    const { earlier, later, isSame } = changeOf(lifting.answerId) ?? {};
    return earlier && later && (isSame || addsTo(later, earlier))
      ? { ...lifting, answerId: later.answerId }
      : lifting;
  });
  // An option was cleared against the earlier answer. One that was ruled out stays out, unless it is now their own.
  const rulings = conflict.rulings.filter(({ holderId, allowed, option }) => {
    const [earlier, later] = [conflict.positions, positions].map((all) =>
      all.find(({ author }) => author.id === holderId),
    );
    if (earlier?.answerId === later?.answerId || (earlier && changeOf(earlier.answerId)?.isSame)) return true;
    return !allowed && !(later && compareStated(later, option, conflict.question) === 'same');
  });
  return {
    ...conflict,
    positions,
    liftings,
    rulings,
    sameAs: Object.fromEntries(sameAs.filter((pair) => pair.every(isCurrent))),
  };
}
