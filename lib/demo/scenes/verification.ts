import { confirmTier } from '@/lib/contracts/tasks/overrides';
import { completeTask, reportDiff, tickItem } from '@/lib/contracts/tasks/progress';
import { createTask, getTask } from '@/lib/contracts/tasks/tasks';
import { savePacket } from '@/lib/contracts/verification/packets';
import { recordRun, reviewTask } from '@/lib/contracts/verification/runs';
import { openRequirements } from '@/lib/core/tiers/checklist';
import { renderPacket } from '@/lib/core/verification/packet';
import { DAYS, type Player, type Scene, type Stage } from '../stage';
import { checksOf, packetFor, SLIPS, WORK, type Slip, type Work } from './checked-work';

export const verificationScene: Scene = (stage) => {
  const { contributor, secondContributor } = stage.cast;
  for (let day = 1; day < DAYS - 1; day++) {
    if (day % 7 !== 1 && day % 7 !== 3) continue;
    stage.at(day, 13, () => checkAndFinish(stage, stage.pick([contributor, secondContributor]), day));
  }
  stage.at(DAYS - 1, 11, () => leaveWorkWaiting(stage));
};

async function begin(stage: Stage, player: Player, work: Work, branch: string) {
  const paths = [work.file];
  let task = await player.agent(createTask, {
    text: work.text,
    paths,
    repository: 'sample/shop',
    branch,
    start: true,
  });
  if (task.requiresConfirmation) task = await player.call(confirmTier, { id: task.id });
  let revision = 0;

  /** Edits for a while, then checks. Work that passes is checked once freely and then submitted from the cache. */
  async function attempt(slip?: Slip) {
    stage.spend(12 + stage.random() * 16);
    const checks = checksOf(task, work, ++revision, slip);
    if (slip) return player.agent(recordRun, { ...checks, submit: true });
    await player.agent(recordRun, checks);
    const tests = checks.tests && { ...checks.tests, cached: true };
    return player.agent(recordRun, {
      ...checks,
      tests,
      cache: { hits: 3, misses: 0 },
      durationMs: 250,
      submit: true,
    });
  }
  return { id: task.id, attempt };
}

async function checkAndFinish(stage: Stage, player: Player, day: number): Promise<void> {
  const { random, pick, spend, cast } = stage;
  const { id, attempt } = await begin(stage, player, pick(WORK), `checked-${day}`);
  if (random() < 0.65) await attempt(pick(SLIPS));

  const { outcome } = await attempt();
  if (outcome === 'review_pending') {
    if (random() < 0.2) {
      spend(6);
      await cast.reviewer.call(reviewTask, {
        id,
        verdict: 'BLOCK',
        notes: 'Two requests at once both get past the check.',
      });
      await attempt();
    }
    spend(4 + random() * 6);
    await cast.reviewer.call(reviewTask, { id, verdict: 'APPROVE' });
  }

  const { brief } = await player.agent(getTask, { id });
  for (const { id: item, ticker } of openRequirements(brief.checklist)) {
    spend(2);
    await (ticker === 'colleague' ? cast.reviewer : player).call(tickItem, {
      id,
      item,
      note: 'Checked by hand',
    });
  }
  await player.agent(completeTask, { id });
}

async function leaveWorkWaiting(stage: Stage): Promise<void> {
  const { contributor, secondContributor } = stage.cast;
  const [lockout, refunds, cartLimit] = WORK;
  if (!lockout || !refunds || !cartLimit) return;

  const inReview = await begin(stage, contributor, lockout, 'account-lockout');
  const narrow = { ...packetFor(lockout), fileScope: [lockout.file] };
  await contributor.agent(savePacket, { id: inReview.id, spec: renderPacket(narrow) });
  await contributor.agent(savePacket, {
    id: inReview.id,
    spec: renderPacket(packetFor(lockout)),
    reason: 'It needs a test of its own',
  });
  await inReview.attempt('invented_line');
  await inReview.attempt();

  const edited = await begin(stage, secondContributor, refunds, 'refund-limit');
  await edited.attempt();
  await stage.cast.reviewer.call(reviewTask, { id: edited.id, verdict: 'APPROVE' });
  stage.spend(20);
  const weakened = {
    path: 'src/payments/refunds.test.ts',
    lines: 6,
    findings: [{ rule: 'test-weakened' as const, line: 18 }],
  };
  await secondContributor.agent(reportDiff, {
    id: edited.id,
    files: [{ path: refunds.file, lines: 4 }, weakened],
  });

  const blocked = await begin(stage, secondContributor, cartLimit, 'cart-limit');
  await blocked.attempt('no_result');
  await blocked.attempt('stray_file');
}
