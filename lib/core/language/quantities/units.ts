export type Measure = 'duration' | 'size' | 'percent' | 'money' | 'count';

export interface Unit {
  measure: Measure;
  /** In the singular, or for money the sign. */
  name: string;
  /** How many seconds, bytes or whole coins it holds. */
  factor: number;
}

const DAY = 86_400;

const SPELLINGS: [Measure, name: string, factor: number, spellings: string][] = [
  ['duration', 'millisecond', 0.001, 'ms msec millisecond'],
  ['duration', 'second', 1, 's sec second'],
  ['duration', 'minute', 60, 'm min minute'],
  ['duration', 'hour', 3600, 'h hr hour'],
  ['duration', 'day', DAY, 'd day night'],
  ['duration', 'working day', (7 / 5) * DAY, 'workday weekday'],
  ['duration', 'week', 7 * DAY, 'w wk week'],
  ['duration', 'fortnight', 14 * DAY, 'fortnight'],
  ['duration', 'month', 30 * DAY, 'mo mth month'],
  ['duration', 'quarter', 90 * DAY, 'quarter'],
  ['duration', 'year', 365 * DAY, 'y yr year annum'],
  ['duration', 'decade', 3650 * DAY, 'decade'],
  ['size', 'byte', 1, 'byte'],
  ['size', 'KB', 1024, 'kb kib kilobyte'],
  ['size', 'MB', 1024 ** 2, 'mb mib meg megabyte'],
  ['size', 'GB', 1024 ** 3, 'gb gib gig gigabyte'],
  ['size', 'TB', 1024 ** 4, 'tb tib terabyte'],
  ['percent', '%', 1, '% percent pct'],
  ['money', '$', 1, '$ usd dollar buck'],
  ['money', '€', 1, '€ eur euro'],
  ['money', '£', 1, '£ gbp pound quid'],
  ['money', '¥', 1, '¥ jpy yen'],
  ['money', '₹', 1, '₹ inr rupee'],
  ['money', 'CHF', 1, 'chf franc'],
  ['money', 'cent', 0.01, 'cent ¢ pence'],
];

const UNITS = new Map(
  SPELLINGS.flatMap(([measure, name, factor, spellings]) => {
    const unit: Unit = { measure, name, factor };
    return spellings.split(' ').map((spelling) => [spelling, unit] as const);
  }),
);

export const UNIT_WORDS = [...UNITS.keys()].filter((word) => word.length > 2);

export function unitNamed(word = ''): Unit | undefined {
  return (
    UNITS.get(word) ?? (word.length > 2 && word.endsWith('s') ? UNITS.get(word.slice(0, -1)) : undefined)
  );
}

/** Across units, 12 months are a year and 1,000 MB are a gigabyte. */
export const TOLERANCE: Record<Measure, number> = {
  duration: 0.015,
  size: 0.05,
  percent: 0,
  money: 0,
  count: 0,
};

const inUnit = (name: string, amounts: number[]) =>
  amounts.map((amount) => ({ amount, unit: UNITS.get(name) as Unit }));

/** The values that people settle on. Other measures use round numbers. */
export const CUSTOMARY: Partial<Record<Measure, { amount: number; unit: Unit }[]>> = {
  duration: [
    ...inUnit('ms', [50, 100, 200, 300, 500]),
    ...inUnit('second', [1, 2, 3, 5, 10, 15, 30]),
    ...inUnit('minute', [1, 2, 5, 10, 15, 20, 30, 45]),
    ...inUnit('hour', [1, 2, 4, 8, 12, 24, 48]),
    ...inUnit('day', [3, 5, 7, 10, 14, 21, 30, 45, 60, 90, 180]),
    ...inUnit('year', [1, 2, 3, 5, 7, 10]),
  ],
  size: ['kb', 'mb', 'gb', 'tb'].flatMap((name) =>
    inUnit(name, [1, 2, 5, 10, 15, 20, 25, 50, 100, 250, 500]),
  ),
  percent: inUnit(
    '%',
    [1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 75, 80, 85, 90, 95, 98, 99, 99.5, 99.9, 99.95],
  ),
};
