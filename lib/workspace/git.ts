import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { PassThrough, pipeline } from 'node:stream';
import { Problem } from '@/lib/core/problem';

/** Output must not depend on the user's language or settings, and reading must never take a lock or prompt. */
const SETTINGS = [
  'core.quotePath=false',
  'color.ui=false',
  'log.showSignature=false',
  'diff.autoRefreshIndex=true',
];
const OPTIONS = SETTINGS.flatMap((setting) => ['-c', setting]);
export const GIT_ENVIRONMENT = {
  LC_ALL: 'C',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_FLUSH: '0',
};

/** Lets git work on while its reader waits, as a scan does for the server. A pipe holds only some dozen patches. */
const READ_AHEAD_BYTES = 2 ** 20;

class GitRefusal extends Problem {}

/** Runs git without a shell and yields its output as it comes. A failure is a Problem in git's own words. */
export async function* streamGit(cwd: string, args: string[], input?: string): AsyncGenerator<Buffer> {
  const child = spawn('git', [...OPTIONS, ...args], { cwd, env: { ...process.env, ...GIT_ENVIRONMENT } });
  const ending = new Promise<number | null | Error>((end) => child.on('error', end).on('close', end));
  const complaints: Buffer[] = [];
  child.stderr.on('data', (chunk: Buffer) => complaints.push(chunk));
  // Git may exit before it has read everything; its exit code tells why.
  child.stdin.on('error', () => {}).end(input);

  try {
    yield* pipeline(child.stdout, new PassThrough({ highWaterMark: READ_AHEAD_BYTES }), () => {});
    const end = await ending;
    if (end instanceof Error) {
      throw new Problem(
        'unavailable',
        `Cannot run git in ${cwd}. Check that git is installed and the folder exists.`,
      );
    }
    if (end !== 0) {
      const [reason] = Buffer.concat(complaints).toString().split('\n');
      throw new GitRefusal('invalid', `git ${args[0]} failed: ${reason?.replace(/^(?:fatal|error): /, '')}`);
    }
  } finally {
    child.kill();
  }
}

export async function gitBytes(cwd: string, args: string[], input?: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of streamGit(cwd, args, input)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Git's output without its last line feed. */
export async function git(cwd: string, args: string[], input?: string): Promise<string> {
  return (await gitBytes(cwd, args, input)).toString().replace(/\n$/, '');
}

/** For questions to which "no" is an answer: null when git exits with an error. */
export function tryGit(cwd: string, args: string[], input?: string): Promise<string | null> {
  return git(cwd, args, input).catch(nullIfRefused);
}

/** A file as it was at a revision, or null if it was not there. */
export function readAtRevision(root: string, revision: string, path: string): Promise<Buffer | null> {
  return gitBytes(root, ['cat-file', 'blob', '--end-of-options', `${revision}:${path}`]).catch(nullIfRefused);
}

/** The folder of each of the repository's worktrees. */
export async function worktreeRoots(cwd: string): Promise<string[]> {
  const listing = await git(cwd, ['worktree', 'list', '--porcelain']);
  return Array.from(listing.matchAll(/^worktree (.+)/gm), ([, root = '']) => resolve(root));
}

function nullIfRefused(error: unknown): null {
  if (error instanceof GitRefusal) return null;
  throw error;
}
