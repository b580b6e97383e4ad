import { sumOf } from '../numbers';
import { percent, plural } from '../text';
import { FOLLOW_UP_DAYS, folderOf, isCode, NO_PAST, type FilePast } from './files';
import WEIGHTS from './risk-weights.json';

export interface RiskInput {
  /** Lines are left out where the work has not begun, or git could not read them. */
  files: readonly { path: string; added?: number; removed?: number }[];
  pastOf: (path: string) => FilePast | undefined;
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
const USUAL_LINES = { added: 10, removed: 3 };

export function factsOf({ files, pastOf }: RiskInput) {
  const code = files
    .filter(({ path }) => isCode(path))
    .map(({ path, added = USUAL_LINES.added, removed = USUAL_LINES.removed }) => ({
      path,
      added,
      removed,
      ...(pastOf(path) ?? NO_PAST),
    }));
  const most = (field: keyof FilePast) =>
    code.reduce((top, file) => (file[field] > top[field] ? file : top), { path: '', ...NO_PAST });
  return {
    added: sumOf(code, ({ added }) => added),
    removed: sumOf(code, ({ removed }) => removed),
    files: code.length,
    folders: new Set(code.map(({ path }) => folderOf(path))).size,
    mostFixed: most('fixes'),
    mostChanged: most('changes'),
    addedToFixed: sumOf(code, ({ added, fixes }) => (fixes > 0 ? added : 0)),
  };
}

export type RiskFacts = ReturnType<typeof factsOf>;

/** Each counts on a logarithmic scale: the step from 10 lines to 100 is like that from 100 to 1,000. */
export function featuresOf(facts: RiskFacts): Record<keyof typeof WEIGHTS, number> {
  return {
    base: 1,
    added: Math.log1p(facts.added),
    removed: Math.log1p(facts.removed),
    files: Math.log1p(facts.files),
    folders: Math.log1p(facts.folders),
    fixes: Math.log1p(facts.mostFixed.fixes),
    changes: Math.log1p(facts.mostChanged.changes),
    addedToFixed: Math.log1p(facts.addedToFixed),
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

function reasonsFor({ added, files, folders, mostFixed, mostChanged }: RiskFacts, isSized: boolean): string[] {
  if (added === 0) return ['It adds no code'];
  const lately = `in ${FOLLOW_UP_DAYS} days`;
  const spread = folders > 1 ? ` across ${plural(folders, 'folder')}` : '';
  return [
    mostFixed.fixes > 0 && `${mostFixed.path} needed ${plural(mostFixed.fixes, 'fix', 'fixes')} ${lately}`,
    isSized
      ? `It adds ${plural(added, 'line')} of code in ${plural(files, 'file')}${spread}`
      : `It touches ${plural(files, 'file')}${spread}; its size is not known, so a usual one is assumed`,
    mostChanged.changes >= 5 &&
      mostChanged.path !== mostFixed.path &&
      `${mostChanged.path} changed ${plural(mostChanged.changes, 'time')} ${lately}`,
  ].filter((reason) => reason !== false);
}

export function assessRisk(input: RiskInput): Likelihood {
  const facts = factsOf(input);
  const value = Math.round(chanceOf(facts) * 10_000) / 10_000;
  const isSized = input.files.every(({ added }) => added !== undefined);
  return { value, level: levelOf(value), reasons: reasonsFor(facts, isSized) };
}

/** "Risk of a follow-up fix: high (41%). src/a.ts needed 6 fixes in 90 days. It adds…" */
export function describeRisk({ value, level, reasons }: Likelihood): string {
  return `Risk of a follow-up fix: ${level} (${percent(value)}). ${reasons.join('. ')}.`;
}
