import { complexityOf, type Counts } from './complexity';
import { matches, type Terms } from './cues';
import type { Playbook } from './playbook';
import { choosePlaybooks } from './playbooks';
import { countsOf } from './reading/counts';
import { headlineOf, subjectOf, titleOf } from './reading/headline';
import { isForeignText } from './reading/language';
import { mainSentence, partsOf, type MainSentence } from './reading/parts';
import { passagesOf, type Passage } from './reading/passages';
import { statementsIn } from './reading/statements';
import { typeOf } from './reading/story-type';
import { traitsOfRequest } from './reading/traits';
import { vagueUses, type VagueUse } from './reading/vague-terms';
import type { Reading, StoryType, TraitId } from './types';
import { VAGUE_KINDS } from './vocabulary/vague';
import { CHANGING_VERBS } from './vocabulary/verbs';
import { fill, wordingOf, type Wording } from './wording';

/** A reading, with what the questions and the score are made from. */
export interface Analysis {
  reading: Reading;
  passages: Passage[];
  /** The passages that can settle a facet. */
  statements: Passage[];
  main: MainSentence | null;
  /** The words of what is asked for, without its reason. */
  headline: Terms;
  playbooks: Playbook[];
  wording: Wording;
  vague: VagueUse[];
  counts: Counts;
}

const UNREADABLE =
  'Nothing could be read from this text, because only English is understood. It gets the full form.';
const CONSTRAINTS = [
  'within|under|at most|at least|no more than|up to|maximum|max|minimum|exceed|limit|less than|capped & #number',
  'must not|shall not|never|only|without|unless|except|comply|gdpr|hipaa|wcag|pci',
];
const MOST_CONSTRAINTS = 20;

export function vagueWords({ term, place }: VagueUse): Record<string, string> {
  return { term: `“${term.toLowerCase()}”`, place: `“${place}”` };
}

export function analyse(
  text: string,
  teamPlaybooks: readonly Playbook[] = [],
  knownType?: StoryType,
): Analysis {
  const all = passagesOf(text);
  const readable = !isForeignText(all.flatMap(({ kind, tokens }) => (kind === 'code' ? [] : tokens)));
  const passages = readable ? all.filter(({ terms }) => !matches(terms, ['#record|#unfilled'])) : [];
  const type = knownType ?? typeOf(passages);
  const main = mainSentence(passages, type === 'bug');
  const { terms: headline, focus, verb } = headlineOf(passages, main);
  const playbooks = choosePlaybooks(type, { terms: headline, focus, verb }, teamPlaybooks);
  const implied: TraitId[] = playbooks.flatMap(({ traits }) => traits ?? []);
  if (verb && CHANGING_VERBS.has(verb)) implied.push('state');
  const vague = passages.flatMap(vagueUses);
  const counts = countsOf(passages, playbooks);
  const title = titleOf(all);
  const reading: Reading = {
    title,
    type,
    readable,
    note: readable ? null : UNREADABLE,
    parts: partsOf(main),
    constraints: passages
      .filter(({ kind, terms }) => kind === 'sentence' && matches(terms, CONSTRAINTS))
      .slice(0, MOST_CONSTRAINTS)
      .map(({ start, end }) => ({ start, end, text: text.slice(start, end) })),
    vagueTerms: vague.map((use) => ({
      term: text.slice(use.start, use.end),
      start: use.start,
      end: use.end,
      question: fill(VAGUE_KINDS[use.kind].topic.text, vagueWords(use)),
      questionId: `vague.${use.kind}`,
    })),
    traits: traitsOfRequest(passages, headline, implied),
    playbooks: playbooks.map(({ id }) => id),
    complexity: complexityOf(counts),
  };
  const subject = subjectOf(main, title);
  return {
    reading,
    passages,
    statements: statementsIn(passages),
    main,
    headline,
    playbooks,
    wording: wordingOf(main, playbooks, subject),
    vague,
    counts,
  };
}

/** The first reading of a request. */
export function readStory(text: string, teamPlaybooks: readonly Playbook[] = []): Reading {
  return analyse(text, teamPlaybooks).reading;
}
