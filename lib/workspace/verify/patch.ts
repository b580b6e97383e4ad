import { maskSecrets } from '@/lib/core/secrets';
import { changedPaths } from '@/lib/core/tiers/diff';
import { readDiff } from '@/lib/core/tiers/diff/read';
import type { FileChange } from '@/lib/core/verification/change';
import { changedLineRanges } from '@/lib/core/verification/changed-lines';
import { DIFF, readSmallFile, type Change } from '../change';
import { git } from '../git';

const MAX_DIFF_CHARACTERS = 400_000;
const FILES_PER_CALL = 400;

/** The files with what their changed lines do, and where those lines are. */
export async function readChangedLines(change: Change, listed: FileChange[]) {
  const diff = await readUnifiedDiff(change, listed);
  const readings = new Map(readDiff(diff).map((file) => [file.path, file]));
  const files = listed.map((file): FileChange => {
    const { edit, findings = [], traits, formattingOnly, lines = 0 } = readings.get(file.path) ?? {};
    // Without changed lines it is a change of mode, a binary file, or one that only the index or a commit holds.
    if (!edit || lines === 0) return { ...file, ...(findings.length > 0 && { findings }) };
    const cosmetic =
      file.status === 'modified' && findings.length === 0 && (edit === 'formatting' || edit === 'comments');
    return {
      ...file,
      lines: file.lines || lines,
      edit,
      findings,
      traits,
      formattingOnly,
      ...(cosmetic && { cosmetic }),
    };
  });
  return { files, diff, ranges: changedLineRanges(diff) };
}

/** With untracked files in it, and whatever the user's settings are. */
async function readUnifiedDiff({ root, from, files: all }: Change, files: FileChange[]): Promise<string> {
  const format = ['--no-color', '--unified=3', '--src-prefix=a/', '--dst-prefix=b/', '-M'];
  // Otherwise a change could call its own files binary, and so keep their lines from being read.
  if (all.some(({ path }) => path.endsWith('.gitattributes'))) format.push('--text');
  const parts: string[] = [];
  for (const paths of pathspecs(all, files))
    parts.push(await git(root, [...DIFF, ...format, from, '--', ...paths]));
  for (const { path } of files.filter(({ status }) => status === 'untracked')) {
    const [a, b] = ['a', 'b'].map((side) =>
      /["\\\p{Cc}]/u.test(path) ? JSON.stringify(`${side}/${path}`) : `${side}/${path}`,
    );
    const lines = readSmallFile(root, path)?.replace(/\n$/, '').split('\n');
    const body = lines
      ? [`--- /dev/null`, `+++ ${b}`, `@@ -0,0 +1,${lines.length} @@`, ...lines.map((line) => `+${line}`)]
      : [`Binary files /dev/null and ${b} differ`];
    parts.push([`diff --git ${a} ${b}`, 'new file mode 100644', ...body].join('\n'));
  }
  return parts.filter(Boolean).join('\n');
}

/** Arguments for as few calls of git as will list the tracked ones among `files`. */
function pathspecs(all: FileChange[], files: FileChange[]): string[][] {
  const wanted = new Set(files.map(({ path }) => path));
  const tracked = all.filter(({ status }) => status !== 'untracked');
  const listed = tracked.filter(({ path }) => wanted.has(path));
  const others = tracked.filter(({ path }) => !wanted.has(path));
  if (listed.length > 0 && others.length <= FILES_PER_CALL)
    return [changedPaths(others).map((path) => `:(exclude,literal)${path}`)];
  return Array.from({ length: Math.ceil(listed.length / FILES_PER_CALL) }, (_, call) =>
    changedPaths(listed.slice(call * FILES_PER_CALL, (call + 1) * FILES_PER_CALL)).map(
      (path) => `:(literal)${path}`,
    ),
  );
}

/** The patch for a reviewer, with secrets masked. */
export async function readPatch(change: Change, files: FileChange[]): Promise<string> {
  const patch = await readUnifiedDiff(change, files);
  const rest = `\n(The diff is cut here. Read the rest with: git diff ${change.from})`;
  return maskSecrets(patch.length > MAX_DIFF_CHARACTERS ? patch.slice(0, MAX_DIFF_CHARACTERS) + rest : patch);
}
