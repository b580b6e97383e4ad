import { matches, termsOf } from '../cues';
import type { StoryType } from '../types';
import {
  COMMANDS,
  DESIRES,
  LACKS,
  OPENINGS,
  PLAIN_FAULTS,
  REMARK_OF_FAULT,
  SIGNS,
  STUDIES,
} from '../vocabulary/story-types';
import { isBareName, userStory, type Clause } from './clause';
import type { Passage } from './passages';
import { request } from './request';
import { isCommand, isDescription, isDesire, isWish } from './mood';
import { isAside } from './stance';

/** One of the first passages, read as a request. */
type Opening = Passage & { clause: Clause | null };

/** Verbs that are hardly ever the subject of a report, as "Search" and "Export" are. */
const COMMANDING = 'show|send|notify|warn|prevent|retry|detect|handle|alert|remind|highlight|require|reject';

function hasReportSections(passages: readonly Passage[]): boolean {
  const has = (mark: string) => passages.some(({ terms }) => terms.has(mark));
  return (
    has('#reproduce') ||
    (!has('#wanted') && !has('#feature') && !has('#criteria') && (has('#expected') || has('#bug')))
  );
}

/** A wish is a feature unless the wish itself is to mend, study or restructure. */
function typeOfWish(passage: Passage): StoryType | null {
  const verb = userStory(passage.tokens)?.verb;
  if (!verb || !matches(passage.terms, ['want|need|like|can|wish|love|should|must|able'])) return null;
  const terms = termsOf(passage.tokens.slice(verb.from, verb.to + 3));
  if (matches(terms, ['refactor'])) return 'refactoring';
  if (matches(terms, ['investigate|evaluate|research & whether|which|options|how|why'])) return 'research';
  return matches(terms, ['improve|improved|faster|speed up|optimize']) ? 'enhancement' : 'feature';
}

function typeOfOpening({ tokens, clause }: Opening): StoryType | undefined {
  // "Research assistants can book…" opens with a noun.
  if (clause?.actor && clause.actor.from === 0) return undefined;
  const words = tokens.filter(({ isWord }) => isWord);
  if (/^(?:we|you)$/.test(words[1]?.lower ?? '') && words[0]?.lower === "can't") return 'feature';
  const lead = words.findIndex(
    ({ lower }) => !/^(?:please|we|i|need|want|to|should|must|can|you|let's)$/.test(lower),
  );
  const length = /^(?:up|out|into|debt)$/.test(words[lead + 1]?.lower ?? '') ? 2 : 1;
  const opening = termsOf(words.slice(lead, lead + length));
  return OPENINGS.find(([, cue]) => matches(opening, [cue]))?.[0];
}

const IDENTIFIER = /^[a-z]+_[a-z_]+$|^[A-Za-z][a-z]{2,}[A-Z][a-z]{3,}|\w\.(?:[jt]sx?|py|rb|go|java|cs)$/;

/** "Drop the legacy_users table" is work on the code; "Change the default order" on what people already have. */
function typeOfCommand({ tokens, clause }: Opening): StoryType | undefined {
  if (clause?.form !== 'order' || !clause.verb || clause.actor) return undefined;
  const verb = termsOf(tokens.slice(clause.verb.from, clause.verb.from + 1));
  const rest = termsOf(tokens, tokens.some(({ text }) => IDENTIFIER.test(text)) ? ['#identifier'] : []);
  return COMMANDS.find(([, verbs, cue]) => matches(verb, [verbs]) && matches(rest, [cue]))?.[0];
}

function isRemarkOfFault({ tokens, terms, clause }: Opening): boolean {
  return clause?.form === 'report' && !isBareName(tokens, clause) && matches(terms, REMARK_OF_FAULT);
}

/** "Show an error when it fails" and "Clerks need to count stock" ask for something; they report no fault. */
function asksForSomething({ tokens, terms, clause }: Opening): boolean {
  if (matches(terms, ['no way|a way|any way|make sure that|ensure that'])) return true;
  const isCommand =
    clause?.form === 'order' &&
    clause.verb?.from === 0 &&
    (/^(?:an?|the|every|each|all)$/.test(tokens[1]?.lower ?? '') ||
      matches(termsOf(tokens.slice(0, 1)), [COMMANDING]));
  const isScenario = /^an?$/.test(tokens[0]?.lower ?? '') && !matches(terms, ["not|cannot|can't|but|get"]);
  return (
    isCommand ||
    (clause?.form === 'story' && (isScenario || matches(terms, ['need to|want to|need a|be able'])))
  );
}

export function typeOf(passages: readonly Passage[]): StoryType {
  const prose = passages.filter(({ kind }) => kind !== 'code');
  const said = prose.filter(
    (passage) => !isAside(passage) && !matches(passage.terms, ['#section|#environment']),
  );
  const start = said.slice(0, 4).map((passage) => ({ ...passage, clause: request(passage.tokens) }));
  const opened = start[0] && typeOfOpening(start[0]);
  if (opened === 'research' || opened === 'refactoring') return opened;
  if (hasReportSections(prose)) return 'bug';
  const stated =
    opened ?? (start[0] && typeOfCommand(start[0])) ?? prose.slice(0, 40).map(typeOfWish).find(Boolean);
  if (stated) return stated;
  // What is asked for often follows a sentence or two on how things are.
  const asking = start
    .slice(1)
    .filter((passage) => isWish(passage) || isCommand(passage) || /^let's/i.test(passage.text));
  const later = asking
    .map((passage) => (matches(passage.terms, STUDIES) ? 'research' : typeOfCommand(passage)))
    .find(Boolean);
  if (later) return later;
  if (prose.some(({ terms }) => matches(terms, ['#criteria|shall']))) return 'feature';
  const asks =
    prose.some(({ terms }) => matches(terms, ['#wanted|#feature'])) ||
    start.slice(0, 2).some(asksForSomething);
  const desires =
    asks ||
    said.some(
      (passage) =>
        isDesire(passage) ||
        matches(passage.terms, DESIRES) ||
        (isCommand(passage) && !passage.terms.has('#numbered')),
    );
  const told = said.filter((passage) => !isWish(passage) && !matches(passage.terms, ['need to|needs to']));
  if (!asks && told.some(({ terms }) => matches(terms, PLAIN_FAULTS))) return 'bug';
  const possible = SIGNS.filter(([type]) => type !== 'bug' || !desires);
  const signed = possible.find(([, cues]) => start.some(({ terms }) => matches(terms, cues)))?.[0];
  if (signed || desires) return signed ?? 'feature';
  // Whoever only tells how things are reports a fault, unless it is a scenario or something is lacking.
  const [first] = start;
  const isScenario =
    first?.clause?.form === 'story' && !matches(first.terms, ['not|cannot|but|i|we|same|twice']);
  const describes =
    !isScenario && start.slice(0, 2).some(isDescription) && !(first && matches(first.terms, LACKS));
  const isFault = told.length === said.length || told.some(({ terms }) => matches(terms, REMARK_OF_FAULT));
  return (describes && isFault) || start.some(isRemarkOfFault) ? 'bug' : 'feature';
}
