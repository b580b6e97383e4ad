import type { Cue } from './cues';
import type { DimensionId, StakeholderFunction } from './dimensions';
import type { STANDING_TOPICS, TableKind, TraitId } from './types';

/** One thing to find out. Its texts may hold the story's words: see `SLOTS` in wording.ts. */
export interface Topic {
  id: string;
  dimension: DimensionId;
  /** Its heading in the document. */
  label: string;
  text: string;
  why: string;
  /** Each an answer in full and its consequence. The first is recommended, and is what an assumption says. */
  options: [answer: string, consequence: string][];
  /** `high` (the default) is asked, `low` is assumed, and `medium` is asked while the story has room. */
  risk?: 'high' | 'medium' | 'low';
  /** The standard facets that its answer settles. Without any, or with `cues`, it is also a facet of its own. */
  settles?: string[];
  /** A sentence of the request that matches one of these already answers it. */
  cues?: Cue[];
  /** It applies only if what is asked for matches one of these. */
  when?: Cue[];
  table?: { kind: TableKind; rows: string[][] };
  functions?: StakeholderFunction[];
  /** The team's standing answer that replaces the recommended option. */
  standing?: keyof typeof STANDING_TOPICS;
}

/** What an expert asks about one kind of story. */
export interface Playbook {
  id: string;
  name: string;
  /** It fits a story whose main sentence matches one of these. */
  cues: Cue[];
  /** `sole` leaves no room for another ("delete an attachment" is no upload); `fallback` gives way to any other. */
  precedence?: 'sole' | 'fallback';
  /** Its questions miss the point when the system acts by itself, or when the actor only looks. */
  unfitFor?: 'automatic' | 'looking';
  /** It also fits a story whose actor does one of these. */
  verbs?: string[];
  /** What the actor does, for a request that only names the feature: "sign up" for "Add registration". */
  act?: string;
  /** Who that is, when the request does not say. */
  actor?: string;
  traits?: TraitId[];
  /** The flows, entities and integrations that such a story has even when it does not name them. */
  implies?: { flows?: string[]; entities?: number; integrations?: number; logic?: number };
  /** Prefilled rows for the standard tables. */
  rows?: Partial<Record<TableKind, string[][]>>;
  topics: Topic[];
}
