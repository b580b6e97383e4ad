import { sumOf, toHundredths } from '../numbers';
import { matches, type Cue } from './cues';
import { DIMENSIONS, type DimensionId } from './dimensions';
import type { Analysis } from './read';
import type { Passage } from './reading/passages';
import type { Facet, Source } from './types';

export interface FacetPlan {
  id: string;
  dimension: DimensionId;
  label: string;
  cues: Cue[];
  /** Set for a facet that stands for a vague term, which only an answer settles. */
  heldBy?: Facet['heldBy'];
  background?: boolean;
}

/** How far something settles a facet, and by what. */
export interface Evidence {
  credit: number;
  sources: Source[];
  heldBy: Facet['heldBy'];
}

const NO_EVIDENCE: Evidence = { credit: 0, sources: [], heldBy: null };
export const PARTIAL_CREDIT = 0.3;
const MOST_QUOTES = 8;
/** A description of this many words earns half of the partial credit. */
const HALF_DESCRIBED = 20;
/** A sentence stuffed with the right words is still one sentence. */
const MOST_FACETS_PER_SENTENCE = 5;
const AVAILABLE = [
  'exist|available|already|done|live|in place|shipped|released|merged|deployed|complete|no dependencies|none & !not|must exist|yet',
];

function quote({ start, end }: Passage, text: string): Source {
  return { kind: 'passage', start, end, text: text.slice(start, end) };
}

/** Finds what the request itself says on a facet. Only what it asks for can settle a requirement. */
export function evidenceInRequest(text: string, analysis: Analysis): (facet: FacetPlan) => Evidence {
  const { main, vague, statements, reading } = analysis;
  const hedged = new Set(
    vague
      .filter(({ kind, isInGoal }) => kind !== 'obligation' && kind !== 'amount' && !isInGoal)
      .map(({ passage }) => passage.start),
  );
  const uses = new Map<Passage, number>();
  const wanted = statements.filter(({ stance }) => stance === 'wanted');
  const told = statements.filter(({ stance }) => stance === 'wanted' || stance === 'context');
  const isWishHedged = ({ start, terms }: Passage) =>
    hedged.has(start) && terms.has('#wish') && reading.type !== 'bug';

  function evidenceFor({ id, dimension, cues, heldBy, background }: FacetPlan): Evidence {
    if (heldBy) return { ...NO_EVIDENCE, heldBy };
    if (id === 'actor.role' && main?.clause.actor)
      return { credit: 1, sources: [quote(main.passage, text)], heldBy: null };
    const takesContext = background || (reading.type === 'research' && dimension !== 'dependencies');
    const found = (takesContext ? told : wanted).filter(
      ({ kind, terms }) =>
        matches(terms, cues) &&
        (kind !== 'code' || background || cues.some((cue) => cue.startsWith('#code'))),
    );
    const firm = found.filter((passage) => !isWishHedged(passage));
    // An environment or a technology is worth too little to ration, and annoying to be asked for twice.
    const canUse = (passage: Passage) =>
      dimension === 'technical' ||
      passage.kind === 'row' ||
      (uses.get(passage) ?? 0) < MOST_FACETS_PER_SENTENCE;
    const used = firm.find(canUse) ?? found.find(canUse);
    if (!used) return startOf(id);
    uses.set(used, (uses.get(used) ?? 0) + 1);
    const sources = (isWishHedged(used) ? found : firm)
      .slice(0, MOST_QUOTES)
      .map((passage) => quote(passage, text));
    if (isWishHedged(used)) return { credit: PARTIAL_CREDIT, sources, heldBy: 'vague_term' };
    const isUnconfirmed =
      id === 'dependencies.prerequisites' && !firm.every(({ terms }) => matches(terms, AVAILABLE));
    return isUnconfirmed
      ? { credit: PARTIAL_CREDIT, sources, heldBy: 'dependency' }
      : { credit: 1, sources, heldBy: null };
  }

  /** What is asked for is the start of a criterion. That tells a described story from a bare title in the backlog. */
  function startOf(id: string): Evidence {
    if (id !== 'acceptance.criteria') return NO_EVIDENCE;
    const sources = wanted.slice(0, MOST_QUOTES).map((passage) => quote(passage, text));
    const words = sumOf(told, ({ tokens }) => tokens.length);
    const credit = sources.length > 0 ? toHundredths((PARTIAL_CREDIT * words) / (words + HALF_DESCRIBED)) : 0;
    return credit > 0 ? { credit, sources, heldBy: null } : NO_EVIDENCE;
  }

  const known = new Map<string, Evidence>();
  return (facet) => {
    const evidence = known.get(facet.id) ?? evidenceFor(facet);
    known.set(facet.id, evidence);
    return evidence;
  };
}

function statusOf({ credit, heldBy }: Evidence): Facet['status'] {
  if (heldBy) return 'held';
  if (credit === 1) return 'settled';
  return credit > 0 ? 'partial' : 'open';
}

/** Gives each facet its equal share of its dimension's weight. */
export function withPoints(drafts: readonly Omit<Facet, 'status' | 'points' | 'maxPoints'>[]): Facet[] {
  return drafts.map((draft) => {
    const siblings = drafts.filter(({ dimension }) => dimension === draft.dimension).length;
    const share = DIMENSIONS[draft.dimension].weight / siblings;
    return {
      ...draft,
      status: statusOf(draft),
      points: toHundredths(share * draft.credit),
      maxPoints: toHundredths(share),
    };
  });
}

export function dimensionScore(facets: readonly Facet[], dimension: DimensionId): number {
  const own = facets.filter((facet) => facet.dimension === dimension);
  return (sumOf(own, ({ credit }) => credit) / own.length) * 10;
}
