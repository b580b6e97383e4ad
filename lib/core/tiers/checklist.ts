import type { Instant } from '../time';
import type { Tier } from './tier';

export const CHECKLIST_IDS = [
  'context',
  'impact',
  'written',
  'destructive',
  'tests',
  'review',
  'in_scope',
  'callers',
  'failure_paths',
  'no_secrets',
  'peer_review',
  'sign_off',
] as const;

export type ChecklistId = (typeof CHECKLIST_IDS)[number];

export const PHASES = ['before', 'after', 'closing'] as const;

/** Who may tick an item by hand. A colleague is someone who has not worked on the task. */
export const TICKERS = ['anyone', 'person', 'colleague'] as const;

interface Definition {
  part: string;
  phase: (typeof PHASES)[number];
  label: string;
  ticker: (typeof TICKERS)[number];
  /** What to record when ticking by hand, for an item that means nothing without it. */
  notePrompt?: string;
  /** Neither a skip nor trust turns it into advice. */
  unwaivable?: true;
}

const closing = (label: string): Definition => ({
  part: 'Did I?',
  phase: 'closing',
  label,
  ticker: 'anyone',
});

export const CHECKLIST: Record<ChecklistId, Definition> = {
  context: {
    part: 'Context',
    phase: 'before',
    label: 'Read the code that will change, and its history',
    ticker: 'anyone',
  },
  impact: {
    part: 'Downstream impact',
    phase: 'before',
    label: 'Search for everything that uses it',
    ticker: 'anyone',
  },
  written: {
    part: 'The task written out',
    phase: 'before',
    label: 'Write down the intent, the assertions and the file scope',
    ticker: 'anyone',
  },
  destructive: {
    part: 'Destructive step',
    phase: 'before',
    label: 'Confirm the migration or deletion before it runs',
    ticker: 'person',
    unwaivable: true,
  },
  tests: {
    part: 'Tests',
    phase: 'after',
    label: 'Run the tests, or record a manual check',
    ticker: 'anyone',
    notePrompt: 'What did you run or check, and what did you see?',
  },
  review: {
    part: 'Independent verification',
    phase: 'after',
    label: 'Have the change verified against the adversarial questions',
    ticker: 'colleague',
  },
  in_scope: closing('Stay in scope'),
  callers: closing('Update every caller'),
  failure_paths: closing('Test the failure paths'),
  no_secrets: closing('Leave no secret behind'),
  peer_review: {
    part: 'Peer review',
    phase: 'after',
    label: 'Have a colleague review the change',
    ticker: 'colleague',
    unwaivable: true,
  },
  sign_off: {
    part: 'Sign-off',
    phase: 'after',
    label: 'Get a person’s sign-off',
    ticker: 'person',
    unwaivable: true,
  },
};

const BY_TIER: Record<Tier, ChecklistId[]> = {
  STRICT: [
    'context',
    'impact',
    'written',
    'tests',
    'review',
    'in_scope',
    'callers',
    'failure_paths',
    'no_secrets',
  ],
  STANDARD: ['context', 'impact', 'tests'],
  LIGHT: [],
  EXEMPT: [],
};

export interface Tick {
  at: Instant;
  /** A name to show, or null where Plumbline saw it happen. */
  by: string | null;
  note: string | null;
  /** The content that the task had at the time. */
  content?: string | null;
}

export type Ticks = Partial<Record<ChecklistId, Tick>>;

export interface ChecklistItem extends Pick<Definition, 'part' | 'phase' | 'label' | 'ticker'> {
  id: ChecklistId;
  /** False where the item is only advice. */
  required: boolean;
  tick: Tick | null;
}

export interface ChecklistInput {
  tier: Tier;
  ticks: Ticks;
  /** Compliance was skipped, or the tier is expedited for this member. */
  waived: boolean;
  destructive: boolean;
  peerReview: boolean;
  signOff: boolean;
  testsFailing: boolean;
}

export function buildChecklist(input: ChecklistInput): ChecklistItem[] {
  const { tier, ticks, waived, testsFailing } = input;
  const added: Partial<Record<ChecklistId, boolean>> = {
    destructive: input.destructive && tier !== 'EXEMPT',
    tests: testsFailing && tier !== 'EXEMPT',
    peer_review: input.peerReview && tier !== 'EXEMPT',
    sign_off: input.signOff,
  };

  return CHECKLIST_IDS.filter((id) => added[id] || BY_TIER[tier].includes(id)).map((id) => {
    const { part, phase, label, ticker, unwaivable = false } = CHECKLIST[id];
    const failing = id === 'tests' && testsFailing;
    return {
      id,
      part,
      phase,
      ticker,
      label: failing ? 'Get the failing tests to pass' : label,
      required: !waived || unwaivable || failing,
      tick: ticks[id] ?? null,
    };
  });
}

export function openRequirements(checklist: readonly ChecklistItem[]): ChecklistItem[] {
  return checklist.filter(({ required, tick }) => required && !tick);
}

const APPROVALS: string[] = ['review', 'peer_review', 'sign_off'];

/**
 * The ticks that outlast a change of content: not approvals, nor what Plumbline saw in the work. A test that was
 * recorded before the first diff arrived is taken to be about that diff.
 */
export function ticksAfterEdit(ticks: Ticks, isFirstDiff: boolean): Ticks {
  const lasts = (id: string, { by }: Tick) =>
    id === 'tests' ? isFirstDiff : !APPROVALS.includes(id) && (by !== null || id === 'written');
  return Object.fromEntries(Object.entries(ticks).filter(([id, tick]) => lasts(id, tick)));
}
