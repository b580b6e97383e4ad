import type { Band, DimensionId, StakeholderFunction } from './dimensions';

export const STORY_TYPES = ['feature', 'bug', 'enhancement', 'refactoring', 'research'] as const;
export type StoryType = (typeof STORY_TYPES)[number];

export const isChange = (type: StoryType) => type === 'feature' || type === 'enhancement';

export const SURFACES = ['screen', 'api', 'cli', 'library', 'data', 'infra', 'docs', 'other'] as const;
export type Surface = (typeof SURFACES)[number];

/** Raise it when questions, facets or the judging of answers change. What people settled under an earlier one stands. */
export const ANALYST_VERSION = 2;

export const TRAIT_IDS = [
  'time',
  'state',
  'transaction',
  'external',
  'repeatable',
  'cascade',
  'files',
  'money',
  'multistep',
  'auth',
] as const;
export type TraitId = (typeof TRAIT_IDS)[number];

/** A place in the request: `text.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

export interface Quote extends Span {
  text: string;
}

export interface Parts {
  actor: string | null;
  action: string | null;
  object: string | null;
  goal: string | null;
}

interface VagueTerm extends Span {
  term: string;
  /** The question that removes it, and that question's id. */
  question: string;
  questionId: string;
}

export type ComplexityLevel = 'simple' | 'moderate' | 'complex';

export interface Complexity {
  score: number;
  level: ComplexityLevel;
  /** Each from 0 to 10. */
  parts: { flows: number; entities: number; integrations: number; logic: number };
  /** What a story of this level usually takes, as [least, most]. */
  expected: Record<'questions' | 'edgeCases' | 'minutes', [number, number]>;
  /** The flows that were counted, each a short title: the seams along which a split is proposed. */
  flows: string[];
  /** Those that the request names itself, without a playbook's usual ones. */
  statedFlows: string[];
}

export interface Reading {
  title: string;
  type: StoryType;
  /** Where the work is met. Null when unsure, and then it is asked. */
  surface: Surface | null;
  /** False for text in another language, from which nothing is read. `note` then says so. */
  readable: boolean;
  note: string | null;
  parts: Parts;
  constraints: Quote[];
  vagueTerms: VagueTerm[];
  traits: TraitId[];
  /** Ids of the playbooks that fit, best first. */
  playbooks: string[];
  complexity: Complexity;
}

export const TABLE_COLUMNS = {
  fields: ['Field', 'Type', 'Required', 'Limits', 'Valid example', 'Invalid example'],
  errors: ['What fails', 'Exact message', 'How the system recovers', 'What the person does next'],
  steps: ['Step'],
  edge_cases: ['Case', 'Behaviour'],
  criteria: ['Given', 'When', 'Then'],
} as const;
export type TableKind = keyof typeof TABLE_COLUMNS;

export interface Table {
  kind: TableKind;
  columns: string[];
  rows: string[][];
}

export interface Option {
  /** `a` to `d`. */
  id: string;
  label: string;
  consequence: string;
  recommended: boolean;
}

export interface Question {
  /** Stable for a story, such as `sign_up.password`. Holds only letters, digits, `_`, `.` and `-`. */
  id: string;
  text: string;
  /** Its heading in the document. */
  label: string;
  why: string;
  dimension: DimensionId;
  facetIds: string[];
  /** Two to four. Only a member's own question can have none. */
  options: Option[];
  /** Prefilled. Choosing option `a` accepts it as it is. */
  table: Table | null;
  functions: StakeholderFunction[];
  /** Set when an answer did not settle it: what is still missing. */
  followUp: string | null;
  /** The answer that brought this question up, if one did. */
  openedBy: string | null;
}

export interface Assumption {
  /** The id of the question that it stands in for, and becomes when rejected. */
  id: string;
  /** A short heading, such as "Browsers and devices". */
  label: string;
  text: string;
  dimension: DimensionId;
  facetIds: string[];
  /** `standing` is the one that stands for all pending conventions. */
  origin: 'default' | 'standing' | 'agent';
  status: 'pending' | 'confirmed' | 'rejected';
}

/** A team convention that a story relies on. Its id is also that of the question that overrides it. */
export interface StoryConvention {
  id: string;
  label: string;
  text: string;
  status: 'pending' | 'confirmed';
}

/** One of the three is enough. Text beside an option or a table is kept as a note. */
export interface AnswerValue {
  text?: string | null;
  optionId?: string | null;
  rows?: string[][] | null;
}

export interface Answer extends AnswerValue {
  id: string;
  questionId: string;
  /** An agent's answer is an assumption, under its question's id, until a person confirms it. */
  byAgent?: boolean;
  /** A vote or an escalation decided it. However short, it settles its question. */
  decided?: boolean;
  /** As it was judged when it was given. Without one, it is judged now. */
  judgement?: Judgement;
  reason?: string | null;
  /** What others answered who did not disagree. */
  alongside?: string[];
}

export type AnswerKind = 'concrete' | 'not_applicable' | 'vague' | 'filler' | 'pasted' | 'unknown';

export interface Judgement {
  kind: AnswerKind;
  /** 1, 0.3 or 0: the share of each of the question's facets that it earns. */
  credit: number;
  /** For whoever answered: what is missing. Null when the answer settles the question. */
  followUp: string | null;
  /** The answer in words: the option's label, the table's rows or the text. */
  statement: string;
  /** Traits that the answer speaks of. Those that the story lacked open new edge cases. */
  traits: TraitId[];
  /** The answer doubts that the thing can be built. */
  doubtsFeasibility: boolean;
}

export type Source =
  | ({ kind: 'passage' } & Quote)
  | { kind: 'answer' | 'not_applicable'; answerId: string; questionId: string; text: string }
  // `earlier`: the story was settled before an upgrade, when this facet was not asked for.
  | { kind: 'assumption' | 'convention' | 'earlier'; assumptionId: string; text: string };

export interface Facet {
  /** Stable for a story: the dimension, a dot and a name, such as `error_handling.messages`. */
  id: string;
  dimension: DimensionId;
  label: string;
  status: 'settled' | 'partial' | 'open' | 'held';
  credit: number;
  /** What it adds to the total now, and would add when settled. */
  points: number;
  maxPoints: number;
  sources: Source[];
  heldBy: 'conflict' | 'vague_term' | 'unmeasurable' | 'dependency' | null;
  /** The question, asked or not, whose answer settles it. Answering it again corrects the facet. */
  questionId: string;
  openedBy: string | null;
}

interface DimensionScore {
  id: DimensionId;
  label: string;
  weight: number;
  score: number;
  blocksUnder: number | null;
  blocking: boolean;
}

export interface Statement {
  /** What it is about, such as "Password rules". */
  label: string;
  text: string;
  facetId: string;
  source: Source['kind'];
  /** It tells how things are, or is still too vague to build from, so it binds no task. */
  background?: true;
}

export interface Scenario {
  /** By default it is named after what is given. */
  name?: string;
  given: string;
  when: string;
  then: string;
  /** Made from another statement, since too few scenarios were written. */
  standIn?: true;
}

/** What is settled, in the shape of the document. Free text given for a table is in that table's notes. */
export interface StoryContent {
  /** The sentences of the request that ask for something, as written. Documents of the first release lack them. */
  requested?: string[];
  /** They hold wherever the sections say nothing else. */
  conventions?: Omit<StoryConvention, 'status'>[];
  actors: Statement[];
  /** In order. */
  steps: string[];
  /** The trigger, the timing and whatever else is known of the action. */
  action: Statement[];
  inputs: { table: Table; notes: Statement[] };
  output: Statement[];
  errors: { table: Table; notes: Statement[] };
  rules: Statement[];
  /** `label` is the case and `text` the behaviour. */
  edgeCases: Statement[];
  /** One for each main requirement and each error. */
  criteria: string[];
  /** Tests and measures of success. */
  acceptance: Statement[];
  /** At least two once the story scores 100. */
  scenarios: Scenario[];
  dependencies: Statement[];
  constraints: Statement[];
}

export interface ExtraQuestion {
  id: string;
  text: string;
  dimension: DimensionId;
  options?: string[];
}

/** A question that the story has asked, as it was then. An answer keeps it on the agenda whatever changes. */
export interface PastQuestion extends Pick<Question, 'id' | 'text' | 'dimension' | 'options'> {
  label?: string;
  facetIds?: string[];
  table?: Table | null;
  /** It stays although nobody has answered it. */
  pinned?: boolean;
  /** What a confirmed assumption of an earlier version said in its place. */
  assumed?: { text: string; rows: string[][] };
}

/** What a team has settled once for all its stories. */
export const STANDING_TOPICS = {
  stack: 'Technology',
  browsers: 'Browsers and devices',
  performance: 'Performance',
  security: 'Security',
  retention: 'Retention',
  tests: 'Tests',
} as const;
export type StandingAnswers = Partial<Record<keyof typeof STANDING_TOPICS, string>>;

export interface Assessment {
  reading: Reading;
  score: number;
  band: Band;
  dimensions: DimensionScore[];
  blockers: DimensionId[];
  /** The score's two shares: the request and answers, and assumptions and conventions. */
  scoreFrom: { people: number; defaults: number };
  facets: Facet[];
  /** The reading's traits, with corrections and those that answers opened. */
  traits: TraitId[];
  /** The reading's complexity, grown by the answers. */
  complexity: Complexity;
  /** Open questions, riskiest first. `chooseRound` takes a round from them. */
  questions: Question[];
  /** Every question that the story has: open, answered, assumed or settled by the request. */
  allQuestions: Question[];
  /** Pending, confirmed and rejected. */
  assumptions: Assumption[];
  conventions: StoryConvention[];
  /** By answer id. */
  judgements: Record<string, Judgement>;
  content: StoryContent;
}
