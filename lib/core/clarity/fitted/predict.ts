import { oncePer } from '../../memoize';
import { softmax } from '../../tiers/weights';
import { topicsOf } from '../surfaces';
import { isChange, SURFACES, type StoryType, type Surface } from '../types';
import { signsOfQuestions, signsOfSurface, signsOfType, type Outline, type Signs } from './signs';
import shipped from './weights.json' with { type: 'json' };

/** What each sign adds to the log odds of one label. */
export type Row = Record<string, number>;

export interface Weights {
  type: Record<StoryType, Row>;
  surface: Record<Surface, Row>;
  /** By the id of a question: that it is worth asking. */
  questions: Record<string, Row>;
}

/** Under this chance the likeliest surface is wrong about as often as right. */
const SURE_OF_SURFACE = 0.5;

/** A wish that is taken for a fault is no longer demanded, so a text that neither describes nor complains needs more. */
const BUG_WITHOUT_COMPLAINT = 0.1;

type Rows = Record<string, Row>;

/** For each sign its weights, so that it is looked up once and not once for each label. */
const indexOf = oncePer((rows: Rows) => {
  const labels = Object.keys(rows);
  const bySign = new Map<string, { label: number; weight: number }[]>();
  Object.values(rows).forEach((row, label) => {
    for (const [sign, weight] of Object.entries(row))
      (bySign.get(sign) ?? bySign.set(sign, []).get(sign))?.push({ label, weight });
  });
  return { labels, bySign };
});

/** The log odds of each label. */
function scoresOf(rows: Rows, signs: Signs): Map<string, number> {
  const index = indexOf(rows);
  const scores = new Float64Array(index.labels.length);
  for (const [sign, amount] of signs)
    for (const { label, weight } of index.bySign.get(sign) ?? []) scores[label]! += amount * weight;
  return new Map(index.labels.map((label, at) => [label, scores[at]!]));
}

function chancesOf<Label extends string>(labels: readonly Label[], rows: Record<Label, Row>, signs: Signs) {
  const scores = scoresOf(rows, signs);
  const chances = softmax(labels.map((label) => scores.get(label) ?? 0));
  return (label: Label) => chances[labels.indexOf(label)] ?? 0;
}

/** The likeliest of the possible types, and its chance. */
export function typeOf(outline: Outline, possible: readonly StoryType[], weights: Weights = shipped) {
  const chance = chancesOf(possible, weights.type, signsOfType(outline));
  // The two are asked the same questions, so doubt between them must not let a third win.
  const pooled = (type: StoryType) =>
    isChange(type) ? chance('feature') + chance('enhancement') : chance(type);
  const claim = (type: StoryType) =>
    pooled(type) * (type === 'bug' && !outline.complains ? BUG_WITHOUT_COMPLAINT : 1);
  const [type = 'feature'] = possible.toSorted((a, b) => claim(b) - claim(a) || chance(b) - chance(a));
  return { type, chance: pooled(type) };
}

/** All surfaces, likeliest first, and the first of them unless that is in doubt. */
export function surfacesOf(outline: Outline, weights: Weights = shipped) {
  const chance = chancesOf(SURFACES, weights.surface, signsOfSurface(outline));
  const likely = SURFACES.toSorted((a, b) => chance(b) - chance(a));
  const isSure = (surface: Surface) => outline.length > 0 && chance(surface) >= SURE_OF_SURFACE;
  return { likely, surface: likely.find(isSure) ?? null };
}

/** By the id of a question, how likely it is to be useful, if the type is right. */
export function chancesOfQuestions(
  outline: Outline,
  type: StoryType,
  surface: Surface | null,
  weights: Weights = shipped,
): Map<string, number> {
  const scores = scoresOf(weights.questions, signsOfQuestions(outline, type, surface));
  return new Map(
    topicsOf(type, surface).flatMap(({ key }) => {
      const score = scores.get(key);
      return score === undefined ? [] : [[key, 1 / (1 + Math.exp(-score))]];
    }),
  );
}
