import { changedPaths } from '@/lib/core/tiers/diff';
import { pathKind } from '@/lib/core/tiers/paths';
import { subjectOf } from '@/lib/core/verification/affected';
import type { FileChange } from '@/lib/core/verification/change';
import type { Surroundings } from '@/lib/core/verification/report';
import { isPaperwork } from '@/lib/core/verification/task-paths';
import type { Change } from '../change';
import { tryGit } from '../git';

const MOST = { paths: 200, commits: 3, users: 10 };

/** Files that are used by the name of their folder. */
const FOLDER_FILES = ['index', '__init__', 'mod'];

/** The history of the changed files, and the other files that name one of them. Null for too large a change to search. */
export async function readSurroundings(
  { root, from }: Change,
  files: FileChange[],
): Promise<Surroundings | null> {
  const paths = changedPaths(files);
  if (paths.length === 0 || paths.length > MOST.paths) return null;
  const names = paths
    .filter((path) => pathKind(path) !== 'test')
    .map((path) => (FOLDER_FILES.includes(subjectOf(path)) && path.split('/').at(-2)) || subjectOf(path))
    .filter(Boolean);

  const [log, found] = await Promise.all([
    tryGit(root, [
      'log',
      `--max-count=${MOST.commits}`,
      '--format=%h %s',
      from,
      '--',
      ...paths.map((path) => `:(literal)${path}`),
    ]),
    names.length > 0 ? tryGit(root, ['grep', '-lzIwiF', ...names.flatMap((name) => ['-e', name])]) : null,
  ]);
  const users = (found?.split('\0') ?? []).filter(
    (path) =>
      path && !paths.includes(path) && !isPaperwork(path) && !['docs', 'lock'].includes(pathKind(path)),
  );
  return { history: log ? log.split('\n') : [], users: users.slice(0, MOST.users), userCount: users.length };
}
