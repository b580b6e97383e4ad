import type { Stated } from './conflict';
import { boundsIn } from './constraints';
import { agrees, compareAnswers } from './meaning/compare';
import type { Quantity } from '../language/quantities/quantities';
import { comparable, endsAs, equal, formatAmount } from '../language/quantities/ranges';
import { readMeaning } from './meaning/read';
import { CUSTOMARY } from '../language/quantities/units';

const ROUND_NUMBERS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) =>
  (power === 1 ? [1, 2, 3, 4, 5, 8] : [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 7.5]).map((digit) =>
    Math.round(digit * power),
  ),
);

/** The limits that a constraint itself allows: "7 days" for "at least 7 days". */
export function limitsOf({ statement, table, choiceId }: Stated, question: string): string[] {
  const [bound, ...others] = table || choiceId ? [] : boundsIn(statement);
  if (!bound || others.length > 0) return [];
  // The nearest whole amount inside "more than 7 days" is 8.
  const step = bound.strict ? 1 : 0;
  return (
    [bound.least + step, bound.most - step]
      .filter((amount) => Number.isFinite(amount) && amount > 0)
      .map((amount) => formatAmount(amount, bound.unit, bound.per))
      // Where the bound is one detail of the answer, its figure alone would leave the rest out.
      .filter((limit) => agrees(compareAnswers(limit, statement, question)))
  );
}

/** A customary value between the choices, which is none of them. */
export function middleValue(choices: Stated[]): string | null {
  const amounts = disputedAmounts(choices.filter(({ table, choiceId }) => !table && !choiceId));
  const scale = amounts.find(({ unit, most }) => unit && most > 0) ?? amounts[0];
  if (!scale) return null;

  const taken = amounts.flatMap((amount) => endsAs(amount, scale)).filter(Number.isFinite);
  const [lowest, highest] = [Math.min(...taken), Math.max(...taken)];
  // People judge amounts by ratio, so the middle of 7 and 30 is 14. Zero has no ratio to anything.
  const smallest = Math.min(...taken.filter((amount) => amount > 0));
  const middle = smallest < highest ? Math.sqrt(smallest * highest) : highest / 2;

  const customary =
    CUSTOMARY[scale.unit?.measure ?? 'count'] ??
    ROUND_NUMBERS.map((amount) => ({ amount, unit: scale.unit }));
  const [nearest] = customary
    .map(({ amount, unit }) => ({ ...scale, least: amount, most: amount, unit }))
    .filter((candidate) => !amounts.some((amount) => equal(amount, candidate)))
    .map((candidate) => ({ candidate, value: endsAs(candidate, scale)[0] }))
    .filter(({ value }) => value > lowest && value < highest && !taken.includes(value))
    .sort((a, b) => Math.abs(Math.log(a.value / middle)) - Math.abs(Math.log(b.value / middle)));
  return nearest ? formatAmount(nearest.candidate.least, nearest.candidate.unit, scale.per) : null;
}

/** Only answers with one figure each have a middle: of "5 tries, then 15 minutes" it would be half an answer. */
function disputedAmounts(choices: Stated[]): Quantity[] {
  const figures = choices.map(({ statement }) => readMeaning(statement).quantities);
  const amounts = figures.flat();
  const alike = amounts.every((a) =>
    amounts.every(
      (b) => comparable(a, b) && (a.unit?.measure !== 'money' || !b.unit || a.unit.name === b.unit.name),
    ),
  );
  return alike && figures.every(({ length }) => length <= 1) ? amounts : [];
}
