import type { Writer } from '../history/messages';
import { rateOf, sizeNameOf, type Rate, type Size } from '../history/rates';
import { levelOf, type Likelihood } from '../history/risk';
import type { Tier } from '../tiers/tier';
import type { Instant } from '../time';

/** What the figures ask of a change that reached the default branch. */
export interface CountedChange {
  number: number;
  repository: string;
  landedAt: Instant;
  tier: Tier;
  risk: number;
  added: number;
  writer: Writer;
  withTests: boolean;
  reviewed: boolean;
  isFix: boolean;
  wasFixed: boolean;
  regressed: boolean;
  folders: string[];
}

/** `period` is the chosen one. `settled` changes were scanned, and the history goes on for 90 days after them. */
export type Window = 'period' | 'quarter' | 'year' | 'settled';

type Test = (change: CountedChange) => boolean;

interface ChangeFigure {
  label: string;
  window: Window;
  among?: Test;
  partLabel: string;
  counts: Test;
}

const addsCode: Test = ({ added }) => added > 0;
const isRisky: Test = (change) =>
  addsCode(change) && (change.tier === 'STRICT' || levelOf(change.risk) === 'high');

const merged = { label: 'Changes merged', window: 'period' } as const;
const risky = { label: 'Risky changes', window: 'period', among: isRisky } as const;
const fixed = { partLabel: 'With a follow-up fix', counts: (({ wasFixed }) => wasFixed) as Test };
const regressed = { partLabel: 'Reverted or regressed', counts: (({ regressed }) => regressed) as Test };

export const CHANGE_FIGURES = {
  risky: { ...merged, partLabel: 'STRICT or of high risk', counts: isRisky },
  byAgents: { ...merged, partLabel: 'By agents', counts: ({ writer }) => writer === 'agent' },
  fixed: { ...merged, ...fixed },
  regressed: { ...merged, ...regressed },
  untested: { ...risky, partLabel: 'Without tests', counts: ({ withTests }) => !withTests },
  unreviewed: { ...risky, partLabel: 'With no sign of review', counts: ({ reviewed }) => !reviewed },
  fixRate: { label: 'Changes that have had their 90 days', window: 'settled', among: addsCode, ...fixed },
  regressionRate: { label: 'Changes of 12 months', window: 'year', among: addsCode, ...regressed },
  folderFixes: {
    label: 'Changes of 90 days',
    window: 'quarter',
    partLabel: 'Fixes',
    counts: ({ isFix }) => isFix,
  },
} satisfies Record<string, ChangeFigure>;

export type ChangeFigureId = keyof typeof CHANGE_FIGURES;

export interface Narrowing {
  tier?: Tier;
  /** A folder's repository. Unlike the filter, it does not move the windows. */
  within?: string;
  writer?: Writer;
  size?: Size;
  risk?: Likelihood['level'];
  folder?: string;
}

export type ChangesBy = (window: Window) => CountedChange[];

/** The one definition of what a figure counts, for its number and for its list. */
export function changesBehind(figure: ChangeFigureId, changesIn: ChangesBy, narrowing: Narrowing = {}) {
  const { window, among, counts }: ChangeFigure = CHANGE_FIGURES[figure];
  const { tier, within, writer, size, risk, folder } = narrowing;
  const sample = changesIn(window).filter(
    (change) =>
      (!among || among(change)) &&
      (!tier || change.tier === tier) &&
      (within === undefined || change.repository === within) &&
      (!writer || change.writer === writer) &&
      (!size || sizeNameOf(change.added) === size) &&
      (!risk || levelOf(change.risk) === risk) &&
      (!folder || change.folders.includes(folder)),
  );
  return { sample, part: sample.filter(counts) };
}

/** A figure, with the query that lists its records. */
export function changeFigure(
  figure: ChangeFigureId,
  changesIn: ChangesBy,
  narrowing: Narrowing = {},
): Rate & { query: Narrowing & { figure: ChangeFigureId } } {
  const { sample, part } = changesBehind(figure, changesIn, narrowing);
  return { ...rateOf(part.length, sample.length), query: { figure, ...narrowing } };
}
