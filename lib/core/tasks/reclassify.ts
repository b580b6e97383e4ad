import { changedLines, changedPaths, reviewDiff, type ChangedFile } from '../tiers/diff';
import type { RuleSet } from '../tiers/rule-set';
import { isStricter, stricterOf } from '../tiers/tier';
import type { Verdict } from '../tiers/verdict';
import { guardedBy } from './override';
import { knownPaths, type SeenDiff, type TaskProcess } from './task';
import { statedType } from './task-type';

export interface Reclassification {
  changes: Partial<TaskProcess>;
  /** Why the tier or its confirmation changed; empty if neither did. */
  why: string[];
}

export interface ReportedDiff {
  files: ChangedFile[];
  /** What `files` leaves out of a very large change. */
  omitted?: { files: number; lines: number };
}

function shapeOf({ files, omitted = { files: 0, lines: 0 } }: ReportedDiff) {
  return {
    paths: changedPaths(files),
    files: files.length + omitted.files,
    lines: changedLines(files) + omitted.lines,
  };
}

/** For a diff that does not name its content, its paths and size are all there is to go by. */
export function isSameDiff(seen: SeenDiff | null, diff: ReportedDiff): boolean {
  const { paths, lines } = shapeOf(diff);
  return seen?.lines === lines && seen.paths.toSorted().join() === paths.toSorted().join();
}

function addedRisks(task: TaskProcess, { risks }: Pick<Verdict, 'risks'>) {
  return [...new Set([...task.risks, ...risks])];
}

/** What the real diff changes about a task: it may raise the tier, and it settles an unconfirmed one. */
export function reclassifyByDiff(
  task: TaskProcess,
  reported: ReportedDiff,
  rules: RuleSet,
): Reclassification {
  const { files } = reported;
  if (files.length === 0) return { changes: {}, why: [] };

  const { verdict, tier, risks, why } = reviewDiff({ ...task, paths: knownPaths(task) }, files, rules);
  const diff = { ...shapeOf(reported), verdict };
  const changes = { diff, tier, risks: addedRisks(task, { risks }) };
  if (task.confirmation !== 'pending') return { changes, why };

  // The guess counts for nothing now, unless only a maintainer may lower it.
  const floor = verdict.requiresConfirmation ? 'STANDARD' : 'EXEMPT';
  const read = guardedBy(task) ? tier : stricterOf(verdict.tier, floor);
  const bounded = reviewDiff({ text: task.text, paths: diff.paths, tier: read }, files, rules).tier;
  return {
    changes: {
      ...changes,
      tier: why.length > 0 ? stricterOf(tier, bounded) : bounded,
      confirmation: 'settled',
    },
    why: [...why, 'Nobody had confirmed the tier, so the real diff settled it.'],
  };
}

/** Of two asks the riskier decides, so a later prompt can raise a task but never lower it. */
export function reclassifyByPrompt(task: TaskProcess, text: string, verdict: Verdict): Reclassification {
  // "Yes, go on" reads as STANDARD too, but asks for nothing new.
  const saysEnough =
    verdict.tier === 'STRICT' || (!verdict.requiresConfirmation && statedType(text) !== null);
  if (!saysEnough || verdict.tier === 'EXEMPT') return { changes: {}, why: [] };

  const risks = addedRisks(task, verdict);
  const isNews = isStricter(verdict.tier, task.verdict.tier) || risks.length > task.risks.length;
  if (!isNews || !isStricter(verdict.tier, task.tier)) return { changes: { risks }, why: [] };
  return {
    changes: {
      risks,
      tier: verdict.tier,
      ...(task.confirmation === 'pending' && { confirmation: 'settled' }),
    },
    why: [`A later request on the same work is ${verdict.tier}.`],
  };
}
