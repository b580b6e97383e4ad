import type { DiffFinding, FileReading } from './diff/finding';
import type { Tier } from './tier';

export interface ClassifierInput {
  text: string;
  /** A rename is given under both of its names. */
  paths?: readonly string[];
  /** How many files changed, where `paths` does not list them all. */
  files?: number;
  lines?: number;
  /** How likely it is to need a follow-up fix, from 0 to 1. Only a team's `riskThreshold` reads it. */
  risk?: number;
  /** What `readDiff` found in the changed lines. */
  changes?: readonly (FileReading & { path: string; oldPath?: string; lines: number })[];
}

export const RISKS = [
  'security',
  'schema',
  'money',
  'api',
  'refactor',
  'experiment',
  'destructive',
  'critical_path',
] as const;

export type Risk = (typeof RISKS)[number];

/** What can settle a verdict, in order of precedence. */
export const DECIDERS = [
  'diff',
  'agent_instructions',
  'read_only',
  'critical_path',
  'text_only',
  'team_word',
  'risk',
  'default_tier',
  'no_evidence',
  'near_tie',
  'score',
] as const;

export type Decider = (typeof DECIDERS)[number];

export const REASON_KINDS = ['rule', 'word', 'path', 'size'] as const;

/** Words of the description. `text.slice(start, end)` gives them back. */
export interface Match {
  text: string;
  start: number;
  end: number;
}

export interface Reason {
  /** The same wherever the same thing was seen, so that reports can group by it. */
  id: string;
  kind: (typeof REASON_KINDS)[number];
  message: string;
  /** The tier that it speaks for, which need not be the verdict's. */
  tier: Tier;
  /** How far it moved the odds toward that tier, in natural log units. A rule that settles the verdict has 0. */
  weight: number;
  matches: Match[];
  /** The first few of the paths behind it. */
  paths: string[];
}

export interface Alternative {
  tier: Tier;
  score: number;
}

export interface Verdict {
  tier: Tier;
  confidence: number;
  requiresConfirmation: boolean;
  /** The rule that decided comes first, then the evidence by weight. */
  reasons: Reason[];
  /** The other three tiers, the likeliest first. */
  alternatives: Alternative[];
  risks: Risk[];
  decidedBy: Decider;
  /** What the changed lines show, the gravest first. Absent where no diff was read. */
  findings?: DiffFinding[];
  /** The tier that rests on a fact or a team's rule, and that no second opinion may go below. */
  floor?: Tier;
  ruleSetVersion: number;
  classifierVersion: string;
}

/** The reasons in the order that persuades a reader: a word's mere frequency comes after all that has a cause. */
export function reasonsToShow({ reasons }: Verdict): Reason[] {
  const isFrequency = ({ id }: Reason) => Number(id.startsWith('word:'));
  return reasons.toSorted((one, other) => isFrequency(one) - isFrequency(other));
}

export type BriefVerdict = Pick<Verdict, 'tier' | 'confidence' | 'requiresConfirmation'>;
