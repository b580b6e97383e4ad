import type { Terms } from '../../language/phrases';
import type { Tier } from '../tier';
import type { Risk } from '../verdict';

/** Something that a rule can see in a task. Training sets its weight, but never turns it against its tier. */
export interface Signal {
  id: string;
  /** How a reason puts it. */
  says: string;
  tier: Tier;
  /** The weight that training starts from, and keeps where the examples say nothing. */
  prior: number;
  risk?: Risk;
}

/** A signal with a lower prior only hints at its risk. */
export const TELLING_PRIOR = 2.5;

/** Seen when a term from each of `needs` is in the text, close to the others. */
export interface TermSignal extends Signal {
  needs: [Terms] | [Terms, Terms];
}

type Row = [id: string, prior: number, says: string, ...needs: TermSignal['needs']];

export function termSignals(tier: Tier, risk: Risk | undefined, rows: Row[]): TermSignal[] {
  return rows.map(([id, prior, says, ...needs]) => ({ id, says, tier, prior, risk, needs }));
}
