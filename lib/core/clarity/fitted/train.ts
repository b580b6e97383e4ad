import { fingerprint } from '../../fingerprint';
import { toHundredths } from '../../numbers';
import { passagesOf } from '../reading/passages';
import { topicsOf } from '../surfaces';
import { STORY_TYPES, SURFACES, type StoryType, type Surface } from '../types';
import type { Row, Weights } from './predict';
import { fit, type Sample } from './regression';
import { outlineOf, signsOfQuestions, signsOfSurface, signsOfType } from './signs';

export type Example = {
  /** Each writer has a manner of its own, so a fair test leaves a whole one out. */
  writer: string;
  type: StoryType;
  surface: Surface;
  text: string;
  /** The ids of the questions that are worth asking of it, best first. */
  useful: string[];
};

/** A weight of less effect is dropped, which halves the file. */
const LEAST_EFFECT = 0.3;
/** What a question is worth beside the best one: a second model called the best useful far more often. */
const LATER_CHOICE = 0.65;
const SIGNS_PER_QUESTION = 160;

/** A small weight matters only for a common sign. */
const effectOf = (weight: number, seen: number) => Math.abs(weight) * Math.sqrt(seen);

function fitChoice<Label extends string>(labels: readonly Label[], samples: Sample[], fewestSamples: number) {
  const fitted = fit(samples, { fewestSamples, firstStep: 0.08 });
  const rowFor = (label: number): Row =>
    Object.fromEntries(
      fitted
        .filter(({ weights, seen }) => effectOf(weights[label] ?? 0, seen) >= LEAST_EFFECT)
        .map(({ sign, weights }) => [sign, toHundredths(weights[label] ?? 0)]),
    );
  return Object.fromEntries(labels.map((label, index) => [label, rowFor(index)])) as Record<Label, Row>;
}

/** Fits twice: to all signs, and then to the few that mattered most. */
function fitYesOrNo(samples: Sample[]): Row {
  const fitTo = (these: Sample[]) =>
    fit(these, { fewestSamples: 3, firstStep: 0.01 }).map(({ weights: [no = 0, yes = 0], sign, seen }) => ({
      sign,
      seen,
      weight: yes - no,
    }));
  const telling = new Set(
    fitTo(samples)
      .toSorted((a, b) => effectOf(b.weight, b.seen) - effectOf(a.weight, a.seen))
      .slice(0, SIGNS_PER_QUESTION)
      .map(({ sign }) => sign),
  );
  const narrowed = samples.map(({ signs, targets }) => ({
    targets,
    signs: new Map([...signs].filter(([sign]) => telling.has(sign))),
  }));
  return Object.fromEntries(fitTo(narrowed).map(({ sign, weight }) => [sign, toHundredths(weight)]));
}

/** The same examples always give the same weights. */
export function train(examples: readonly Example[]): Weights {
  // The order of fingerprints mixes writers and labels as a shuffle would.
  const read = examples
    .toSorted((a, b) => (fingerprint(a.text) < fingerprint(b.text) ? -1 : 1))
    .map((example) => ({ ...example, outline: outlineOf(passagesOf(example.text)) }));
  const byQuestion = new Map<string, Sample[]>();
  for (const { outline, type, surface, useful } of read) {
    const signs = signsOfQuestions(outline, type, surface);
    for (const { key } of topicsOf(type, surface).filter(({ topic }) => !topic.when)) {
      const samples = byQuestion.get(key) ?? [];
      const worth = useful[0] === key ? 1 : LATER_CHOICE * Number(useful.includes(key));
      samples.push({ signs, targets: [1 - worth, worth] });
      byQuestion.set(key, samples);
    }
  }
  const byType = read.map(({ outline, type }) => ({
    signs: signsOfType(outline),
    targets: STORY_TYPES.map((each) => Number(each === type)),
  }));
  const bySurface = read.map(({ outline, surface }) => ({
    signs: signsOfSurface(outline),
    targets: SURFACES.map((each) => Number(each === surface)),
  }));
  return {
    type: fitChoice(STORY_TYPES, byType, 3),
    surface: fitChoice(SURFACES, bySurface, 2),
    questions: Object.fromEntries([...byQuestion].map(([key, samples]) => [key, fitYesOrNo(samples)])),
  };
}
