import { TIERS, type Tier } from './tier';

/** One number for each tier, in the order of `TIERS`, in natural log units. */
export type Row = readonly number[];

/** A linear model. A task's scores are the sum of the rows for all that was seen in it. */
export interface Weights {
  /** Changes whenever the rows do. */
  id: string;
  /** By signal, for work that is only described. `base` is where every task starts. */
  planned: Record<string, Row>;
  /** By signal, for a change that has been made, whose paths and lines are known. */
  changed: Record<string, Row>;
  /** By signal, for a change whose lines have been read. */
  read: Record<string, Row>;
  /** By stem. */
  words: Record<string, Row>;
  /** By stem, in the subject of a change that has been made. People word those differently from requests. */
  subjectWords: Record<string, Row>;
}

export const STAGES = ['planned', 'changed', 'read'] as const;

export type Stage = (typeof STAGES)[number];

export const BASE = 'base';

/** The chances of a sample whose tier is known. */
export const certainly = (tier: Tier): Row => TIERS.map((each) => Number(each === tier));
