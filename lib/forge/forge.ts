import type {
  Account,
  Commit,
  Cursor,
  Issue,
  PullRequest,
  Review,
  Status,
  Touched,
} from '@/lib/core/forge/types';
import type { ChangedFile } from '@/lib/core/tiers/diff';
import type { Instant } from '@/lib/core/time';

/** All that Plumbline asks of a forge. */
export interface Forge {
  /** The login under which Plumbline writes. */
  ownLogin(): Promise<string>;
  person(login: string): Promise<Account & { name: string | null; email: string | null }>;
  /** The names, such as "acme/shop", of those that the credentials reach. */
  repositoryNames(): Promise<string[]>;
  repository(name: string): Repository;
}

export interface Repository {
  describe(): Promise<{ name: string; canWrite: boolean }>;
  /** What changed since the cursor, or without one all that is open. `tip` is the default branch's, or null if it is as before. */
  poll(cursor: Cursor): Promise<{ touched: Touched[]; tip: string | null; cursor: Cursor }>;
  /** Null if the revision has no such file. */
  file(path: string, revision: string): Promise<Uint8Array | null>;
  /** Git's blob id and mode of every file by its path, or null if the forge will not list them all. */
  tree(commit: string): Promise<Map<string, { blob: string; mode: string }> | null>;
  /** Newest first, up to `most` or to the commit `until`, which is left out. */
  history(from: string, options: { most: number; until?: string }): Promise<Commit[]>;
  filesOfCommit(sha: string): Promise<{ paths: string[]; lines: number }>;

  pullRequest(number: number): Promise<PullRequest>;
  /** A unified diff, or null if it is too large to read. */
  diff(number: number): Promise<string | null>;
  changedFiles(number: number): Promise<ChangedFile[]>;
  commits(number: number): Promise<Commit[]>;
  /** The last verdict of each reviewer who has write access. */
  reviews(number: number): Promise<Review[]>;
  setStatus(commit: string, status: Status & { name: string; url?: string }): Promise<void>;

  /** Null if the number is a pull request's. */
  issue(number: number): Promise<Issue | null>;
  issuesChangedSince(since: Instant): Promise<Issue[]>;
  createIssue(title: string, body: string): Promise<Issue>;
  setOpen(number: number, isOpen: boolean): Promise<void>;
  /** Puts one label on an issue or pull request, and takes its rivals off. */
  setLabel(number: number, label: { name: string; color: string }, rivals: string[]): Promise<void>;
  comments(number: number): Promise<{ id: number; author: Account; body: string }[]>;
  addComment(number: number, body: string): Promise<void>;
  editComment(id: number, body: string): Promise<void>;
  deleteComment(id: number): Promise<void>;
}

export type Credentials = { token: string } | { appId: string; installationId: string; privateKey: string };

/** The forge refused, or could not be reached. The message is fit to show. */
export class ForgeError extends Error {
  constructor(
    message: string,
    readonly reason: 'credentials' | 'forbidden' | 'missing' | 'refused' | 'unavailable',
    /** How long the forge asked us to wait. */
    readonly waitMs = 0,
  ) {
    super(message);
  }
}
