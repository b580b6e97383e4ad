import type { Span } from '../../language/phrases';
import type { Signal } from '../signals/signal';

/** A signal that was seen, and where. */
export interface Evidence {
  signal: Signal;
  spans?: Span[];
  paths?: readonly string[];
  /** How much of it there is, where that is not simply 1. */
  amount?: number;
}

export function saw(evidence: Evidence[], ...ids: string[]): boolean {
  return evidence.some(({ signal }) => ids.includes(signal.id));
}
