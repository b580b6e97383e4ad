import type { Conflict, Position } from './conflict';
import { addsTo, compareStated, effectivePositions } from './positions';

export const CHECK_VERDICTS = ['same', 'different'] as const;

/** The question to a later author, where the comparison is unsure: do you mean the same as this earlier answer? */
export interface AnswerCheck {
  personId: string;
  /** A check is about two wordings, so it holds when either is saved again. */
  statement: string;
  otherStatement: string;
  verdict: (typeof CHECK_VERDICTS)[number] | null;
}

export function pairOf({ personId, statement, otherStatement }: AnswerCheck, positions: Position[]) {
  const later = positions.find((each) => each.author.id === personId && each.statement === statement);
  const earlier = positions.find((each) => each !== later && each.statement === otherStatement);
  return later && earlier ? { later, earlier } : null;
}

/** The earlier wording stands for both, unless the later one only adds to it. */
export function keptOf({ later, earlier }: { later: Position; earlier: Position }): Position {
  return addsTo(later, earlier) ? later : earlier;
}

/** The answers that their authors have called the same as another, as a conflict holds them. */
export function sameAsFrom(checks: AnswerCheck[], positions: Position[]): Conflict['sameAs'] {
  const sameAs: Conflict['sameAs'] = {};
  const meant = (id: string): string => (sameAs[id] ? meant(sameAs[id]) : id);
  for (const check of checks) {
    const pair = check.verdict === 'same' && pairOf(check, positions);
    if (!pair) continue;
    const kept = keptOf(pair);
    const keptId = meant(kept.answerId);
    const givenUp =
      kept === pair.earlier
        ? [pair.later]
        : positions.filter(({ statement }) => statement === check.otherStatement);
    for (const { answerId } of givenUp) if (meant(answerId) !== keptId) sameAs[meant(answerId)] = keptId;
  }
  return sameAs;
}

/** For each author, the first earlier answer that theirs is not known to agree with. `positions` are oldest first. */
export function unsurePairs(conflict: Pick<Conflict, 'positions' | 'sameAs' | 'question'>) {
  const standing = effectivePositions(conflict).filter(({ answerId }) => !conflict.sameAs[answerId]);
  return standing.flatMap((later, index) => {
    const earlier = standing
      .slice(0, index)
      .find((each) => compareStated(each, later, conflict.question) === 'unsure');
    return earlier ? [{ later, earlier }] : [];
  });
}
