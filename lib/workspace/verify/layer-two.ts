import { formatCount } from '@/lib/core/text';
import { adversarialQuestions } from '@/lib/core/tiers/brief/adversarial';
import { domainsOf } from '@/lib/core/tiers/brief/domains';
import { changedPaths } from '@/lib/core/tiers/diff';
import { DEFAULT_OPTIONS } from '@/lib/core/tiers/options';
import { isStricter, stricterOf } from '@/lib/core/tiers/tier';
import type { Risk } from '@/lib/core/tiers/verdict';
import { SECOND } from '@/lib/core/time';
import { batchTimeLimit, estimateTokens, planBatches, type Batchable } from '@/lib/core/verification/batches';
import { remarksOn } from '@/lib/core/verification/remarks';
import { outcomeOf, type Checks } from '@/lib/core/verification/report';
import { decideRoute } from '@/lib/core/verification/route';
import { readPatch } from './patch';
import { runReview } from './reviewer';
import type { Job, Run } from './run';
import { readSurroundings } from './surroundings';
import { runTests } from './tests';

const URGENT_RISKS: Risk[] = ['security', 'api', 'schema'];

interface Pending extends Batchable {
  job: Job;
}

/** Routes each job, then runs the tests and reviews that the routes ask for, in batches. */
export async function layerTwo(run: Run, jobs: Job[]): Promise<void> {
  for (const job of jobs) job.checks.route = await routeOf(run, job);
  for (const job of jobs.filter(({ tier }) => isStricter(tier, 'LIGHT')))
    job.surroundings = await readSurroundings(run.change, job.files);
  const routed = jobs.filter(({ checks }) => checks.route?.name !== 'TRIVIAL');
  const pending = await Promise.all(routed.map((job) => gather(run, job)));

  const settings = run.config.verify.batch;
  const queue = planBatches(pending, settings);
  const work = async () => {
    for (let batch = queue.shift(); batch; batch = queue.shift()) {
      const settled = await runBatch(run, batch);
      if (!settled) queue.push(...batch.map((change) => [change]));
    }
  };
  await Promise.all(Array.from({ length: settings.concurrency }, work));
}

async function routeOf({ rules, config }: Run, { tier, risks, files, subject, cache }: Job) {
  const { criticalSourceFiles } = config.verify;
  const input = {
    tier,
    risks,
    files,
    criticalSourceFiles,
    criticalPaths: rules.criticalPaths,
    wish: subject.task?.verify,
    // A skip lapses when the diff raises the tier.
    skipping: subject.task?.skipping && !isStricter(tier, subject.task.tier),
    testsFailing: subject.task?.testsFailing,
    reviewBlocked: Boolean(subject.task?.reviewBlockedBy),
  };
  return (await cache.through('routes', [input, rules.version], () => decideRoute(input))).value;
}

async function gather(run: Run, job: Job): Promise<Pending> {
  const { text, risks, files, cache } = job;
  const { reviewed } = job.work;
  const paths = changedPaths(files);
  const { value: patch } = await cache.through('context', [run.fingerprint, changedPaths(reviewed)], () =>
    readPatch(run.change, reviewed),
  );

  job.patch = patch;
  const tokens = estimateTokens(patch);
  if (tokens > run.config.verify.batch.maxTokens && job.checks.route?.name === 'CRITICAL') {
    const message = `The diff has about ${formatCount(tokens)} tokens. A smaller change gets a better review.`;
    job.warnings.push({ kind: 'tokens', message });
  }
  const deploys = domainsOf({ text, paths, risks, options: DEFAULT_OPTIONS }).includes('infrastructure');
  const urgent = deploys || risks.some((risk) => URGENT_RISKS.includes(risk));
  return { job, files: files.length, tokens, urgent };
}

/** False when a shared result cannot be laid at any one change's door, so that each must run again alone. */
async function runBatch(run: Run, batch: Pending[]): Promise<boolean> {
  const startedAt = performance.now();
  const shared = batch.length > 1;
  const deadline = shared ? startedAt + batchTimeLimit(batch.length, run.config.verify.batch) : Infinity;
  const { tests, review } = await testAndReview(run, batch, deadline);

  const outcome = outcomeOf({ gates: [], tests, review });
  const ranOut = outcome !== 'passed' && performance.now() >= deadline;
  const settled = !shared || (!ranOut && (outcome === 'passed' || outcome === 'review_pending'));
  for (const { job } of batch) {
    job.spentMs += (performance.now() - startedAt) / batch.length;
    if (settled) {
      // A change that needed no review is not held up by its neighbour's.
      const ownReview = job.checks.route?.name === 'CRITICAL' || review?.verdict ? review : null;
      job.checks = { ...job.checks, tests, review: ownReview };
      job.batchSize = batch.length;
    } else {
      const message = `The batch of ${batch.length} ${ranOut ? 'timed out' : 'failed'}, so this change ran again alone.`;
      job.warnings.push({ kind: 'batch', message });
    }
  }
  return settled;
}

async function testAndReview(
  run: Run,
  batch: Pending[],
  deadline: number,
): Promise<Pick<Checks, 'tests' | 'review'>> {
  const jobs = batch.map(({ job }) => job);
  const [first] = jobs;
  if (!first) return { tests: null, review: null };

  const files = [...new Map(jobs.flatMap((job) => job.files).map((file) => [file.path, file])).values()];
  const limitMs = Math.min(run.config.verify.testSeconds * SECOND, deadline - performance.now());
  const tests = await runTests(run, files, first.cache, limitMs);
  const failed = outcomeOf({ gates: [], tests, review: null }) !== 'passed';
  const needsReview = ({ checks, subject, work }: Job) =>
    checks.route?.name === 'CRITICAL' && subject.task?.approvedContent !== work.content;
  if (failed || !jobs.some(needsReview)) return { tests, review: null };

  const material = {
    tier: jobs.map(({ tier }) => tier).reduce(stricterOf),
    changes: jobs.map(({ text, subject }) => ({
      description: text,
      spec: subject.spec?.text,
      evidence: subject.evidence?.text,
    })),
    diff: jobs.map(({ patch }) => patch).join('\n'),
    remarks: jobs.flatMap((job) => remarksOn(job.files)),
    questions: adversarialQuestions(jobs.flatMap(({ risks }) => risks)),
  };
  return { tests, review: await runReview(run, material, deadline) };
}
