import { chanceOf } from './statistics';
import { termRarity, wordsOf, type Term } from './terms';
import type { Rarity } from './vocabulary';

export interface Subject {
  terms: readonly Term[];
}

export interface Search<T extends Subject> {
  population: readonly T[];
  /** The part of the population that wants explaining, such as the tasks that were raised to STRICT. */
  cases: ReadonlySet<T>;
  minCases: number;
  /** The chance of finding any cause at all when the cases were picked at random. */
  falseAlarms: number;
  /** Compares with this many tasks at least, as if the missing ones had been left alone. */
  leastPopulation?: number;
  /** Narrows the tasks that have a term to those that count for it, or refuses the term with none. */
  admit?: (term: Term, holders: T[]) => T[];
}

export interface Cause<T> {
  term: Term;
  holders: T[];
  cases: T[];
}

interface Candidate<T> extends Cause<T> {
  rarity: Rarity;
  chance: number;
}

/** A team's own jargon is likelier to carry a risk than a word that every team uses. */
const PRIORS: Record<Rarity, number> = { rare: 10, uncommon: 3, common: 1, filler: 0 };

/** A handful of tasks is compared with this many, as if the missing ones had been left alone. */
export const SMALLEST_POPULATION = 20;

/** From this many cases, an unusual term that never misses is set aside while the others are tested. */
const CLEAR_CASES = 4;
const MOST_SET_ASIDE = 4;

/** A term with a greater chance than this is hardly more frequent among the cases than elsewhere. */
const HOPELESS = 0.3;

/** Admitting a term is costly, so it is asked only of those that miss the test by less than this factor. */
const ADMISSION_SLACK = 20;

function indexTerms<T extends Subject>(population: readonly T[]) {
  const index = new Map<string, { term: Term; holders: T[] }>();
  for (const subject of population) {
    for (const term of subject.terms) {
      const entry = index.get(term.key);
      if (!entry) index.set(term.key, { term, holders: [subject] });
      else {
        entry.holders.push(subject);
        if (term.text.length < entry.term.text.length) entry.term = term;
      }
    }
  }
  return index.values();
}

/** The part of the population that no cause has explained yet. */
class Rest<T extends Subject> {
  private readonly explained = new Set<T>();
  private explainedCases = 0;

  constructor(private readonly search: Search<T>) {}

  remove(subjects: readonly T[]): void {
    for (const subject of subjects.filter((other) => !this.explained.has(other))) {
      this.explained.add(subject);
      this.explainedCases += Number(this.search.cases.has(subject));
    }
  }

  /** The chance that these holders would include so many cases. `setAside` are cases with a cause of their own. */
  chanceOf(holders: readonly T[], setAside: readonly T[] = []): number {
    const { population, cases, minCases, leastPopulation = 0 } = this.search;
    const drawn = holders.filter((holder) => !this.explained.has(holder));
    const hits = drawn.filter((holder) => cases.has(holder)).length;
    if (hits < minCases) return 1;
    const aside = new Set(setAside.filter((subject) => !this.explained.has(subject))).size;
    return chanceOf({
      population:
        Math.max(population.length, SMALLEST_POPULATION, leastPopulation) - this.explained.size - aside,
      cases: cases.size - this.explainedCases - aside,
      drawn: drawn.length,
      hits,
    });
  }
}

const isFile = ({ kind, text }: Term) => Number(kind === 'path' && !text.endsWith('/**'));
const partsOf = ({ text }: Term) => text.split(/[ /]/).length;

/** The rarest term gets the first try at explaining. Of equals, a folder beats its file and the narrower wins. */
function byPromise<T>(one: Candidate<T>, other: Candidate<T>): number {
  return (
    PRIORS[other.rarity] - PRIORS[one.rarity] ||
    one.chance - other.chance ||
    isFile(one.term) - isFile(other.term) ||
    partsOf(other.term) - partsOf(one.term) ||
    (one.term.key < other.term.key ? -1 : 1)
  );
}

function findCandidates<T extends Subject>(search: Search<T>, all: Rest<T>) {
  const candidates: Candidate<T>[] = [];
  let totalPrior = 0;
  for (const { term, holders } of indexTerms(search.population)) {
    if (holders.length < search.minCases) continue;
    const rarity = termRarity(term);
    totalPrior += PRIORS[rarity];
    const chance = rarity === 'filler' ? 1 : all.chanceOf(holders);
    if (chance > HOPELESS) continue;
    candidates.push({
      term,
      holders,
      cases: holders.filter((holder) => search.cases.has(holder)),
      rarity,
      chance,
    });
  }
  return { candidates: candidates.sort(byPromise), totalPrior };
}

const isClear = <T>({ rarity, cases, holders }: Candidate<T>) =>
  rarity !== 'common' && cases.length >= CLEAR_CASES && cases.length === holders.length;

const overlap = <T>(one: Cause<T>, other: Cause<T>) => one.cases.some((task) => other.cases.includes(task));

const nameOf = (term: Term) =>
  wordsOf(term)
    .map((word) => word.stem)
    .join(' ');

/** Two terms that the evidence cannot tell apart, such as the word "ledger" and the folder of that name. */
function areTwins<T>(one: Candidate<T>, other: Candidate<T>): boolean {
  const sameTasks = one.chance === other.chance && one.cases.every((task) => other.cases.includes(task));
  if (!sameTasks || (one.term.kind === 'path' && other.term.kind === 'path')) return false;
  return nameOf(one.term) === nameOf(other.term) || (one.rarity === other.rarity && one.rarity !== 'common');
}

/**
 * The terms that the cases share more often than chance allows. Each is put to Fisher's exact test, with the
 * false alarms shared out among all terms by their priors (a weighted Bonferroni correction). A term that is
 * accepted takes its tasks away, so the words that merely stood beside it are left with nothing to explain.
 */
export function findCauses<T extends Subject>(search: Search<T>): Cause<T>[] {
  const { admit = (_term, holders) => holders } = search;
  const rest = new Rest(search);
  const { candidates, totalPrior } = findCandidates(search, rest);
  const clear = candidates.filter(isClear).slice(0, MOST_SET_ASIDE);
  const causes: Candidate<T>[] = [];

  for (const candidate of candidates) {
    const limit = (search.falseAlarms * PRIORS[candidate.rarity]) / totalPrior;
    const setAside = clear.filter((other) => !overlap(other, candidate)).flatMap(({ cases }) => cases);
    const isTwin =
      causes.some((cause) => areTwins(cause, candidate)) &&
      causes.every((cause) => areTwins(cause, candidate) || !overlap(cause, candidate));
    if (!isTwin && rest.chanceOf(candidate.holders, setAside) > limit * ADMISSION_SLACK) continue;

    const admitted = admit(candidate.term, candidate.holders);
    if (isTwin ? admitted.length === 0 : rest.chanceOf(admitted, setAside) > limit) continue;
    causes.push(candidate);
    rest.remove(admitted);
  }
  return causes.sort((one, other) => other.cases.length - one.cases.length);
}
