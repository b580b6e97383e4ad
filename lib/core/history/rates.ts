import { wilsonInterval } from '../learning/statistics';
import { share } from '../numbers';

/** Lines of code added. Agents and people are compared within a size, since size decides most of the risk. */
export const SIZE_LABELS = { small: '1–20 lines', medium: '21–200 lines', large: 'Over 200 lines' };

export const SIZE_NAMES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZE_NAMES)[number];

export function sizeNameOf(added: number): Size {
  if (added <= 20) return 'small';
  return added <= 200 ? 'medium' : 'large';
}

/** A share with its 95% interval. */
export function rateOf(part: number, sample: number) {
  return { part, sample, value: share(part, sample), interval: wilsonInterval(part, sample) };
}

export type Rate = ReturnType<typeof rateOf>;

/** Which of two rates is higher, or null while their intervals overlap. */
export function higherOf<Name extends string>(one: [Name, Rate], other: [Name, Rate]): Name | null {
  const isAbove = ([, a]: [Name, Rate], [, b]: [Name, Rate]) =>
    a.interval && b.interval && a.interval.low > b.interval.high;
  if (isAbove(one, other)) return one[0];
  return isAbove(other, one) ? other[0] : null;
}
