import { criticalPathMatcher } from './glob';
import { keywordKey } from '../language/tokens';
import type { Evidence } from './evidence/evidence';
import type { Observation } from './observe';
import type { Correction } from './rule-set';
import { SIGNALS } from './signals';

export type Subject = Pick<Correction, 'on' | 'name'>;

/** Tells whether a task has what a correction is about. */
export function subjectMatcher({ on, name }: Subject): (seen: Observation) => boolean {
  if (on === 'all') return () => true;
  if (on === 'signal') return ({ evidence }) => evidence.some(({ signal }) => signal.id === name);
  if (on === 'word') {
    const key = keywordKey(name);
    return ({ reading }) => reading.words.some(({ stem }) => stem === key);
  }
  const matches = criticalPathMatcher(name);
  return ({ files }) => files.some(({ path }) => matches(path));
}

function describeSubject({ on, name }: Subject): string {
  if (on === 'all') return 'Any task';
  if (on === 'signal') return `"${SIGNALS.find(({ id }) => id === name)?.says ?? name}"`;
  return on === 'word' ? `The word "${name}"` : `A change under ${name}`;
}

/** `The word "ledger" makes STRICT 3.3 times more likely`. */
export function describeCorrection({ tier, weight, ...subject }: Correction): string {
  const times = Number(Math.exp(Math.abs(weight)).toPrecision(2));
  const effect = `${times} times ${weight > 0 ? 'more' : 'less'} likely`;
  return subject.on === 'all'
    ? `${tier} is ${effect} for any task`
    : `${describeSubject(subject)} makes ${tier} ${effect}`;
}

/** Gives the corrections that apply to a task, as evidence. */
export function correctionReader(corrections: readonly Correction[] = []): (seen: Observation) => Evidence[] {
  const lines = corrections.map((line) => ({
    applies: subjectMatcher(line),
    signal: {
      id: `correction:${line.on}:${line.name}:${line.tier}`,
      says: `From the team's ratings: ${describeCorrection(line)}`,
      tier: line.tier,
      prior: line.weight,
    },
  }));
  return (seen) => lines.filter(({ applies }) => applies(seen)).map(({ signal }) => ({ signal }));
}
