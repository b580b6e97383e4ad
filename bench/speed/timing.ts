import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';

/** In a thread of its own, so that reading a large answer here is not taken for the server's delay. */
const WATCHER = `
  const { parentPort, workerData } = require('node:worker_threads');
  const ask = () => new Promise((done) => require('node:http').get(workerData, (answer) => answer.resume().on('end', done)));
  let [longest, watching] = [0, true];
  parentPort.once('message', () => (watching = false));
  ask().then(async () => {
    parentPort.postMessage('ready');
    while (watching) {
      const start = performance.now();
      await ask();
      longest = Math.max(longest, performance.now() - start);
      await new Promise((done) => setTimeout(done, 2));
    }
    parentPort.postMessage(longest);
  });`;

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function timesOf(rounds: number, work: (round: number) => unknown): Promise<number[]> {
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await timed(() => work(round)));
  return times;
}

export function percentile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN;
}

export async function median(rounds: number, work: () => unknown): Promise<number> {
  return percentile(await timesOf(rounds, work), 0.5);
}

/** The longest that the server kept a trivial request waiting while it did this work. */
export async function longestWaitDuring<T>(url: string, work: () => Promise<T>) {
  const worker = new Worker(WATCHER, { eval: true, workerData: `${url}/api/health` });
  await once(worker, 'message');
  const result = await work();
  worker.postMessage('stop');
  const [longestWait] = (await once(worker, 'message')) as [number];
  await worker.terminate();
  return { result, longestWait };
}

/** From a process's status file in /proc. */
export const peakMegabytes = (statusFile: string) =>
  Number(/VmHWM:\s+(\d+)/.exec(readFileSync(statusFile, 'utf8'))?.[1]) / 1024;

export const ms = (time: number) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;

/** One line of the speed table. A missed target fails the run. */
export function row(what: string, measured: string, target: string, met: boolean): void {
  console.log(`| ${what} | ${measured} | ${target} | ${met ? 'yes' : 'NO'} |`);
  if (!met) process.exitCode = 1;
}
