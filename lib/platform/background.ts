import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from './context';
import { asProblem } from './failures';
import { Outbox } from './outbox/deliver';
import { runDueChores, runDueJobs } from './scheduler';
import { SlowJobRunner } from './slow-jobs';

const PAUSE_MS = 1000;

/** Keeps the stored work moving. Each kind has its own loop, so a slow mail server delays no deadline. */
export function startBackgroundWork(app: App): { stop: () => Promise<void> } {
  const stopping = new AbortController();
  const slowJobs = new SlowJobRunner(app);
  const startSlowJobs = async () => slowJobs.startDue();
  const outbox = new Outbox(app);
  const startDeliveries = async () => outbox.startDue();
  const loops = [runDueJobs, startSlowJobs, runDueChores, startDeliveries].map(async (work) => {
    while (!stopping.signal.aborted) {
      await work(app).catch((error: unknown) => asProblem(app, error));
      await sleep(PAUSE_MS, undefined, { signal: stopping.signal }).catch(() => {});
    }
  });
  return {
    async stop() {
      stopping.abort();
      await Promise.all([...loops, slowJobs.stop(), outbox.stop()]);
    },
  };
}
