import { fingerprint } from '../../fingerprint';
import { fit, type Feature } from '../../regression';
import { isAside } from '../reading/aside';
import { asksByMood, doubtsIn } from '../reading/mood';
import { passagesOf, type Passage } from '../reading/passages';
import { topicsOf } from '../surfaces';
import { STORY_TYPES, SURFACES, type StoryType, type Surface } from '../types';
import { modelOf, type Model } from './model';
import { FITTED_STANCES, type FittedStance, type Weights } from './predict';
import { sentenceSigns } from './sentence-signs';
import { outlineOf, signsOfQuestions, signsOfSurface, signsOfType, type Signs } from './signs';

export type Example = {
  /** Each writer has a manner of its own, so a fair test leaves a whole one out. */
  writer: number;
  type: StoryType;
  surface: Surface;
  text: string;
  /** The ids of the questions that are worth asking of it. */
  useful?: string[];
  /** Of some others, those that fit it but are not worth asking. */
  dull?: string[];
  /** Where each sentence starts that asks for something, and each that leaves something open. */
  marks?: Record<'wanted' | 'open', number[]>;
};

type Labelled = { signs: Signs; targets: number[] };
type Restraint = Pick<Feature, 'penalty' | 'sparsity' | 'only'>;

const RESTRAINTS = {
  stance: { penalty: 0.3, sparsity: 0.15 },
  type: { penalty: 0.5, sparsity: 0.2 },
  surface: { penalty: 1, sparsity: 0.3 },
  question: { penalty: 1.5, sparsity: 0.8, only: 1 },
};
/** What every sample has must be free to learn how common each label is. */
const UNRESTRAINED = { penalty: 0.01, sparsity: 0 };
const FEWEST_SAMPLES = 3;
const ROUNDS = 60;
/** Counting a dull question for something keeps out those that are as often useful but otherwise wrong. */
const WORTH_OF_DULL = 0.2;

/** For each outcome, the weights by sign. */
function fitSigns(samples: Labelled[], restraint: Restraint): Map<string, number>[] {
  const counts = new Map<string, number>();
  for (const { signs } of samples)
    for (const { name } of signs) counts.set(name, (counts.get(name) ?? 0) + 1);
  const features = new Map(
    [...counts]
      .filter(([, seen]) => seen >= FEWEST_SAMPLES)
      .map(([sign]): [string, Feature] => [sign, { ...restraint, ...(sign === '#any' && UNRESTRAINED) }]),
  );
  const valuesOf = (signs: Signs) =>
    signs.flatMap(({ name, amount }) => {
      const feature = features.get(name);
      return feature ? [{ feature, amount }] : [];
    });
  const weightsOf = fit(
    [...features.values()],
    samples.map(({ signs, targets }) => ({ targets, values: valuesOf(signs) })),
    ROUNDS,
  );
  return (samples[0]?.targets ?? []).map(
    (_, outcome) => new Map([...features].map(([sign, feature]) => [sign, weightsOf(feature)[outcome] ?? 0])),
  );
}

function fitChoice(
  labels: readonly string[],
  samples: { signs: Signs; label: string }[],
  restraint: Restraint,
): Model {
  const targetsOf = (label: string) => labels.map((each) => Number(each === label));
  const rows = fitSigns(
    samples.map(({ signs, label }) => ({ signs, targets: targetsOf(label) })),
    restraint,
  );
  return modelOf(new Map(labels.map((label, index) => [label, rows[index] ?? new Map()])));
}

/** Each passage's stance by the marks. Null for a part of a marked sentence that the mark may not be meant for. */
export function markedStances(
  { text, marks }: Example,
  passages: readonly Passage[],
): (FittedStance | null)[] {
  const goesOn = (index: number) => {
    const [before, passage] = [passages[index - 1], passages[index]];
    return before && passage && !/[.!?\n]/.test(text.slice(before.end - 1, passage.start));
  };
  let stance: FittedStance = 'context';
  return passages.map((passage, index) => {
    if (!marks) return null;
    const isHere = (start: number) => start >= (passages[index - 1]?.end ?? 0) && start < passage.end;
    if (marks.open.some(isHere)) stance = 'open';
    else if (marks.wanted.some(isHere)) stance = 'wanted';
    else if (!goesOn(index)) stance = 'context';
    const isWhole = !goesOn(index) && !goesOn(index + 1);
    const isThePart =
      stance === 'open' ? doubtsIn(passage).length > 0 : asksByMood(passage) && !isAside(passage);
    return isWhole || stance === 'context' || isThePart ? stance : null;
  });
}

/** The same examples always give the same weights. */
export function train(examples: readonly Example[]): Weights {
  const read = examples
    .toSorted((a, b) => (fingerprint(a.text) < fingerprint(b.text) ? -1 : 1))
    .map((example) => {
      const passages = passagesOf(example.text);
      return { ...example, passages, outline: outlineOf(passages) };
    });
  const byStance = read.flatMap((example) => {
    const signsOf = sentenceSigns(example.passages, example.type);
    return markedStances(example, example.passages).flatMap((label, index) =>
      label ? [{ label, signs: signsOf(index) }] : [],
    );
  });
  const byQuestion = new Map<string, Labelled[]>();
  for (const { outline, type, surface, useful, dull } of read) {
    if (!useful) continue;
    const signs = signsOfQuestions(outline, type, surface);
    for (const { key } of topicsOf(type, surface).filter(({ topic }) => !topic.when)) {
      const samples = byQuestion.get(key) ?? [];
      const worth = useful.includes(key) ? 1 : WORTH_OF_DULL * Number(dull?.includes(key) ?? false);
      samples.push({ signs, targets: [1 - worth, worth] });
      byQuestion.set(key, samples);
    }
  }
  const byType = read.map(({ outline, type }) => ({ signs: signsOfType(outline), label: type }));
  const bySurface = read.map(({ outline, surface }) => ({ signs: signsOfSurface(outline), label: surface }));
  return {
    stance: fitChoice(FITTED_STANCES, byStance, RESTRAINTS.stance),
    type: fitChoice(STORY_TYPES, byType, RESTRAINTS.type),
    surface: fitChoice(SURFACES, bySurface, RESTRAINTS.surface),
    questions: modelOf(
      new Map(
        [...byQuestion].map(([key, samples]) => [
          key,
          fitSigns(samples, RESTRAINTS.question)[1] ?? new Map(),
        ]),
      ),
    ),
  };
}
