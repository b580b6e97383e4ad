import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { decodeText } from '@/lib/core/decode';
import { enforceLimit, readLimits } from '@/lib/core/limits';
import type { Source } from '@/lib/core/verification/gates';
import { insidePath, realPath } from '../paths';

/** A packet or report that was read from `file`, labelled from the repository's root if it lies inside. `-` has no label. */
export function sourceOf(bytes: Uint8Array, file: string, root?: string): Source {
  enforceLimit(readLimits(process.env), 'packetBytes', bytes.length);
  if (file === '-') return { text: decodeText(bytes) };

  const absolute = realPath(file) ?? resolve(file);
  const label = root ? (insidePath(realpathSync(root), absolute) ?? absolute) : file;
  return { text: decodeText(bytes), file: label };
}

/** A file that is looked for, not named, and so may be absent. */
export function optionalSource(root: string, path: string): Source | undefined {
  const file = resolve(root, path);
  return existsSync(file) ? sourceOf(readFileSync(file), file, root) : undefined;
}

/** The evidence.md beside a packet or else, since it may hold the results too, the packet's own file. */
export function evidenceBeside(root: string, spec: Source): Source {
  return (spec.file && optionalSource(root, join(dirname(spec.file), 'evidence.md'))) || spec;
}
