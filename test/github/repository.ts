import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const ENVIRONMENT = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

/** The real git repository behind the stand-in, so that diffs, trees and merges are git's own. */
export function hostedRepository(root: string) {
  const run = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.test', ...args], {
      cwd: root,
      env: ENVIRONMENT,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: Infinity,
    });

  // Starting git is most of a test's time, so what it says is kept until the next command that may change it.
  const said = new Map<string, string>();
  const read = (...args: string[]) =>
    said.get(args.join()) ?? said.set(args.join(), run(...args)).get(args.join());
  const rows = (...args: string[]) =>
    read(...args)
      .split('\0')
      .filter(Boolean);
  const git = (...args: string[]) => (said.clear(), run(...args).trim());

  /** A file that is null is deleted. */
  function commit(message: string, files: Record<string, string | null>) {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      if (text === null) rmSync(join(root, path));
      else writeFileSync(join(root, path), text);
    }
    git('add', '-A');
    git('commit', '-qm', message);
    return git('rev-parse', 'HEAD');
  }

  git('init', '-qb', 'main');
  return {
    root,
    read,
    git,
    commit,

    commits: (...range: string[]) =>
      rows('log', '-z', '--format=%H%n%P%n%cI%n%B', ...range).map((entry) => {
        const [sha, parents, date, ...message] = entry.split('\n');
        return {
          sha,
          commit: { message: message.join('\n'), committer: { date } },
          parents: parents
            .split(' ')
            .filter(Boolean)
            .map((sha) => ({ sha })),
        };
      }),

    files: (from: string, to: string) =>
      rows('diff', '-z', '--numstat', '--no-renames', from, to).map((row) => {
        const [additions, deletions, filename] = row.split('\t');
        return { filename, additions: Number(additions), deletions: Number(deletions) };
      }),

    tree: (sha: string) =>
      rows('ls-tree', '-rtz', sha).map((row) => {
        const [entry, path] = row.split('\t');
        const [mode, type, sha] = entry.split(' ');
        return { path, mode, type, sha };
      }),
  };
}
