import type { DimensionId, StakeholderFunction } from '../clarity/dimensions';
import type { Playbook } from '../clarity/playbook';
import {
  ANALYST_VERSION,
  type AnswerKind,
  type Option,
  type PastQuestion,
  type Question,
  type StandingAnswers,
  type TraitId,
} from '../clarity/types';
import type { Corrections } from '../clarity/read';
import type { Author } from '../people';
import type { Instant } from '../time';
import type { Escalation } from './escalation';
import type { Hold } from './holds';
import type { Idleness } from './idle';
import type { QUESTION_KINDS, StoryStatus } from './vocabulary';
import type { Wait } from './waits';

export interface AskedQuestion {
  id: string;
  /** Counts from 1 within its story. */
  number: number;
  /** Its id in the assessment. */
  key: string;
  kind: (typeof QUESTION_KINDS)[number];
  text: string;
  dimension: DimensionId;
  functions: StakeholderFunction[];
  options: Option[];
  /** What places its answer in the document if a later reading no longer asks it. */
  shape: Pick<Question, 'label' | 'facetIds' | 'table'> | null;
  /** Null unless a member or an agent added it. */
  author: Author | null;
  createdAt: Instant;
}

export interface StoryAnswer {
  id: string;
  number: number;
  questionId: string;
  /** The round that was issued last when it was given. */
  round: number;
  author: Author;
  text: string | null;
  optionId: string | null;
  rows: string[][] | null;
  reason: string | null;
  /** The answer in words, and how it was judged when it was given. */
  statement: string;
  kind: AnswerKind;
  /** The rest of that judgement, and the version of the analyst that made it. Null from the first release. */
  judgement: { version: number; followUp: string | null; traits: TraitId[] } | null;
  /** A vote or an escalation decided it, so it stands above anyone's own answer. */
  decision: boolean;
  /** Its author holds a veto, and made it a hard constraint. */
  isConstraint?: boolean;
  createdAt: Instant;
}

export interface Round {
  number: number;
  questionIds: string[];
  startedAt: Instant;
  startScore: number;
  /** Answers up to this number were given before it. */
  afterAnswer: number;
  endedAt: Instant | null;
  endScore: number | null;
  /** Someone asked for the next round before this one was answered. */
  partial: boolean;
  regression: boolean;
}

export interface Confirmation {
  verdict: 'yes' | 'no' | 'corrections';
  revision: number;
  note: string | null;
  author: Author;
  at: Instant;
}

export interface SecondReading {
  approved: boolean;
  revision: number;
  note: string | null;
  author: Author;
  at: Instant;
}

/** A choice that shaped the story, as its document lists it. */
export interface Decision {
  question: string;
  decision: string;
  reason: string | null;
  /** How it was reached and by whom: "Vote, 3 to 1", "Ada, on escalation". */
  method: string;
  at: Instant;
}

/** The latest fall of the score. It is shown until the score is back. */
interface Fall {
  from: number;
  to: number;
  answerId: string | null;
}

/** Counts start anew from here when an escalation is resolved or a revision begins. */
interface Baseline {
  round: number;
  question: number;
  answer: number;
  confirmation: number;
}

/** The workflow's memory, stored as one value. */
export interface Progress {
  /** The team's knowledge as it was at the start, so that a later change cannot alter what was confirmed. */
  knowledge: {
    playbooks: Playbook[];
    standingAnswers: StandingAnswers;
    conventions?: Record<string, { text: string }>;
  };
  analystVersion?: number;
  /** What an upgrade carried over: confirmed assumptions, the keys of an open round, and keys that are not asked. */
  earlier?: { parts: PastQuestion[]; pinned: string[]; waived: string[] };
  corrections: Corrections & { traits: Partial<Record<TraitId, boolean>> };
  /** How many answers had been given when someone last confirmed or corrected the reading. */
  readingCheckedAt?: number;
  assumptions: Record<
    string,
    { status: 'confirmed' | 'rejected'; text?: string; author: Author; at: Instant }
  >;
  rounds: Round[];
  holds: Hold[];
  escalations: Escalation[];
  confirmations: Confirmation[];
  readings: SecondReading[];
  decisions: Decision[];
  /** Questions asked after hand-off that have no answer yet. */
  lateQuestionIds: string[];
  answerCount: number;
  baseline: Baseline;
  /** The complexity that was last agreed to. */
  agreedComplexity: number | null;
  /** As of the last assessment, and as of the start of the open round. */
  assessed: { answer: number; settledFacets: string[]; reading?: string };
  roundStartFacets: string[];
  fall: Fall | null;
}

export interface Story extends Idleness {
  id: string;
  requesterId: string;
  originalText: string;
  text: string;
  status: StoryStatus;
  score: number;
  revision: number;
  startedAt: Instant | null;
  /** The first yes. Later revisions leave it as it is. */
  readyAt: Instant | null;
  /** The last revision that was handed off. */
  handedOffRevision: number | null;
  progress: Progress;
  questions: AskedQuestion[];
  /** Oldest first, without those in the archive. */
  answers: StoryAnswer[];
}

/** What the story's stakeholders have yet to settle, or have settled, among themselves. */
export interface Disputes {
  /** Questions with a conflict that is not decided. */
  conflictedIds: string[];
  /** Questions that stay open until more stakeholders have spoken. */
  awaitedIds: string[];
  /** Answers that stand although a later one agrees with them, such as a value inside another's bound. */
  standingAnswerIds: string[];
  /** What a standing answer holds once others' agreeing answers are added, such as their rows of a table. */
  combined: Record<string, Pick<StoryAnswer, 'statement' | 'text' | 'rows'>>;
  decisions: Decision[];
  /** What the story waits for among its stakeholders, short of a conflict. */
  waits: Wait[];
}

export const NO_DISPUTES: Disputes = {
  conflictedIds: [],
  awaitedIds: [],
  standingAnswerIds: [],
  combined: {},
  decisions: [],
  waits: [],
};

export function newProgress(knowledge: Progress['knowledge']): Progress {
  return {
    knowledge,
    analystVersion: ANALYST_VERSION,
    corrections: { traits: {} },
    assumptions: {},
    rounds: [],
    holds: [],
    escalations: [],
    confirmations: [],
    readings: [],
    decisions: [],
    lateQuestionIds: [],
    answerCount: 0,
    baseline: { round: 0, question: 0, answer: 0, confirmation: 0 },
    agreedComplexity: null,
    assessed: { answer: 0, settledFacets: [] },
    roundStartFacets: [],
    fall: null,
  };
}

/** Question 3 of story S-17 is Q-17-3. */
export function partId(prefix: 'Q' | 'A', { id }: Pick<Story, 'id'>, number: number): string {
  return `${prefix}-${id.slice(id.indexOf('-') + 1)}-${number}`;
}

export function resetBaseline({ progress, questions }: Story): void {
  progress.baseline = {
    round: progress.rounds.filter(({ endedAt }) => endedAt).length,
    question: questions.length,
    answer: progress.answerCount,
    confirmation: progress.confirmations.length,
  };
}
