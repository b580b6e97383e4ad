import { sumOf } from '../numbers';
import { percent, plural } from '../text';
import type { Tier } from '../tiers/tier';
import { FOLLOW_UP_DAYS, folderOf, isCode } from './files';
import WEIGHTS from './risk-weights.json' with { type: 'json' };

export interface RiskInput {
  /** Lines are left out where the work has not begun, or git could not read them. */
  files: readonly { path: string; added?: number }[];
  /** How many fixes each file has had lately. */
  earlierFixes: ReadonlyMap<string, number>;
}

export const RISK_LEVELS = ['low', 'medium', 'high'] as const;

/** How likely a change is to need a follow-up fix. The tier says how bad a fault would be. */
export interface Likelihood {
  value: number;
  level: (typeof RISK_LEVELS)[number];
  reasons: string[];
}

export const HIGH_RISK = 0.35;
const MEDIUM_RISK = 0.15;

/** What a file usually gets, for a change whose size is not known. */
const USUAL_LINES = 10;

export const SIZE_SOURCES = ['counted', 'estimated', 'assumed'] as const;

/** Size, spread and past, of the code in a change. */
export interface RiskFacts {
  added: number;
  size: (typeof SIZE_SOURCES)[number];
  files: number;
  folders: number;
  mostFixed: { path: string; count: number };
}

export function factsOf({ files, earlierFixes }: RiskInput): RiskFacts {
  const code = files.filter(({ path }) => isCode(path));
  const fixes = code.map(({ path }) => ({ path, count: earlierFixes.get(path) ?? 0 }));
  return {
    added: sumOf(code, ({ added = USUAL_LINES }) => added),
    size: code.every(({ added }) => added !== undefined) ? 'counted' : 'assumed',
    files: code.length,
    folders: new Set(code.map(({ path }) => folderOf(path))).size,
    mostFixed: fixes.reduce((top, file) => (file.count > top.count ? file : top), { path: '', count: 0 }),
  };
}

/** Each counts on a logarithmic scale: the step from 10 lines to 100 is like that from 100 to 1,000. */
export function featuresOf(facts: RiskFacts): Record<keyof typeof WEIGHTS, number> {
  return {
    base: 1,
    added: Math.log1p(facts.added),
    folders: Math.log1p(facts.folders),
    fixes: Math.log1p(facts.mostFixed.count),
  };
}

export function chanceOf(facts: RiskFacts, weights = WEIGHTS): number {
  // A fix is traced by the lines that it rewrites, so a change that adds no code cannot have one.
  if (facts.added === 0) return 0;
  const terms = Object.entries(featuresOf(facts)) as [keyof typeof WEIGHTS, number][];
  return 1 / (1 + Math.exp(-sumOf(terms, ([name, value]) => weights[name] * value)));
}

export function levelOf(value: number): Likelihood['level'] {
  if (value >= HIGH_RISK) return 'high';
  return value >= MEDIUM_RISK ? 'medium' : 'low';
}

function reasonsFor({ added, size, files, folders, mostFixed }: RiskFacts): string[] {
  if (added === 0) return ['It adds no code'];
  const spread = folders > 1 ? ` across ${plural(folders, 'folder')}` : '';
  return [
    mostFixed.count > 0 &&
      `${mostFixed.path} needed ${plural(mostFixed.count, 'fix', 'fixes')} in ${FOLLOW_UP_DAYS} days`,
    size !== 'assumed'
      ? `It adds ${size === 'estimated' ? 'about ' : ''}${plural(added, 'line')} of code in ${plural(files, 'file')}${spread}`
      : `It touches ${plural(files, 'file')}${spread}; its size is not known, so a usual one is assumed`,
  ].filter((reason) => reason !== false);
}

export function assessRisk(facts: RiskFacts): Likelihood {
  const value = Math.round(chanceOf(facts) * 10_000) / 10_000;
  return { value, level: levelOf(value), reasons: reasonsFor(facts) };
}

/** A rough ratio of what a fault costs in each tier. */
const HARM: Record<Tier, number> = { STRICT: 3, STANDARD: 1, LIGHT: 0.5, EXEMPT: 0.5 };

/** Ranks changes by how likely a fault is times how bad it would be, and leaves out those that are low. */
export function worthALook<Change extends { tier: Tier; risk: number }>(
  changes: readonly Change[],
): Change[] {
  const weight = ({ tier, risk }: Change) => risk * HARM[tier];
  return changes
    .filter((change) => weight(change) >= MEDIUM_RISK)
    .sort((one, other) => weight(other) - weight(one));
}

/** "Risk of a follow-up fix: high (41%). src/a.ts needed 6 fixes in 90 days. It adds…" */
export function describeRisk({ value, level, reasons }: Likelihood): string {
  return `Risk of a follow-up fix: ${level} (${percent(value)}). ${reasons.join('. ')}.`;
}
