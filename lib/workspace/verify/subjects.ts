import { settleByDiff } from '@/lib/core/tasks/reclassify';
import { taskIdIn } from '@/lib/core/tasks/references';
import { classify } from '@/lib/core/tiers/classify';
import { changeInput } from '@/lib/core/tiers/diff';
import { reviewDiff } from '@/lib/core/tiers/review-diff';
import type { RuleSet } from '@/lib/core/tiers/rule-set';
import { isStricter, stricterOf, type Tier } from '@/lib/core/tiers/tier';
import type { Risk } from '@/lib/core/tiers/verdict';
import type { FileChange } from '@/lib/core/verification/change';
import type { Source } from '@/lib/core/verification/gates';
import { parsePacket, type Packet } from '@/lib/core/verification/packet';
import { readTaskNote, type TaskNote } from '../active-task';
import { taskAt } from '../conversation';
import { currentBranch } from '../place';
import type { Repository } from '../repository';
import { taskFiles, taskOfFile } from '@/lib/core/verification/task-paths';
import { folderOfTask } from '../task-scope';
import { evidenceBeside, optionalSource } from './sources';

/** One task's share of a run. */
export interface Subject {
  id: string | null;
  task: TaskNote | null;
  spec?: Source;
  evidence?: Source;
  /** As the file has it. */
  packet: Packet | null;
  /** Its files were named, and not found by the task. */
  named: boolean;
}

/** The branch's active task; else, as in a fresh clone, the one in its name or those whose packet it adds. */
export function taskIdsOnBranch(
  repository: Repository,
  files: FileChange[],
  conversation?: string,
): string[] {
  const branch = currentBranch(repository);
  const active = taskAt(repository, conversation);
  if (active) return [active.id];

  const ids = files
    .filter(({ status }) => status !== 'deleted')
    .flatMap(({ path }) => taskOfFile(path) ?? []);
  const here = [...new Set(ids)].filter((id) => (readTaskNote(repository, id)?.branch ?? branch) === branch);
  const named = taskIdIn(branch?.toUpperCase() ?? '');
  return named && (here.length === 0 || here.includes(named)) ? [named] : here;
}

export function subjectFor(
  repository: Repository,
  id: string | null,
  task: TaskNote | null,
  named: { spec?: Source; evidence?: Source },
): Subject {
  const { root } = repository;
  const folder = task ? folderOfTask(repository, task) : root;
  const own = (file: 'spec' | 'evidence') => (id ? optionalSource(folder, taskFiles(id)[file]) : undefined);
  const spec = named.spec ?? own('spec');
  const evidence = named.evidence ?? (named.spec ? evidenceBeside(root, named.spec) : own('evidence'));
  return {
    id,
    task,
    spec,
    evidence,
    packet: spec ? parsePacket(spec.text) : null,
    named: Boolean(named.spec),
  };
}

export interface DiffTier {
  tier: Tier;
  risks: Risk[];
  /** Why the real diff raised the tier. */
  why: string[];
}

/** Classifies the real diff again. A tier that rests on a prompt may fall; any other can only rise. */
export function tierOfDiff(
  declared: Pick<TaskNote, 'text'> & Partial<TaskNote> & { risk?: number },
  files: FileChange[],
  rules: RuleSet,
): DiffTier {
  const { text, paths = [], risks = [], risk, provisionalFloor } = declared;
  if (provisionalFloor && declared.tier && files.length > 0) {
    const settled = settleByDiff({ text, paths, risk, provisionalFloor }, files, rules);
    return { ...settled, why: isStricter(settled.tier, declared.tier) ? settled.why : [] };
  }
  const guess = () => {
    const verdict = classify(changeInput(text, files), rules);
    return verdict.requiresConfirmation ? stricterOf(verdict.tier, 'STANDARD') : verdict.tier;
  };
  const { tier, verdict, why } = reviewDiff(
    { text, paths, risk, tier: declared.tier ?? guess() },
    files,
    rules,
  );
  return { tier, why, risks: [...new Set([...risks, ...verdict.risks])] };
}
