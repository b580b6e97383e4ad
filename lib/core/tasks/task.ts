import type { ChangedFile } from '../tiers/diff';
import { checklistFor, type BriefInput } from '../tiers/brief/brief';
import type { ChecklistItem, Ticks } from '../tiers/checklist';
import type { TaskOptions } from '../tiers/options';
import { isStricter, stricterOf, type Tier } from '../tiers/tier';
import type { Risk, Verdict } from '../tiers/verdict';

export const ORIGINS = ['web', 'cli', 'agent', 'ci', 'scan'] as const;
export type Origin = (typeof ORIGINS)[number];

/** Where an uncertain verdict stands. `settled` means that the real diff decided what nobody had confirmed. */
export const CONFIRMATIONS = ['not_needed', 'pending', 'confirmed', 'settled'] as const;
type Confirmation = (typeof CONFIRMATIONS)[number];

/** The last real diff that was seen, and what the classifier made of it. */
export interface SeenDiff {
  paths: string[];
  files: number;
  lines: number;
  changes?: ChangedFile[];
  verdict: Verdict;
  remarks?: string[];
}

/** The part of a task that decides how much process it needs. */
export interface TaskProcess {
  text: string;
  paths: string[];
  options: TaskOptions;
  /** The verdict on the description. It never changes. */
  verdict: Verdict;
  tier: Tier;
  /** From the verdict, the diff and later prompts together. */
  risks: Risk[];
  diff: SeenDiff | null;
  confirmation: Confirmation;
  /** Set while the tier rests on a prompt: the real diff may lower it as far as this. */
  provisionalFloor: Tier | null;
  /** The tier at which compliance was skipped. The skip lapses if the task rises above it. */
  skippedTier: Tier | null;
  expedited: boolean;
  peerReview: boolean;
  testsFailing: boolean;
  ticks: Ticks;
}

/** A task's process as the verdict alone sets it. */
export function newProcess(
  { text, paths, options }: Pick<TaskProcess, 'text' | 'paths' | 'options'>,
  verdict: Verdict,
): TaskProcess {
  return {
    text,
    paths,
    options,
    verdict,
    tier: verdict.tier,
    risks: verdict.risks,
    diff: null,
    confirmation: verdict.requiresConfirmation ? 'pending' : 'not_needed',
    provisionalFloor: null,
    skippedTier: null,
    expedited: false,
    peerReview: false,
    testsFailing: false,
    ticks: {},
  };
}

/** Until someone confirms it, an uncertain verdict runs at STANDARD or above. */
export function enforcedTier({ tier, confirmation }: Pick<TaskProcess, 'tier' | 'confirmation'>): Tier {
  return confirmation === 'pending' ? stricterOf(tier, 'STANDARD') : tier;
}

/** The declared paths and those of the real diff. */
export function knownPaths({ paths, diff }: Pick<TaskProcess, 'paths' | 'diff'>): string[] {
  return [...new Set([...paths, ...(diff?.paths ?? [])])];
}

export function isSkipping(task: TaskProcess): boolean {
  return task.skippedTier !== null && !isStricter(task.tier, task.skippedTier);
}

export function briefInput(task: TaskProcess): BriefInput {
  return {
    ...task,
    tier: enforcedTier(task),
    paths: knownPaths(task),
    skipping: isSkipping(task),
    waived: isSkipping(task) || task.expedited,
  };
}

export function checklistOf(task: TaskProcess): ChecklistItem[] {
  return checklistFor(briefInput(task));
}
