'use client';

import { SlidersHorizontal } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { Callout, Waiting } from '@/components/ui/callout';
import { EmptyState } from '@/components/ui/empty-state';
import { Link } from '@/components/ui/link';
import { List, ListRow } from '@/components/ui/list';
import { LoadMore } from '@/components/ui/load-more';
import { QueryPanel } from '@/components/ui/query-panel';
import { ShortId } from '@/components/ui/short-id';
import { Time } from '@/components/ui/time';
import { useList, useRead, useViewer } from '@/lib/client/reads';
import { getCalibrationStatus, listCalibrations } from '@/lib/contracts/learning/calibrations';
import { MIN_LESSONS } from '@/lib/core/learning/proposal';
import { TASKS_BETWEEN_REVIEWS } from '@/lib/core/learning/review';
import { plural } from '@/lib/core/text';
import { CalibrationFrame } from './calibration-frame';
import { percent } from './figures';
import { ReviewStatus } from './review-status';
import { useStartReview } from './use-start-review';

function NextReview() {
  const { data: status } = useRead(getCalibrationStatus, {});
  if (!status) return null;
  const { due, dueAt, tasksSince, lessons, openReviewId } = status;
  return (
    <>
      {openReviewId && (
        <Waiting
          what={`the sign-off of ${openReviewId}`}
          who="a maintainer"
          actions={
            <Button size="sm" asChild>
              <Link href={`/calibration/${openReviewId}`}>Open the review</Link>
            </Button>
          }
        />
      )}
      {due && !openReviewId && (
        <Waiting what="a review, which is due" who="a maintainer">
          The team has had {plural(tasksSince, 'task')} without one.
        </Waiting>
      )}
      {!due && dueAt && (
        <p className="text-muted">
          The next review falls due on <Time value={dueAt} format="date" />, or after{' '}
          {plural(TASKS_BETWEEN_REVIEWS - tasksSince, 'more task')}.
        </p>
      )}
      {lessons < MIN_LESSONS && (
        <Callout
          title={`${lessons} of the ${MIN_LESSONS} ratings or overrides that a review needs to find rules in them`}
          actions={
            <Button size="sm" asChild>
              <Link href="/calibration/queue">Rate tasks</Link>
            </Button>
          }
        >
          Rating scanned history is the quickest way there.
        </Callout>
      )}
    </>
  );
}

export function ReviewList() {
  const query = useList(listCalibrations, {});
  const review = useStartReview();
  const start = useViewer().can('maintainer') && (
    <Button variant="primary" pending={review.pending} onClick={() => review.start()}>
      Start a review
    </Button>
  );
  const empty = (
    <EmptyState
      icon={SlidersHorizontal}
      title="No reviews yet"
      description="A review shows how often the tiers were right, proposes rule changes and replays them over your history. A maintainer can start one at any time."
    />
  );
  return (
    <CalibrationFrame actions={start}>
      <NextReview />
      <QueryPanel query={query} empty={empty}>
        {(items) => (
          <List label="Reviews">
            {items.map(({ id, createdAt, accuracy, proposed, accepted, signOff, status }) => (
              <ListRow
                key={id}
                href={`/calibration/${id}`}
                leading={<ShortId id={id} />}
                title={
                  <>
                    Review of <Time value={createdAt} format="date" />
                  </>
                }
                description={`Accuracy ${percent(accuracy)} · ${plural(proposed, 'proposal')}${signOff ? `, ${accepted} accepted by ${signOff.by}` : ''}`}
                trailing={<ReviewStatus status={status} signOff={signOff} />}
              />
            ))}
          </List>
        )}
      </QueryPanel>
      <LoadMore query={query} />
    </CalibrationFrame>
  );
}
