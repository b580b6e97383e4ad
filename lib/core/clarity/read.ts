import { finish, type Steps } from '../steps';
import { complexityOf, type Counts } from './complexity';
import { matches, type Terms } from './cues';
import { chancesOfQuestions, surfacesOf, typeOf } from './fitted/predict';
import { outlineOf } from './fitted/signs';
import type { Playbook } from './playbook';
import { allPlaybooks } from './playbooks';
import { countsOf } from './reading/counts';
import { declaredTypes } from './reading/declared-type';
import { headlineOf, subjectOf, titleOf, type Headline } from './reading/headline';
import { isForeignText } from './reading/language';
import { mainSentence, partsOf, type MainSentence } from './reading/parts';
import { passagesInSteps, type Passage } from './reading/passages';
import { choosePlaybooks } from './reading/playbooks';
import { ruledOutIn } from './reading/ruled-out';
import { withStances, type ReadPassage } from './reading/stance';
import { statementsIn } from './reading/statements';
import { traitsOfRequest } from './reading/traits';
import { vagueUses, type VagueUse } from './reading/vague-terms';
import type { Reading, StoryType, Surface, TraitId } from './types';
import { CONSTRAINTS } from './vocabulary/constraints';
import { VAGUE_KINDS } from './vocabulary/vague';
import { fill, wordingOf, type Wording } from './wording';

/** A reading, with what the questions and the score are made from. */
export interface Analysis {
  reading: Reading;
  /** Without asides. */
  passages: ReadPassage[];
  /** The passages that say enough to settle a facet. */
  statements: ReadPassage[];
  main: MainSentence | null;
  /** The words of what is asked for, and marks for the story as a whole. */
  headline: Terms;
  playbooks: Playbook[];
  likelySurfaces: Surface[];
  /** By the id of a question, how likely it is to be worth asking. */
  chances: ReadonlyMap<string, number>;
  ruledOut: ReadonlySet<string>;
  wording: Wording;
  vague: VagueUse[];
  counts: Counts;
}

/** What a person has set, in place of what is read. */
export interface Corrections {
  type?: StoryType | null;
  surface?: Surface | null;
  playbookIds?: readonly string[] | null;
}

const UNREADABLE =
  'Nothing could be read from this text, because only English is understood. It gets the full form.';
const MOST_CONSTRAINTS = 20;
const TERSE_TOKENS = 12;
const BARE_FAULT = ["broken|not work|doesn't work|fail|wrong|bug|issue|problem|crash|error"];
const DETAIL = ['#number|#quote|#code|#route|#reproduce|#expected|when|if|after|instead|but|should'];

export function vagueWords({ term, place }: VagueUse): Record<string, string> {
  return { term: `“${term.toLowerCase()}”`, place: `“${place}”` };
}

/** A report that says that something is broken, and no more. */
function isThinReport(passages: readonly Passage[]): boolean {
  const isBare = passages.length < 4 && passages.some(({ terms }) => matches(terms, BARE_FAULT));
  return passages.length === 0 || (isBare && !passages.some(({ terms }) => matches(terms, DETAIL)));
}

/** A person who is no developer calls no library, and where the words leave doubt a playbook for screens settles it. */
function isForScreens(type: StoryType, headline: Headline, sure: Surface | null): boolean {
  if (sure === 'library') return headline.terms.has('#person');
  if (sure) return false;
  const playbooks = choosePlaybooks({ type, surface: 'screen' }, headline, []);
  return headline.terms.has('#person') || playbooks.some(({ surfaces }) => surfaces?.[0] === 'screen');
}

export function* analyseInSteps(
  text: string,
  team: readonly Playbook[] = [],
  corrections: Corrections = {},
): Steps<Analysis> {
  const all = yield* passagesInSteps(text);
  const readable = !isForeignText(all.flatMap(({ kind, tokens }) => (kind === 'code' ? [] : tokens)));
  const written = readable ? all.filter(({ terms }) => !matches(terms, ['#record|#unfilled'])) : [];
  const outline = outlineOf(written);
  const { type, chance: typeChance } = typeOf(
    outline,
    corrections.type ? [corrections.type] : declaredTypes(written),
  );
  const said = (yield* withStances(written, type)).filter(({ stance }) => stance !== 'aside');
  const isThin = type === 'bug' && isThinReport(said);
  const opening = said.find(
    ({ kind, stance, terms, tokens }) =>
      kind === 'sentence' &&
      stance === 'context' &&
      tokens.length > 4 &&
      !matches(terms, ['#environment|#reproduce|#numbered']),
  );
  const passages = said.map((passage) => {
    const mark = isThin ? '#thin' : passage === opening && '#opening';
    return mark ? { ...passage, terms: new Set([...passage.terms, mark]) } : passage;
  });
  const main = mainSentence(passages, type === 'bug');
  const headline = headlineOf(passages, main, type === 'bug');
  yield;

  const { likely, surface: likeliest } = surfacesOf(outline);
  const surface = corrections.surface ?? (isForScreens(type, headline, likeliest) ? 'screen' : likeliest);
  const playbooks = corrections.playbookIds
    ? allPlaybooks(team).filter(({ id }) => corrections.playbookIds?.includes(id))
    : choosePlaybooks({ type, surface }, headline, team);
  // No question is borrowed from a playbook that a person left out or the team replaced.
  const withheld = corrections.playbookIds ? allPlaybooks(team) : team;
  const implied: TraitId[] = playbooks.flatMap(({ traits }) => traits ?? []);
  if (headline.terms.has('#changes')) implied.push('state');
  const marks = [
    `#type:${type}`,
    ...(said.length === 1 || outline.length <= TERSE_TOKENS ? ['#terse'] : []),
    ...(playbooks.length > 0 ? ['#playbook'] : []),
    ...(readable ? [] : ['#unread']),
    ...(isThin ? ['#thin'] : []),
    ...(playbooks.some(({ rows }) => rows?.errors) ? ['#failures'] : []),
  ];

  const vague = passages.flatMap(vagueUses);
  yield;
  const counts = countsOf(passages, playbooks);
  yield;
  const title = titleOf(said.length > 0 ? said : all, type === 'bug' ? null : main);
  const reading: Reading = {
    title,
    type,
    surface,
    readable,
    note: readable ? null : UNREADABLE,
    parts: partsOf(main),
    constraints: passages
      .filter(
        ({ kind, stance, terms }) =>
          kind === 'sentence' && stance === 'wanted' && matches(terms, CONSTRAINTS),
      )
      .slice(0, MOST_CONSTRAINTS)
      .map(({ start, end }) => ({ start, end, text: text.slice(start, end) })),
    vagueTerms: vague.map((use) => ({
      term: text.slice(use.start, use.end),
      start: use.start,
      end: use.end,
      question: fill(VAGUE_KINDS[use.kind].topic.text, vagueWords(use)),
      questionId: `vague.${use.kind}`,
    })),
    traits: traitsOfRequest(passages, headline.terms, implied),
    playbooks: playbooks.map(({ id }) => id),
    complexity: complexityOf(counts),
  };
  return {
    reading,
    passages,
    statements: statementsIn(passages),
    main,
    headline: new Set([...headline.terms, ...marks]),
    playbooks,
    likelySurfaces: likely,
    chances: new Map(
      [...chancesOfQuestions(outline, type, surface)]
        .filter(([key]) => !withheld.some(({ id }) => key.startsWith(`${id}.`)))
        .map(([key, chance]) => [key, chance * typeChance]),
    ),
    ruledOut: type === 'bug' ? new Set() : ruledOutIn(passages),
    wording: wordingOf(main, playbooks, subjectOf(main, title)),
    vague,
    counts,
  };
}

export const analyse = (...input: Parameters<typeof analyseInSteps>) => finish(analyseInSteps(...input));

/** The first reading of a request. */
export function readStory(text: string, teamPlaybooks: readonly Playbook[] = []): Reading {
  return analyse(text, teamPlaybooks).reading;
}
