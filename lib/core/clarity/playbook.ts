import type { Cue } from './cues';
import type { DimensionId, StakeholderFunction } from './dimensions';
import type { STANDING_TOPICS, Surface, TableKind, TraitId } from './types';

/** One thing to find out. Its texts may hold the story's words: see `SLOTS` in wording.ts. */
export interface Topic {
  id: string;
  dimension: DimensionId;
  /** Its heading in the document. */
  label: string;
  text: string;
  why: string;
  /** Each an answer in full and its consequence. */
  options: [answer: string, consequence: string][];
  /** The first option is common practice. Never set it where only the requester can know the answer. */
  recommend?: boolean;
  /** `high` (the default) is asked, `medium` is asked of larger stories, and `low` is assumed. */
  risk?: 'high' | 'medium' | 'low';
  /** The standard facets that its answer settles. Without any, or with `cues`, it is also a facet of its own. */
  settles?: string[];
  /** A sentence of the request that matches one of these answers it. */
  cues?: Cue[];
  /** It applies only if what is asked for matches one of these. A surface's or type's topic without any is chosen by the weights. */
  when?: Cue[];
  /** It is asked of such a request, however unlikely the weights make it. */
  always?: Cue[];
  /** It is not asked if any sentence touches on one of these. */
  unless?: Cue[];
  surfaces?: Surface[];
  /** It describes how things are, as a bug's symptoms do. Any sentence can answer it, and it binds no task. */
  background?: boolean;
  table?: { kind: TableKind; rows: string[][] };
  functions?: StakeholderFunction[];
  /** The team's standing answer that settles it. */
  standing?: keyof typeof STANDING_TOPICS;
}

/** What an expert asks about one kind of story. */
export interface Playbook {
  id: string;
  name: string;
  /** It fits a story whose main clause matches one of these. */
  cues: Cue[];
  /** It also fits a story whose main verb is one of these. */
  verbs?: string[];
  /** `sole` leaves no room for another ("delete an attachment" is no upload); `fallback` gives way to any other. */
  precedence?: 'sole' | 'fallback';
  /** Where its questions make sense. Anywhere, if left out. */
  surfaces?: Surface[];
  /** Its questions also suit a bug. */
  forBugs?: boolean;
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

/** What holds for every story of a kind, once the team has confirmed it. A way of working, never a fact. */
export interface Convention {
  id: string;
  label: string;
  text: string;
  /** Standard facets. A story's own questions take theirs first. */
  settles: string[];
  standing?: keyof typeof STANDING_TOPICS;
}

/** The questions of a surface or of a type of story. Its conventions reach every dimension. */
export interface Basics {
  id: string;
  name: string;
  topics: Topic[];
  conventions: Convention[];
}
