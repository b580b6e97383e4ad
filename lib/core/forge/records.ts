import type { Tier } from '../tiers/tier';
import type { Instant } from '../time';
import type { Account, PullRequest, Review, Status } from './types';

/** A forge's review as Plumbline has put it on the task. */
export interface BoundReview extends Pick<Review, 'id' | 'state'> {
  login: string;
  /** What the reviewer saw. */
  content: string;
  /** The verdict on the task. */
  verdictId: string;
}

/** A pull request as it was last read. */
export interface PullRequestRecord extends Pick<
  PullRequest,
  'author' | 'isOpen' | 'head' | 'base' | 'isIntoDefault' | 'merge'
> {
  readAt: Instant;
  content: string;
  /** Of the diff's text. While it and the head stay the same, so does the content. */
  diffHash: string;
  tier: Tier;
  reasons: string[];
  cutOff: boolean;
  rulesError: string | null;
  reviews: BoundReview[];
}

/** An issue that became a story. */
export interface IssueRecord {
  reporter: { login: string; name: string | null; email: string | null; id: Account['id'] };
  /** Of its title and text when they were last read. */
  textHash: string;
}

/** What Plumbline last wrote. It writes again only when that should differ, so its own writes start no loop. */
export interface Published {
  status?: Status & { name: string; commits: string[] };
  label?: string;
  isClosed?: boolean;
  commentHash?: string | null;
}
