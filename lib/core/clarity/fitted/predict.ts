import { softmax } from '../../numbers';
import { topicsOf } from '../surfaces';
import { isChange, SURFACES, type StoryType, type Surface } from '../types';
import { scoresOf, type Model } from './model';
import { signsOfQuestions, signsOfSurface, signsOfType, type Outline, type Signs } from './signs';
import shipped from './weights.json' with { type: 'json' };

export const FITTED_STANCES = ['wanted', 'open', 'context'] as const;
export type FittedStance = (typeof FITTED_STANCES)[number];

/** A question's score is the log odds that it is worth asking, and its label is its id. */
export type Weights = Record<'stance' | 'type' | 'surface' | 'questions', Model>;

/** Under this chance the likeliest surface is wrong about as often as right. */
const SURE_OF_SURFACE = 0.5;

/** A question too many costs little, and an open point that is built on costs much. */
const SURE_OF_DOUBT = 0.3;
/** A missed wish is still in the request; a workaround that is demanded misleads. */
const SURE_OF_WISH = 0.55;

/** A wish that is taken for a fault is no longer demanded, so a text that neither describes nor complains needs more. */
const BUG_WITHOUT_COMPLAINT = 0.1;

function chancesOf<Label extends string>(labels: readonly Label[], model: Model, signs: Signs) {
  const scoreOf = scoresOf(model, signs);
  const chances = softmax(labels.map((label) => scoreOf(label) ?? 0));
  return (label: Label) => chances[labels.indexOf(label)] ?? 0;
}

/** What a sentence does, and the chance that it asks for something. */
export function stanceOf(signs: Signs, weights: Weights = shipped): { stance: FittedStance; wish: number } {
  const chance = chancesOf(FITTED_STANCES, weights.stance, signs);
  const wish = chance('wanted');
  if (chance('open') >= SURE_OF_DOUBT) return { stance: 'open', wish };
  return { stance: wish >= SURE_OF_WISH ? 'wanted' : 'context', wish };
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
  const scoreOf = scoresOf(weights.questions, signsOfQuestions(outline, type, surface));
  return new Map(
    topicsOf(type, surface).flatMap(({ key }) => {
      const score = scoreOf(key);
      return score === undefined ? [] : [[key, 1 / (1 + Math.exp(-score))]];
    }),
  );
}
