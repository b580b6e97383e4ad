import { pathKind } from '../paths';

const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1) || path;

/** Migrations come before the code that needs them, and tests and docs after it. */
function stageOf(path: string): number {
  const kind = pathKind(path);
  if (kind === 'migration') return 0;
  return kind === 'test' || kind === 'docs' ? 2 : 1;
}

/** Batches, in order, of the parts that may be worked on together. A folder is one part, so no two share a file. */
export function batchesOf(paths: readonly string[], atOnce: number): string[][] {
  const parts = new Map<string, string[]>();
  for (const path of new Set(paths)) {
    const key = `${stageOf(path)} ${folderOf(path)}`;
    parts.set(key, [...(parts.get(key) ?? []), path]);
  }
  return [0, 1, 2].flatMap((stage) => {
    const names = [...parts]
      .filter(([key]) => key.startsWith(`${stage} `))
      .map(([, files]) => files.join(' + '));
    return Array.from({ length: Math.ceil(names.length / atOnce) }, (_, index) =>
      names.slice(index * atOnce, (index + 1) * atOnce),
    );
  });
}
