import { maskSecrets } from '@/lib/core/secrets';
import { excerpt, listOf } from '@/lib/core/text';
import { changedPaths } from '@/lib/core/tiers/diff';
import { stricterOf } from '@/lib/core/tiers/tier';
import type { Warning } from '@/lib/core/verification/report';
import { saveTaskNote } from '../active-task';
import { Cache } from '../cache';
import { git } from '../git';
import { riskOfDiff } from '../history/risk';
import { fillInFromDiff } from '../task-files';
import { workOf, type Work } from '../work';
import { filesOf, layerOne } from './layer-one';
import { readChangedLines, readPatch } from './patch';
import { pullRequestReview } from './pull-request';
import type { Job, Run, VerifyOptions } from './run';
import { tierOfDiff, subjectFor, type Subject } from './subjects';

/** Reads one task's work, classifies it again and takes it through the gates. */
export async function startJob(
  run: Run,
  found: Subject,
  all: Subject[],
  options: VerifyOptions,
): Promise<Job> {
  const { repository, change } = run;
  const { task } = found;
  const { pullRequest, unasked } = options;
  // A packet that is named says by itself what belongs to the change.
  const owner = pullRequest || found.named ? null : task;
  const work = await workOf(run, filesOf(found, all, change.files), owner, !unasked);
  const { files, diff, ranges } = await readChangedLines(change, work.files);
  // A hook has nobody to show it to, so it spends the time only where a rule depends on it.
  const needsRisk = files.length > 0 && (!unasked || run.rules.riskThreshold);
  const risk = needsRisk ? await riskOfDiff(repository.root, run.base.mergeBase, diff) : null;

  const changed = new Map(changedPaths(files).map((path) => [path, ranges.get(path) ?? []]));
  const drafted = owner && all.length === 1 ? fillInFromDiff(repository, owner, changed) : [];
  const subject = drafted.length > 0 ? subjectFor(repository, found.id, task, options) : found;

  const text = maskSecrets(
    task?.text ?? options.text ?? subject.packet?.intent ?? (await commitSubjects(run)),
  );
  const judged = tierOfDiff({ text, tier: options.tier, ...task, risk: risk?.value }, files, run.rules);
  judged.tier = stricterOf(judged.tier, options.raisedTier ?? 'EXEMPT');
  if (task?.provisionalFloor && !task.recorded && files.length > 0)
    saveTaskNote(repository, { ...task, tier: judged.tier, risks: judged.risks });

  const gates = await layerOne(run, subject, { files, ranges }, judged);
  const holdsMerge = Boolean(pullRequest) && run.config.ci?.hold === 'strict' && judged.tier === 'STRICT';
  const review =
    pullRequest && gates.every(({ passed }) => passed)
      ? await pullRequestReview(run, work, pullRequest, holdsMerge)
      : null;
  return {
    ...judged,
    subject,
    text,
    work,
    files,
    checks: { gates, route: null, tests: null, review },
    patch: holdsMerge ? await readPatch(change, work.reviewed) : undefined,
    risk,
    surroundings: null,
    holdsMerge,
    drafted,
    cache: new Cache(repository),
    batchSize: 1,
    warnings: earlierEdits(work),
    spentMs: 0,
  };
}

function earlierEdits({ earlier }: Work): Warning[] {
  if (earlier.length === 0) return [];
  const paths = earlier.map(({ path }) => excerpt(path));
  const some = listOf(paths.length > 3 ? [...paths.slice(0, 3), `${paths.length - 3} more`] : paths);
  const message = `Not checked, as changed before the task began: ${some}. To count a file, put it in the packet's file_scope.`;
  return [{ kind: 'work', message }];
}

async function commitSubjects({ base, change }: Run): Promise<string> {
  if (!base.mergeBase) return '';
  return git(change.root, [
    'log',
    '--no-merges',
    '--reverse',
    '--format=%s',
    '-n',
    '20',
    `${base.mergeBase}..HEAD`,
  ]);
}
