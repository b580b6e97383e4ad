import { isPaperwork } from './task-paths';

/** A changed file as git stores it. A rename is two entries, one of them deleted. */
export interface ContentEntry {
  path: string;
  /** Git's blob id, or null for a deleted file. */
  blob: string | null;
  /** Git's mode. That of a plain file if left out. */
  mode?: string;
}

const PLAIN_FILE = '100644';

/**
 * Names what a change leaves behind. The name is the same before and after a commit, across a rebase that leaves
 * these files alone, and from a forge's list of a pull request's files. Packets and evidence are no part of it.
 */
export async function contentId(entries: readonly ContentEntry[]): Promise<string> {
  const lines = entries
    .filter(({ path }) => !isPaperwork(path))
    .map(({ path, blob, mode = PLAIN_FILE }) => `${blob ? `${mode} ${blob}` : 'deleted'} ${path}\0`);
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(lines.sort().join('')));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Stands in for the content of a commit whose files nobody has listed. */
export function commitContent(commit: string): string {
  return `commit:${commit}`;
}

/** Enough of a content's name for a person to tell it from another. */
export function shortContent(content: string): string {
  return content.replace(/^\w+:/, '').slice(0, 10);
}
