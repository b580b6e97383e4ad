import { keywordKey } from '../language/tokens';
import { toHundredths } from '../numbers';
import { fit } from '../regression';
import type { Weighing } from '../tiers/classify';
import { subjectMatcher, type Subject } from '../tiers/corrections';
import type { Correction } from '../tiers/rule-set';
import { TIERS, type Tier } from '../tiers/tier';
import type { ClassifierInput } from '../tiers/verdict';
import { certainly } from '../tiers/weights';
import { largestGroups } from './history';
import { MIN_SUPPORT } from './pattern';
import { termRarity, termsOf } from './terms';

/** Chosen with `bench/calibration.ts`. */
const SETTINGS = {
  /** How firmly a line is held to zero. Many weak lines carry over to new tasks better than a few strong ones. */
  penalty: 6,
  /** Ratings are mostly of ordinary work, and would otherwise talk the classifier out of STRICT. */
  strictEmphasis: 1.3,
  mostLines: 20,
  leastWeight: 0.1,
  rounds: 40,
};

/** A rated task, with its score before any correction. */
export interface Lesson {
  rightTier: Tier;
  scores: number[];
  /** The subjects that it has, by key. */
  subjects: Map<string, Subject>;
}

export const subjectKey = ({ on, name }: Subject) => `${on}:${on === 'word' ? keywordKey(name) : name}`;

export function toLesson(task: ClassifierInput, rightTier: Tier, { seen, score }: Weighing): Lesson {
  const terms = termsOf(task).filter((term) => term.kind !== 'phrase' && termRarity(term) !== 'filler');
  const subjects: Subject[] = [
    { on: 'all', name: '' },
    ...seen.evidence.map(({ signal }): Subject => ({ on: 'signal', name: signal.id })),
    ...terms
      .map(({ kind, text }): Subject => ({ on: kind === 'path' ? 'path' : 'word', name: text }))
      .filter((subject) => subjectMatcher(subject)(seen)),
  ];
  const keyed = subjects.map((subject) => [subjectKey(subject), subject] as const);
  return {
    rightTier,
    scores: TIERS.map((tier) => Math.log(score.chances[tier] + 1e-9)),
    subjects: new Map(keyed),
  };
}

interface Line extends Correction {
  key: string;
}

function refit(lines: Line[], lessons: readonly Lesson[]): Line[] {
  const features = lines.map((line) => ({
    line,
    only: TIERS.indexOf(line.tier),
    penalty: SETTINGS.penalty,
  }));
  const byKey = new Map(largestGroups(features, ({ line }) => line.key));
  const samples = lessons.map(({ rightTier, scores, subjects }) => ({
    targets: certainly(rightTier),
    emphasis: rightTier === 'STRICT' ? SETTINGS.strictEmphasis : 1,
    start: scores,
    values: [...subjects.keys()]
      .flatMap((key) => byKey.get(key) ?? [])
      .map((feature) => ({ feature, amount: 1 })),
  }));
  const rowOf = fit(features, samples, SETTINGS.rounds);
  return features.map((feature) => ({
    ...feature.line,
    weight: toHundredths(rowOf(feature)[feature.only] ?? 0),
  }));
}

/** The few lines that best explain where the ratings differ from the scores, the strongest first. */
export function fitCorrections(lessons: readonly Lesson[]): Correction[] {
  const held = largestGroups(
    lessons.flatMap(({ subjects }) => [...subjects]),
    ([key]) => key,
  );
  const candidates = held.flatMap(([key, holders]) => {
    const subject = holders[0]?.[1];
    return subject && holders.length >= MIN_SUPPORT
      ? TIERS.map((tier) => ({ ...subject, key, tier, weight: 0 }))
      : [];
  });
  const strongest = (lines: Line[]) =>
    lines
      .filter(({ weight }) => Math.abs(weight) >= SETTINGS.leastWeight)
      .sort((one, other) => Math.abs(other.weight) - Math.abs(one.weight))
      .slice(0, SETTINGS.mostLines);
  const chosen = strongest(refit(candidates, lessons));
  return strongest(refit(chosen, lessons)).map(({ on, name, tier, weight }) => ({
    on,
    name,
    tier,
    weight,
  }));
}
