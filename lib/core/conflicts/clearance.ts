import type { Quantity } from '../language/quantities/quantities';
import { comparable, isExact, overlap } from '../language/quantities/ranges';
import type { Position, Stated, Voter } from './conflict';
import { bindingConstraints, boundsIn, type Vetoes } from './constraints';
import { agrees, compareAnswers, isDifferent } from './meaning/compare';
import { readMeaning } from './meaning/read';
import { compareStated, effectivePositions, withUndisputedRows } from './positions';
import { counterparts } from './tables';

/** How a choice stands with the veto holders. */
export interface Clearance {
  ruledOutBy: Voter[];
  /** It cannot be shown to meet their constraints, so it cannot win until they have cleared it. */
  awaits: Voter[];
  /** Those who said themselves that it may win. */
  clearedBy: Voter[];
}

type Verdict = 'meets' | 'breaks' | 'unknown';
type Choice = Stated & { id?: string };

export const isCleared = ({ ruledOutBy, awaits }: Clearance) => ruledOutBy.length + awaits.length === 0;

export function clearanceOf(conflict: Vetoes, choice: Choice): Clearance {
  const verdicts = conflict.voters
    .filter(({ veto }) => veto)
    .map((holder) => {
      const ruling = rulingOn(conflict, holder.id, choice);
      if (!ruling) return { holder, verdict: verdictOf(conflict, holder, choice) };
      return { holder, verdict: ruling.allowed ? 'cleared' : 'breaks' };
    });
  const holdersWith = (wanted: string) =>
    verdicts.filter(({ verdict }) => verdict === wanted).map(({ holder }) => holder);
  return {
    ruledOutBy: holdersWith('breaks'),
    awaits: holdersWith('unknown'),
    clearedBy: holdersWith('cleared'),
  };
}

export function rulingOn({ rulings, question }: Vetoes, personId: string, choice: Stated) {
  return rulings.findLast(
    ({ holderId, option }) => holderId === personId && compareStated(option, choice, question) === 'same',
  );
}

function verdictOf(conflict: Vetoes, holder: Voter, choice: Choice): Verdict {
  const { question, rulings, insistingIds } = conflict;
  const decided = withUndisputedRows(conflict, choice);
  const own = effectivePositions(conflict).find(({ author }) => author.id === holder.id);
  if (own && compareStated(own, decided, question) === 'same') return 'meets';

  const constraint = bindingConstraints(conflict).find((each) => each.holder.id === holder.id);
  const verdict = constraint
    ? check(constraint.position, decided, question, insistingIds.includes(holder.id))
    : 'meets';
  // What was ruled out must not come back in other words.
  const mayRepeatRefused = rulings.some(
    ({ holderId, allowed, option, optionCount }) =>
      holderId === holder.id &&
      !allowed &&
      Number(choice.id?.slice(1) ?? Infinity) > optionCount &&
      !isDifferent(compareStated(option, choice, question)),
  );
  return verdict === 'meets' && mayRepeatRefused ? 'unknown' : verdict;
}

/** Of a table only the bounds bind, unless its holder has made all of it a constraint. */
function check(constraint: Position, choice: Stated, question: string, bindsWhole: boolean): Verdict {
  const verdicts = counterparts(constraint, choice)
    .filter(({ place, first }) => !place || bindsWhole || boundsIn(first).length > 0)
    .map(({ place, first, second }) => checkText(first, second, place ? '' : question));
  const isOtherChoice = constraint.choiceId && choice.choiceId && constraint.choiceId !== choice.choiceId;
  if (verdicts.includes('breaks')) return 'breaks';
  return isOtherChoice || verdicts.includes('unknown') ? 'unknown' : 'meets';
}

function checkText(constraint: string, choice: string, question: string): Verdict {
  const comparison = compareAnswers(constraint, choice, question);
  if (comparison === 'same') return 'meets';
  const { quantities } = readMeaning(choice);
  const rivalsOf = (bound: Quantity) => quantities.filter((quantity) => comparable(bound, quantity));
  const bounds = boundsIn(constraint);
  const isOutside = (bound: Quantity) =>
    rivalsOf(bound).length > 0 && rivalsOf(bound).every((rival) => oversteps(rival, bound));
  // Saying no may well keep under a ceiling.
  const isCeiling = bounds.length > 0 && bounds.every(({ least }) => least <= 0);
  if (bounds.some(isOutside) || (comparison === 'contradictory' && !isCeiling)) return 'breaks';

  const keepsWithin = (amount: Quantity) => rivalsOf(amount).every((rival) => liesWithin(rival, amount));
  return agrees(comparison) && readMeaning(constraint).quantities.every(keepsWithin) ? 'meets' : 'unknown';
}

/** A looser bound overlaps a tighter one, but choosing it would allow what the tighter one forbids. */
function oversteps(quantity: Quantity, bound: Quantity): boolean {
  if (isExact(quantity)) return !overlap(bound, quantity);
  return [quantity.least, quantity.most]
    .filter(Number.isFinite)
    .some(
      (end) => !overlap({ ...bound, strict: false }, { ...quantity, least: end, most: end, strict: false }),
    );
}

function liesWithin(quantity: Quantity, bound: Quantity): boolean {
  const isOpenWhereBoundIsNot =
    !isExact(quantity) &&
    ((quantity.least === -Infinity && bound.least !== -Infinity) ||
      (quantity.most === Infinity && bound.most !== Infinity));
  return !isOpenWhereBoundIsNot && !oversteps(quantity, bound);
}
