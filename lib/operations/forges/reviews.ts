import type { Connection, ForgeItem } from '@/db/schema';
import type { BoundReview } from '@/lib/core/forge/records';
import { independentReviews } from '@/lib/core/forge/reviews';
import type { Review } from '@/lib/core/forge/types';
import { commitContent } from '@/lib/core/verification/content';
import { authorOf } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { loadTask, workerIds } from '../tasks';
import { lastVerdictId, recordVerdict, withdrawVerdict } from '../verification';
import type { Reading } from './read-pull-request';
import { linkedMember } from './store';

const NOTES_LENGTH = 10_000;

/** Makes the task's verdicts from this pull request match the reviews that count in the forge now. */
export function syncReviews(
  context: Context,
  connection: Connection,
  item: ForgeItem,
  reading: Reading,
): BoundReview[] {
  const { request, content } = reading;
  const earlier = item.pullRequest;
  const task = loadTask(context, item.taskId ?? '');
  const workers = workerIds(context, task);
  const memberOf = ({ author }: Review) => linkedMember(context, connection, author, 'reviewer');
  const counting = independentReviews(reading.reviews, request.author, connection.bots).filter(
    (review) => review.state !== 'approved' || !workers.includes(memberOf(review)?.id ?? ''),
  );

  /** A review names a commit, whose content is known only if Plumbline has read it. */
  function contentSeenBy({ commit }: Review): string {
    if (commit === request.head) return content;
    return commit === earlier?.head ? earlier.content : commitContent(commit);
  }

  function bind(review: Review): BoundReview {
    const { id, state, author, notes } = review;
    const member = memberOf(review);
    const seen = contentSeenBy(review);
    recordVerdict(context, task.id, {
      verdict: state === 'approved' ? 'APPROVE' : 'BLOCK',
      notes: notes.slice(0, NOTES_LENGTH),
      content: seen,
      ...(member
        ? { kind: 'member', author: authorOf({ kind: 'person', member }) }
        : { kind: 'pull_request', author: { kind: 'guest', id: `forge:${author.id}`, name: author.login } }),
    });
    return { id, state, login: author.login, content: seen, verdictId: lastVerdictId(context, task.id) };
  }

  const bound = counting.map((review) => earlier?.reviews.find(({ id }) => id === review.id) ?? bind(review));
  for (const gone of earlier?.reviews.filter((review) => !bound.includes(review)) ?? []) {
    withdrawVerdict(context, gone.verdictId, 'it no longer counts on the pull request');
  }
  return bound;
}
