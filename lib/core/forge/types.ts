import type { Instant } from '../time';

/** `gitea` also serves Forgejo. */
export const FORGE_KINDS = ['github', 'gitea'] as const;
export type ForgeKind = (typeof FORGE_KINDS)[number];

export const FORGE_LABELS: Record<ForgeKind, string> = { github: 'GitHub', gitea: 'Gitea or Forgejo' };

export interface Account {
  /** A login can be renamed and then taken by someone else. The id cannot. */
  id: string;
  login: string;
  isBot: boolean;
}

export interface Issue {
  number: number;
  url: string;
  title: string;
  body: string;
  author: Account;
  labels: string[];
  isOpen: boolean;
}

export interface PullRequest extends Issue {
  head: string;
  /** Null for a fork, whose branch names say nothing about this repository's. */
  branch: string | null;
  base: string;
  isIntoDefault: boolean;
  changedFiles: number;
  merge: { commit: string; at: Instant } | null;
}

export interface Review {
  id: string;
  author: Account;
  state: 'approved' | 'changes_requested' | 'dismissed';
  commit: string;
  notes: string;
}

export interface Commit {
  sha: string;
  subject: string;
  body: string;
  committedAt: Instant;
  parents: string[];
}

export interface Status {
  state: 'success' | 'pending' | 'failure' | 'error';
  description: string;
}

export type ItemKind = 'pull_request' | 'issue';

/** An issue or pull request that may have changed. Only reading it again says how. */
export interface Touched {
  kind: ItemKind;
  number: number;
  labels: string[];
}

/** Where a poll left off. */
export interface Cursor {
  since?: Instant;
  itemsTag?: string;
  tipTag?: string;
}
