import { isDeepStrictEqual } from 'node:util';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { excerpt, listOf } from '@/lib/core/text';
import { WARN_AFTER_SECONDS } from '@/lib/core/tiers/brief/brief';
import { changedPaths } from '@/lib/core/tiers/diff';
import { DEFAULT_RULES, type RuleSet } from '@/lib/core/tiers/rule-set';
import { stricterOf, type Tier } from '@/lib/core/tiers/tier';
import { SECOND } from '@/lib/core/time';
import { formatSeconds } from '@/lib/core/verification/formats/text';
import type { Source } from '@/lib/core/verification/gates';
import { isFailure, outcomeOf, type Report, type Warning } from '@/lib/core/verification/report';
import { readTaskNote, saveTaskNote, type TaskNote } from '../active-task';
import { findBase } from '../base';
import { Cache } from '../cache';
import { fingerprintOf, readChange } from '../change';
import { CONFIG_FILE, DEFAULT_CONFIG, readConfig, readConfigAt } from '../config';
import { taskAt } from '../conversation';
import { git } from '../git';
import { riskOfDiff } from '../history/risk';
import { currentBranch } from '../place';
import { requireRepository } from '../repository';
import { describeStaleRules, staleRules } from '../rules-version';
import { fillInFromDiff } from '../task-files';
import { workOf, type Work } from '../work';
import { filesOf, layerOne } from './layer-one';
import { readChangedLines, readPatch } from './patch';
import { pullRequestReview, type PullRequestFacts } from './pull-request';
import type { Job, Run } from './run';
import { tierOfDiff, subjectFor, taskIdsOnBranch, type Subject } from './subjects';

export interface VerifyOptions {
  cwd?: string;
  /** A revision. The default branch if left out. */
  base?: string;
  /** Found by branch if left out. Several make a batch. */
  taskIds?: string[];
  /** An agent conversation with an active task of its own. */
  conversation?: string;
  spec?: Source;
  evidence?: Source;
  /** For work that is no task, such as a pull request: what it is, and the least tier that it has. */
  text?: string;
  tier?: Tier;
  /** What a model has raised the work to, task or not. */
  raisedTier?: Tier;
  gatesOnly?: boolean;
  /** A hook runs it, so there may be no work yet. */
  unasked?: boolean;
  pullRequestApproved?: boolean;
  /** For `ci`, which answers for all that would be merged, and applies the hold. */
  pullRequest?: PullRequestFacts;
  /** The team's rules. They apply where the base revision has none of its own. */
  rules?: RuleSet;
  /** Brings a task up to date before it is checked, for instance from a server. */
  refresh?: (subject: Subject) => Promise<TaskNote | null>;
  onProgress?: (message: string) => void;
  signal?: AbortSignal;
}

/** Checks the work in a repository and gives one report for each task. It needs no server and spends no retry. */
export async function verify(options: VerifyOptions = {}): Promise<Report[]> {
  const startedAt = performance.now();
  const run = await openRun(options);
  const subjects = await findSubjects(run, options);
  const jobs = await Promise.all(subjects.map((subject) => startJob(run, subject, subjects, options)));
  const sharedMs = (performance.now() - startedAt) / jobs.length;

  const passing = jobs.filter(({ checks }) => outcomeOf(checks) === 'passed');
  if (!options.gatesOnly && passing.length > 0) {
    // Imported here, so that a hook that runs the gates alone does not load what runs processes.
    const { layerTwo } = await import('./layer-two');
    await layerTwo(run, passing);
  }
  const warnings = [...(await editedSettings(run)), ...staleRulesWarnings(run)];
  for (const job of jobs) job.warnings.push(...warnings);
  return jobs.map((job) => reportOf(run, job, Math.round(sharedMs + job.spentMs)));
}

async function openRun(options: VerifyOptions): Promise<Run> {
  const { cwd = process.cwd(), pullRequestApproved = false, onProgress = () => {} } = options;
  const repository = requireRepository(cwd);
  const [firstId] = options.taskIds ?? [];
  const task = firstId ? readTaskNote(repository, firstId) : taskAt(repository, options.conversation);
  const base = await findBase(repository, { revision: options.base, task });
  const [change, config] = await Promise.all([
    readChange(repository.root, base.mergeBase),
    base.tip ? readConfigAt(repository.root, base.tip) : DEFAULT_CONFIG,
  ]);
  const rules = config.rules ?? options.rules ?? DEFAULT_RULES;
  return {
    repository,
    cwd,
    base,
    change,
    fingerprint: fingerprintOf(change),
    config,
    rules,
    pullRequestApproved,
    onProgress,
    signal: options.signal,
  };
}

async function findSubjects({ repository, change }: Run, options: VerifyOptions): Promise<Subject[]> {
  const asked = [...new Set(options.taskIds)];
  const named = Boolean(options.spec ?? options.evidence);
  if (named && asked.length > 1) {
    throw new Problem('invalid', 'A batch finds each packet by its task. Leave out --spec and --evidence.');
  }
  const found = asked.length > 0 ? asked : taskIdsOnBranch(repository, change.files, options.conversation);
  const ids = found.length === 0 || (named && found.length > 1) ? [null] : found;

  return Promise.all(
    ids.map(async (id) => {
      const noted = subjectFor(repository, id, id ? readTaskNote(repository, id) : null, options);
      const task = options.refresh ? await options.refresh(noted) : noted.task;
      // Refreshing may find the task or write its files, so they are read again.
      const subject = subjectFor(repository, task?.id ?? id, task, options);
      if (asked.length > 0 && !subject.task && !subject.spec) {
        throw new Problem(
          'not_found',
          `There is no task ${id} here: no server knows it, and it has no spec.md.`,
        );
      }
      if (options.evidence && !subject.spec)
        throw new Problem('invalid', 'Evidence needs a packet. Name one with --spec.');
      return subject;
    }),
  );
}

async function startJob(run: Run, found: Subject, all: Subject[], options: VerifyOptions): Promise<Job> {
  const { repository, change } = run;
  const { task } = found;
  const { pullRequest, unasked } = options;
  // A packet that is named says by itself what belongs to the change.
  const owner = pullRequest || found.named ? null : task;
  const work = await workOf(run, filesOf(found, all, change.files), owner, !unasked);
  const { files, diff, ranges } = await readChangedLines(change, work.files);
  // A hook has no time for it, and nobody to show it to.
  const risk =
    unasked || files.length === 0 ? null : await riskOfDiff(repository.root, run.base.mergeBase, diff);

  const changed = new Map(changedPaths(files).map((path) => [path, ranges.get(path) ?? []]));
  const drafted = owner && all.length === 1 ? fillInFromDiff(repository, owner, changed) : [];
  const subject = drafted.length > 0 ? subjectFor(repository, found.id, task, options) : found;

  const text = maskSecrets(
    task?.text ?? options.text ?? subject.packet?.intent ?? (await commitSubjects(run)),
  );
  const judged = tierOfDiff({ text, tier: options.tier, ...task }, files, run.rules);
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

async function editedSettings({ change, config }: Run): Promise<Warning[]> {
  if (!change.files.some(({ path }) => path === CONFIG_FILE)) return [];
  const own = await readConfig(change.root).catch(() => null);
  if (isDeepStrictEqual(own, config)) return [];
  const message = `The edits to ${CONFIG_FILE} apply once they are in the base revision: a change cannot swap its own checks.`;
  return [{ kind: 'settings', message }];
}

function staleRulesWarnings({ rules, repository }: Run): Warning[] {
  const stale = staleRules(rules, repository.root);
  return stale ? [{ kind: 'settings', message: describeStaleRules(stale) }] : [];
}

function reportOf({ repository, base, fingerprint }: Run, job: Job, durationMs: number): Report {
  const { subject, checks, tier, work, files, batchSize, warnings } = job;
  const outcome = outcomeOf(checks);
  const usualSeconds = WARN_AFTER_SECONDS[checks.route?.name === 'CRITICAL' ? 'critical' : 'standard'];
  if (usualSeconds && durationMs > usualSeconds * SECOND) {
    warnings.push({
      kind: 'time',
      message: `The checks took ${formatSeconds(durationMs)}, past this route's ${usualSeconds} s.`,
    });
  }
  return {
    passed: !isFailure(outcome),
    outcome,
    taskId: subject.id,
    tier,
    risk: job.risk,
    ...checks,
    packet: subject.packet,
    evidence: subject.evidence ? maskSecrets(subject.evidence.text) : null,
    change: {
      base: base.mergeBase,
      head: base.head,
      branch: currentBranch(repository),
      fingerprint,
      workFingerprint: work.content,
      commit: work.commit,
      authors: work.authors,
      files,
    },
    surroundings: job.surroundings,
    holdsMerge: job.holdsMerge,
    drafted: job.drafted,
    patch: job.patch ?? null,
    cache: job.cache.counts,
    batchSize,
    durationMs,
    warnings,
  };
}
