import { readFileSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeText } from '@/lib/core/decode';
import { changedPaths } from '@/lib/core/tiers/diff';
import type { CitedFile, FindFile } from '@/lib/core/verification/assertion-audit';
import type { LineRange } from '@/lib/core/verification/change';
import { headingFinder } from '@/lib/core/verification/headings';
import { countLines, type Change } from '../change';
import { insidePath, realPath } from '../paths';

const DOCUMENT = /\.(?:mdx?|markdown|rst|adoc|html?|txt)$/i;

/** Finds a cited path from the root, from one of `folders`, or as the end of just one file's path. */
export function citedFiles(
  change: Change,
  folders: string[],
  changedLines?: Map<string, LineRange[]>,
): FindFile {
  const root = realpathSync(change.root);
  const touched = new Set(changedPaths(change.files));

  function open(absolute: string): ReturnType<FindFile> {
    const real = realPath(absolute);
    const named = insidePath(root, absolute);
    if (real === null) return named !== null && touched.has(named) ? describe(named, 'deleted', true) : null;

    const path = insidePath(root, real);
    if (path === null || /^\.git(?:\/|$)/.test(path)) return 'outside';
    const isTouched = touched.has(path) || touched.has(named ?? path);
    return statSync(real).isFile()
      ? { ...describe(path, 'present', isTouched, real), changedLines: changedLines?.get(path) }
      : describe(path, 'folder', false);
  }

  function byEnding(cited: string): string[] {
    const ending = (paths: Iterable<string>) => [...paths].filter((path) => path.endsWith(`/${cited}`));
    if (!cited.includes('.')) return [];
    return [touched, change.tracked].map(ending).find((paths) => paths.length === 1) ?? [];
  }

  function find(cited: string): ReturnType<FindFile> {
    const spellings = [...new Set([cited, cited.normalize('NFC'), cited.normalize('NFD')])];
    const places = [root, ...folders].flatMap((folder) => spellings.map((path) => resolve(folder, path)));
    if (cited.startsWith('/')) places.push(resolve(root, `.${cited}`));

    const found = places.map(open);
    const file = found.find((each) => each && each !== 'outside');
    if (file) return file;
    if (found.includes('outside') || insidePath(root, resolve(root, cited)) === null) return 'outside';
    return byEnding(cited).map((path) => open(resolve(root, path)))[0] ?? null;
  }

  const known = new Map<string, ReturnType<FindFile>>();
  return (cited) => {
    if (!known.has(cited)) known.set(cited, find(cited));
    return known.get(cited) ?? null;
  };
}

function describe(path: string, state: CitedFile['state'], touched: boolean, file?: string): CitedFile {
  const text = once(() => (file ? decodeText(readFileSync(file)) : ''));
  const headings = once(() => headingFinder(text()));
  // Source code has no headings, so `limits.ts#checkLimit` names something in it.
  const mentions = (cited: string) => text().includes(/^[\w$-]+/.exec(cited)?.[0] ?? cited);
  return {
    path,
    state,
    touched,
    lineCount: once(() => countLines(text())),
    hasHeading: (cited) => (DOCUMENT.test(path) ? headings()(cited) : mentions(cited)),
  };
}

function once<T>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}
