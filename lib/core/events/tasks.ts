import type { Origin } from '../tasks/task';
import type { ChecklistId } from '../tiers/checklist';
import type { Tier } from '../tiers/tier';

interface TierChange {
  fromTier: Tier;
  toTier: Tier;
}

export interface TaskEvents {
  /** Not recorded for scanned commits, which come by the thousand: see `scan.recorded`. */
  'task.created': { text: string; tier: Tier; confidence: number; origin: Origin };
  'task.attached': { origin: Origin; text: string };
  'task.assigned': { assigneeId: string };
  'task.story_linked': { storyId: string };

  'task.started': null;
  'task.submitted': null;
  'task.resumed': null;
  'task.completed': { tier: Tier; merged: boolean };
  'task.blocked': { escalated: boolean };
  'task.abandoned': null;
  'task.reopened': null;

  'task.confirmed': { tier: Tier };
  'task.confirmation_dismissed': null;
  'task.reclassified': TierChange;
  'task.overridden': TierChange & { overrideId: string; forced: boolean };
  'task.skipped': { overrideId: string; tier: Tier };
  'task.override_requested': { overrideId: string };
  'task.override_dropped': { overrideId: string };

  'task.ticked': { itemId: ChecklistId; done: boolean };
  'task.content_changed': { content: string; workerIds: string[] };
  'task.tests_failed': { afterDone: boolean };
  'task.commits_reported': { commits: string[] };
  'task.commit_attached': { sha: string };
  'task.merged': null;
  /** `first` is false when the task had regressed before. */
  'task.regressed': { kind: 'revert' | 'report'; first: boolean };
  'task.follow_up_judged': { followUpId: string; dismissed: boolean };

  /** Its subject is the team. The new tasks are those numbered from `firstNumber` to `lastNumber`. */
  'scan.recorded': { repository: string; firstNumber: number; lastNumber: number };
}
