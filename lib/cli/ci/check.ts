import type { Call, InputOf } from '@/lib/contracts/contract';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { reportMerge } from '@/lib/contracts/tasks/progress';
import { attachTask } from '@/lib/contracts/tasks/tasks';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { classify } from '@/lib/core/tiers/classify';
import { changedLines, changedPaths, changeInput } from '@/lib/core/tiers/diff';
import { stricterOf, type Tier } from '@/lib/core/tiers/tier';
import type { FileChange } from '@/lib/core/verification/change';
import { findBase, resolveCommit } from '@/lib/workspace/base';
import { readChange } from '@/lib/workspace/change';
import { DEFAULT_CONFIG, readConfigAt } from '@/lib/workspace/config';
import { git } from '@/lib/workspace/git';
import { placeOf } from '@/lib/workspace/place';
import type { Repository } from '@/lib/workspace/repository';
import { taskFiles, isPaperwork, taskOfFile } from '@/lib/core/verification/task-paths';
import { readChangedLines } from '@/lib/workspace/verify/patch';
import type { RecordedReport } from '../verification/ledger';
import { verifyOnRecord } from '../verification/on-record';
import { optionalSource } from '@/lib/workspace/verify/sources';
import type { Model } from '../model/model';
import { withModelTier, type VerdictWithModel } from '../model/tier';
import { notice } from '../output';
import type { PullRequest } from './pull-request';

const MOST_PATHS = 2000;

export interface PullRequestCheck {
  passed: boolean;
  title: string;
  /** The tier that was enforced. The task's own may be stricter than the verdict. */
  tier: Tier;
  verdict: VerdictWithModel;
  task: Pick<TaskView, 'id' | 'url'> | null;
  reports: RecordedReport[];
}

/** Classifies the title and the diff under the base's rules, and runs the gates. It runs none of the change's code. */
export async function checkPullRequest(
  repository: Repository,
  request: PullRequest,
  call?: Call,
  model: Model | null = null,
): Promise<PullRequestCheck> {
  const { root } = repository;
  const revision = await firstKnown(root, request.bases);
  const base = await findBase(repository, { revision });
  const { rules } = base.tip ? await readConfigAt(root, base.tip) : DEFAULT_CONFIG;
  const change = await readChange(root, base.mergeBase);
  const { files } = change;
  const { files: work, diff } = await readChangedLines(
    change,
    files.filter(({ path }) => !isPaperwork(path)),
  );

  const title = await titleOf(root, request);
  const input = { text: title, paths: changedPaths(work), lines: changedLines(work) };
  const read = changeInput(title, work);
  const byRules = classify(read, rules);
  const verdict = await withModelTier(model, byRules, { ...read, diff, isPullRequest: true });
  const task =
    call &&
    (await attach(call, repository, request, {
      ...input,
      paths: input.paths.slice(0, MOST_PATHS),
      files: work.length,
    }).catch(goOnUnrecorded));

  const reports = await verifyOnRecord({
    ...subjectsOf(root, files, task?.id),
    call: task && call,
    cwd: root,
    base: revision,
    text: title,
    raisedTier: verdict.tier === byRules.tier ? undefined : verdict.tier,
    askedModel: model,
    gatesOnly: true,
    pullRequest: request,
    onProgress: notice,
  });
  return {
    passed: reports.every(({ passed }) => passed),
    title,
    tier: reports.map(({ tier }) => tier).reduce(stricterOf),
    verdict,
    task: task ? { id: task.id, url: task.url } : null,
    reports,
  };
}

/** Completes the pull request's task. Gives nothing if the server did not take it. */
export async function recordMerge(
  repository: Repository,
  request: PullRequest,
  call: Call,
): Promise<TaskView | undefined> {
  const text = await titleOf(repository.root, request);
  return attach(call, repository, request, { text })
    .then(({ id }) => call(reportMerge, { id, commit: request.mergeCommit }))
    .catch(goOnUnrecorded);
}

function attach(
  call: Call,
  repository: Repository,
  request: PullRequest,
  input: Pick<InputOf<typeof attachTask>, 'text' | 'paths' | 'files' | 'lines'>,
) {
  const { branch, number: pullRequest, head: commit } = request;
  const place = { ...placeOf(repository), ...(branch && { branch }) };
  return call(attachTask, { ...input, ...place, pullRequest, commit, origin: 'ci', start: true });
}

/** A server that is down must not fail a team's pull requests. */
function goOnUnrecorded(error: unknown): undefined {
  if (!Problem.is(error)) throw error;
  notice(`Nothing is recorded on the server. ${error.message}`);
}

async function titleOf(root: string, { title }: PullRequest): Promise<string> {
  return maskSecrets(title?.trim() || (await git(root, ['log', '-1', '--no-merges', '--format=%s'])));
}

/** If the clone has none of them, the first, so that the error names it. */
async function firstKnown(root: string, revisions: string[]): Promise<string | undefined> {
  const commits = await Promise.all(revisions.map((revision) => resolveCommit(root, revision)));
  return revisions.find((_, index) => commits[index]) ?? revisions[0];
}

/** A packet that the change brings is always checked, also one that was drafted under another id. */
function subjectsOf(root: string, files: FileChange[], taskId?: string) {
  if (!taskId) return {};
  const brought = [
    ...new Set(files.flatMap(({ path, status }) => (status === 'deleted' ? [] : (taskOfFile(path) ?? [])))),
  ];
  const [only, second] = brought;
  if (second) return { taskIds: brought };
  return {
    taskIds: [taskId],
    spec: only && only !== taskId ? optionalSource(root, taskFiles(only).spec) : undefined,
  };
}
