import type { DimensionId, StakeholderFunction } from '../clarity/dimensions';
import type { Author } from '../people';
import { Problem } from '../problem';
import type { Instant } from '../time';

export const CONFLICT_STATUSES = ['open', 'escalated', 'decided'] as const;
export const CONFLICT_KINDS = ['contradictory', 'range', 'approach', 'priority'] as const;
export const TOPICS = ['architecture', 'feasibility', 'scope', 'time', 'budget'] as const;
export const OPTION_ORIGINS = ['position', 'compromise', 'added'] as const;
export const ESCALATION_CAUSES = ['split', 'too_few_ballots', 'overdue', 'constraints', 'uncleared'] as const;
export const METHODS = ['vote', 'meeting', 'escalation', 'agreement', 'dropped'] as const;

export type ConflictStatus = (typeof CONFLICT_STATUSES)[number];
export type ConflictKind = (typeof CONFLICT_KINDS)[number];
export type Topic = (typeof TOPICS)[number];
export type EscalationCause = (typeof ESCALATION_CAUSES)[number];
export type Method = (typeof METHODS)[number];

/** A member (M-3) or a guest (G-2). */
export interface Person {
  id: string;
  name: string;
}

export interface Voter extends Person {
  /** Null for someone who answered without being named as a stakeholder. */
  function: StakeholderFunction | null;
  veto: boolean;
}

/** An answer in words, with its table or the question's option if it is one. */
export interface Stated {
  statement: string;
  table?: { columns: string[]; rows: string[][] } | null;
  choiceId?: string | null;
  /** What was typed beside the table or the option. It is the end of the statement. */
  note?: string | null;
}

/** One person's latest answer. */
export interface Position extends Stated {
  answerId: string;
  author: Author;
  reason: string | null;
  at: Instant;
}

export interface ConflictOption extends Stated {
  id: string;
  origin: (typeof OPTION_ORIGINS)[number];
  /** What its author gave. Those that follow from the positions are worked out when it is shown. */
  pros: string[];
  cons: string[];
  addedBy: Author | null;
}

export interface Ballot {
  voterId: string;
  /** Null for an abstention. */
  optionId: string | null;
  reason: string | null;
  /** Set when it came through a link that someone else has seen. */
  linkCopiedBy: Author | null;
  at: Instant;
}

/** A constraint that no longer binds. */
export interface Lifting {
  /** The holder's answer, or the holder's own id if they only ruled options out. */
  answerId: string;
  /** The wording that was lifted. Not stored in format 2. */
  statement?: string;
  how: 'relaxed' | 'overruled';
  by: Author;
  reason: string;
  at: Instant;
}

/** A veto holder's word on one option. It goes before anything that the comparison says. */
export interface Ruling {
  holderId: string;
  option: Stated;
  allowed: boolean;
  reason: string | null;
  /** How many options there had been. The holder has not seen later ones. */
  optionCount: number;
  at: Instant;
}

export interface Meeting {
  calledBy: Author;
  note: string | null;
  at: Instant;
}

export interface Escalation {
  cause: EscalationCause;
  to: 'architect' | 'product_owner';
  at: Instant;
}

export interface Decision extends Stated {
  optionId: string | null;
  why: string;
  method: Method;
  agreed: Person[];
  dissented: (Person & { reason: string | null })[];
  /** Null when a vote or an agreement decided. */
  decidedBy: Author | null;
  /** It ended with an abandoned story, and opens again if the story is resumed. */
  untilResumed?: boolean;
  at: Instant;
}

export interface Conflict {
  question: string;
  dimension: DimensionId;
  kind: ConflictKind;
  topic: Topic;
  status: ConflictStatus;
  /** Who opened or reopened it. Such a conflict needs a decision even if the answers agree. */
  openedBy: Author | null;
  openedAt: Instant;
  closesAt: Instant;
  escalatesAt: Instant;
  voters: Voter[];
  positions: Position[];
  /** Answers whose authors say that they mean another's, by answer id. */
  sameAs: Record<string, string>;
  /** Veto holders who made their answer a constraint, whatever its words. */
  insistingIds: string[];
  liftings: Lifting[];
  rulings: Ruling[];
  options: ConflictOption[];
  /** Ids are never used twice, so that a stale page cannot vote for the wrong option. */
  optionCount: number;
  ballots: Ballot[];
  meeting: Meeting | null;
  escalation: Escalation | null;
  decision: Decision | null;
}

/** Who acts, and when. */
export interface Act {
  by: Author;
  now: Instant;
}

export function requireUndecided({ status }: Pick<Conflict, 'status'>): void {
  if (status === 'decided')
    throw new Problem('conflict', 'This is decided. A decision is changed only by reopening it.');
}
