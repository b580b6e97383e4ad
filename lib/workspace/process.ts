import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';

const KEPT_CHARACTERS = 64_000;
const PIPE_GRACE_MS = 500;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface ProcessOptions {
  cwd: string;
  limitMs: number;
  input?: string;
  env?: Record<string, string>;
  /** False for the user's own command, which the repository's node_modules must not stand in for. */
  preferLocal?: boolean;
  /** Ends the process and all that it started, and throws. */
  signal?: AbortSignal;
  /** Ends the process early, as a success, once its standard output passes this test. */
  until?: (stdout: string) => boolean;
}

export interface ProcessResult {
  ending: 'succeeded' | 'failed' | 'timed_out';
  /** The end of standard output. */
  stdout: string;
  /** The end of both streams, in the order of arrival, and why it could not start or was killed. */
  output: string;
  durationMs: number;
}

/** Runs a program without a shell. However it ends, nothing that it started stays behind. */
export async function runProcess(
  command: readonly string[],
  options: ProcessOptions,
): Promise<ProcessResult> {
  options.signal?.throwIfAborted();
  const [program = '', ...args] = command;
  const startedAt = performance.now();
  const child = execa(program, args, {
    cwd: options.cwd,
    // The repository's own code has no business with the user's token or key.
    env: { ...options.env, PLUMBLINE_TOKEN: undefined, PLUMBLINE_MODEL_KEY: undefined },
    preferLocal: options.preferLocal ?? true,
    detached: process.platform !== 'win32',
    buffer: false,
    reject: false,
  });

  let [stdout, output] = ['', ''];
  const ending = new Promise<ProcessResult['ending']>((resolve) => {
    child.stdout?.setEncoding('utf8').on('data', (chunk: string) => {
      stdout = (stdout + chunk).slice(-KEPT_CHARACTERS);
      output = (output + chunk).slice(-KEPT_CHARACTERS);
      if (options.until?.(stdout)) resolve('succeeded');
    });
    child.stderr
      ?.setEncoding('utf8')
      .on('data', (chunk: string) => (output = (output + chunk).slice(-KEPT_CHARACTERS)));
    child.on('exit', (code, signal) => {
      if (signal) output += `\nEnded by ${signal}.`;
      resolve(code === 0 && !options.until ? 'succeeded' : 'failed');
    });
    void child.then(({ code }) => {
      if (child.pid === undefined) output = `Cannot start ${program} (${code ?? 'unknown error'}).`;
      resolve('failed');
    });
    setTimeout(() => resolve('timed_out'), options.limitMs).unref();
    options.signal?.addEventListener('abort', () => resolve('failed'), { once: true });
  });
  // A program need not read its input, and a server must not see it end.
  child.stdin?.on('error', () => {}).write(options.input ?? '');
  if (!options.until) child.stdin?.end();

  const release = killOnInterrupt(child.pid);
  const result = { ending: await ending, durationMs: Math.round(performance.now() - startedAt) };
  release();
  killTree(child.pid, child.exitCode === null && child.signalCode === null);
  await Promise.race([child, sleep(PIPE_GRACE_MS, null, { ref: false })]);
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream?.destroy();
  options.signal?.throwIfAborted();
  return { ...result, stdout, output };
}

/** A process in a group of its own does not hear the terminal's Ctrl-C. */
function killOnInterrupt(pid: number | undefined): () => void {
  const release = () => SIGNALS.forEach((signal) => process.off(signal, interrupted));
  function interrupted(signal: NodeJS.Signals) {
    release();
    killTree(pid, true);
    process.kill(process.pid, signal);
  }
  SIGNALS.forEach((signal) => process.on(signal, interrupted));
  return release;
}

function killTree(pid: number | undefined, running: boolean): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    if (running) spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    return;
  }
  // The group covers orphans; the descendants cover workers that began a group of their own.
  for (const target of [-pid, ...(running ? descendantsOf(pid) : [])]) {
    try {
      process.kill(target, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  }
}

function descendantsOf(root: number): number[] {
  const listing = spawnSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).stdout ?? '';
  const pairs = [...listing.matchAll(/(\d+) +(\d+)/g)].map(
    ([, pid, parent]) => [Number(pid), Number(parent)] as const,
  );
  const family = new Set([root]);
  for (const member of family) for (const [pid, parent] of pairs) if (parent === member) family.add(pid);
  return [...family];
}
