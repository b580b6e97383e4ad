import { realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';

/** A path from the root with forward slashes, or null if it lies outside. */
export function insidePath(root: string, absolute: string): string | null {
  const path = relative(root, absolute).split(sep).join('/');
  return isAbsolute(path) || /^\.\.(?:\/|$)/.test(path) ? null : path;
}

export function realPath(path: string): string | null {
  try {
    return realpathSync(path);
  } catch {
    return null;
  }
}
