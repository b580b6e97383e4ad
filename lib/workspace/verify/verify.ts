import { isDeepStrictEqual } from 'node:util';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { WARN_AFTER_SECONDS } from '@/lib/core/tiers/brief/brief';
import { DEFAULT_RULES } from '@/lib/core/tiers/rule-set';
import { SECOND } from '@/lib/core/time';
import { formatSeconds } from '@/lib/core/verification/formats/text';
import { isFailure, outcomeOf, type Report, type Warning } from '@/lib/core/verification/report';
import { readTaskNote } from '../active-task';
import { findBase } from '../base';
import { fingerprintOf, readChange } from '../change';
import { CONFIG_FILE, DEFAULT_CONFIG, readConfig, readConfigAt } from '../config';
import { taskAt } from '../conversation';
import { asItIsNow, currentBranch } from '../place';
import { requireRepository } from '../repository';
import { describeStaleRules, staleRules } from '../rules-version';
import { startJob } from './job';
import type { Job, Run, VerifyOptions } from './run';
import { subjectFor, taskIdsOnBranch, type Subject } from './subjects';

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
  const repository = asItIsNow(requireRepository(cwd));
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
