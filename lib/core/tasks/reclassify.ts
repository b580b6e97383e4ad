import { changedLines, changedPaths, type ChangedFile } from '../tiers/diff';
import { reviewDiff, type DiffReview, type DiffSubject } from '../tiers/review-diff';
import type { RuleSet } from '../tiers/rule-set';
import { isStricter, stricterOf, type Tier } from '../tiers/tier';
import type { Verdict } from '../tiers/verdict';
import { remarksOn } from '../verification/remarks';
import { isFollowUp } from './follow-up';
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
    changes: files,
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

/** Stands in for a prompt whose words are not to count. */
const NO_WORDS = 'update';

/** The tier of work that only a prompt has described. Its words cannot keep it STRICT: only the diff can, or a team's rule. */
export function settleByDiff(
  { text, paths, risk, provisionalFloor }: Omit<DiffSubject, 'tier'> & { provisionalFloor: Tier },
  files: ChangedFile[],
  rules: RuleSet,
): DiffReview {
  const review = (words: string, tier: Tier) =>
    reviewDiff({ text: words, paths: provisionalFloor === 'EXEMPT' ? [] : paths, risk, tier }, files, rules);
  const asked = review(text, 'STRICT').verdict;
  const words = asked.tier === 'STRICT' && asked.decidedBy !== 'team_word' ? NO_WORDS : text;
  const { tier, requiresConfirmation } = words === text ? asked : review(words, 'STRICT').verdict;
  const isDoubtful = requiresConfirmation || (words !== text && tier === 'LIGHT');
  return review(words, stricterOf(provisionalFloor, isDoubtful ? stricterOf(tier, 'STANDARD') : tier));
}

/** What the real diff changes about a task: it may raise the tier, and it settles an unconfirmed one. */
export function reclassifyByDiff(
  task: TaskProcess & Pick<DiffSubject, 'risk'>,
  reported: ReportedDiff,
  rules: RuleSet,
): Reclassification {
  const { files } = reported;
  if (files.length === 0) return { changes: {}, why: [] };

  const { provisionalFloor } = task;
  if (provisionalFloor) {
    const { verdict, tier, risks, why } = settleByDiff({ ...task, provisionalFloor }, files, rules);
    const settles = tier !== task.tier || task.confirmation === 'pending';
    return {
      changes: {
        diff: { ...shapeOf(reported), verdict, remarks: remarksOn(files) },
        tier,
        risks: provisionalFloor === 'EXEMPT' ? risks : [...new Set([...task.verdict.risks, ...risks])],
        ...(settles && task.confirmation !== 'confirmed' && { confirmation: 'settled' }),
      },
      why: settles ? [...why, 'The tier rested on a prompt, so the real diff settled it.'] : [],
    };
  }

  const { verdict, tier, risks, why } = reviewDiff({ ...task, paths: knownPaths(task) }, files, rules);
  const diff = { ...shapeOf(reported), verdict, remarks: remarksOn(files) };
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
export function reclassifyByPrompt(
  task: TaskProcess & { overridden?: boolean },
  text: string,
  verdict: Verdict,
  isPrompt = false,
): Reclassification {
  // "Yes, go on" reads as STANDARD too, but asks for nothing new.
  const saysEnough =
    verdict.tier === 'STRICT' ||
    (!verdict.requiresConfirmation && (isPrompt ? !isFollowUp(text) : statedType(text) !== null));
  if (!saysEnough || verdict.tier === 'EXEMPT') return { changes: {}, why: [] };

  const risks = addedRisks(task, verdict);
  // What someone lowered stays so when the same is asked again.
  const isNews =
    (isPrompt && !task.overridden) ||
    isStricter(verdict.tier, task.verdict.tier) ||
    risks.length > task.risks.length;
  if (!isNews || !isStricter(verdict.tier, task.tier)) return { changes: { risks }, why: [] };
  return {
    changes: {
      risks,
      tier: verdict.tier,
      provisionalFloor: isPrompt ? (task.provisionalFloor ?? task.tier) : null,
      ...(task.confirmation === 'pending' && { confirmation: 'settled' }),
    },
    why: [`A later request on the same work is ${verdict.tier}.`],
  };
}
