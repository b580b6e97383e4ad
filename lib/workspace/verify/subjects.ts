import { taskIdIn } from '@/lib/core/tasks/references';
import { classify } from '@/lib/core/tiers/classify';
import { changedLines, changedPaths, reviewDiff } from '@/lib/core/tiers/diff';
import type { RuleSet } from '@/lib/core/tiers/rule-set';
import { stricterOf, type Tier } from '@/lib/core/tiers/tier';
import type { Risk } from '@/lib/core/tiers/verdict';
import type { FileChange } from '@/lib/core/verification/change';
import type { Source } from '@/lib/core/verification/gates';
import { parsePacket, type Packet } from '@/lib/core/verification/packet';
import { readActiveTask, readTaskNote, type TaskNote } from '../active-task';
import { currentBranch, type Repository } from '../repository';
import { taskFiles, taskOfFile } from '@/lib/core/verification/task-paths';
import { evidenceBeside, optionalSource } from './sources';

/** One task's share of a run. */
export interface Subject {
  id: string | null;
  task: TaskNote | null;
  spec?: Source;
  evidence?: Source;
  /** As the file has it. */
  packet: Packet | null;
  /** Files that were named are checked whatever the tier. */
  named: boolean;
}

/** The branch's active task; else, as in a fresh clone, the one in its name or those whose packet it adds. */
export function taskIdsOnBranch(
  repository: Repository,
  files: FileChange[],
  conversation?: string,
): string[] {
  const branch = currentBranch(repository);
  const active = readActiveTask(repository, conversation) ?? readActiveTask(repository);
  if (active) return [active.id];

  const ids = files
    .filter(({ status }) => status !== 'deleted')
    .flatMap(({ path }) => taskOfFile(path) ?? []);
  const here = [...new Set(ids)].filter((id) => (readTaskNote(repository, id)?.branch ?? branch) === branch);
  const named = taskIdIn(branch?.toUpperCase() ?? '');
  return named && (here.length === 0 || here.includes(named)) ? [named] : here;
}

export function subjectFor(
  root: string,
  id: string | null,
  task: TaskNote | null,
  named: { spec?: Source; evidence?: Source },
): Subject {
  const own = (file: 'spec' | 'evidence') => (id ? optionalSource(root, taskFiles(id)[file]) : undefined);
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

export interface Standing {
  tier: Tier;
  risks: Risk[];
  /** Why the real diff raised the tier. */
  why: string[];
}

/** Classifies the real diff again. A declared tier can rise, and never falls. */
export function standingOf(
  declared: { text: string; tier?: Tier; paths?: string[]; risks?: Risk[] },
  files: FileChange[],
  rules: RuleSet,
): Standing {
  const { text, paths = [], risks = [] } = declared;
  const guess = () => {
    const verdict = classify({ text, paths: changedPaths(files), lines: changedLines(files) }, rules);
    return verdict.requiresConfirmation ? stricterOf(verdict.tier, 'STANDARD') : verdict.tier;
  };
  const { tier, verdict, why } = reviewDiff({ text, paths, tier: declared.tier ?? guess() }, files, rules);
  return { tier, why, risks: [...new Set([...risks, ...verdict.risks])] };
}
