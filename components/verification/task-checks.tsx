import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Card } from '@/components/ui/card';
import { CodeBlock } from '@/components/ui/code';
import { Disclosure } from '@/components/ui/disclosure';
import { Link } from '@/components/ui/link';
import { QueryPanel } from '@/components/ui/query-panel';
import { Time } from '@/components/ui/time';
import { toastError } from '@/components/ui/toast';
import { useCommand } from '@/lib/client/commands';
import { useRead, useViewer } from '@/lib/client/reads';
import type { OutputOf } from '@/lib/contracts/contract';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { requestReview } from '@/lib/contracts/tasks/progress';
import { getPacket } from '@/lib/contracts/verification/packets';
import { getChecks } from '@/lib/contracts/verification/runs';
import { canMove, isFinished } from '@/lib/core/tasks/status';
import { maySkipVerification } from '@/lib/core/tiers/options';
import { describeAttempts } from '@/lib/core/verification/attempts';
import { renderPacket } from '@/lib/core/verification/packet';
import { LintDialog } from './lint-dialog';
import { PacketDialog, PacketPanel } from './packet-panel';
import { ReviewForm } from './review-form';
import { RunDetails } from './run-details';
import { RunBadges, runTitle } from './run-rows';

type Checks = OutputOf<typeof getChecks>;

/** The packet and the checks on a task's page. Work that needs neither shows neither until it has some. */
export function TaskChecks({ task }: { task: TaskView }) {
  const underWay = !isFinished(task.status);
  const checks = useRead(getChecks, { id: task.id }, { live: underWay });
  const { data: stored } = useRead(getPacket, { id: task.id }, { live: underWay });
  const editable = useViewer().can('contributor') && underWay;
  const needsReview =
    task.status === 'in_review' || task.brief.checklist.some(({ ticker }) => ticker === 'colleague');
  const expected = underWay && (needsReview || !maySkipVerification(task.brief.tier));

  const actions = underWay && (
    <>
      {editable && canMove(task.status, 'submit') && !checks.data?.review.independent && (
        <AskForReview id={task.id} />
      )}
      <LintDialog initialSpec={stored?.packet ? renderPacket(stored.packet) : ''} />
      {editable && stored && !stored.packet && <PacketDialog stored={stored} />}
    </>
  );
  return (
    <>
      {stored?.packet && <PacketPanel stored={stored} packet={stored.packet} editable={editable} />}
      {(expected || checks.data?.latest) && (
        <Card id="checks" title="Checks" actions={actions}>
          <QueryPanel query={checks}>
            {(data) => (
              <>
                <Standing task={task} checks={data} />
                <LatestRun task={task} checks={data} />
                <Review task={task} checks={data} />
              </>
            )}
          </QueryPanel>
        </Card>
      )}
    </>
  );
}

function AskForReview({ id }: { id: string }) {
  const ask = useCommand(requestReview);
  return (
    <Button size="sm" pending={ask.isPending} onClick={() => ask.mutate({ id }, { onError: toastError })}>
      Ask for a review
    </Button>
  );
}

function Standing({
  task,
  checks: { stale, review, attempts, remarks },
}: {
  task: TaskView;
  checks: Checks;
}) {
  const left = task.status !== 'blocked' && !isFinished(task.status) && describeAttempts(attempts);
  return (
    <>
      {stale && (
        <Callout tone="warning" title="The work has changed since it was checked">
          Earlier results are about other content, and no longer count.
        </Callout>
      )}
      {review.state === 'blocked' && <Callout tone="danger">{review.text}</Callout>}
      {review.state === 'lapsed' && <Callout tone="warning">{review.text}</Callout>}
      {left && <Callout tone="warning">{left}</Callout>}
      {remarks.length > 0 && (
        <Callout title="What the diff shows">
          <ul className="list-disc pl-5 wrap-anywhere">
            {remarks.map((remark) => (
              <li key={remark}>{remark}</li>
            ))}
          </ul>
        </Callout>
      )}
    </>
  );
}

function LatestRun({ task, checks: { latest } }: { task: TaskView; checks: Checks }) {
  if (!latest?.gates.length) {
    return (
      <>
        <p className="text-muted">
          No checks have run{latest && ' on this content'}. They run where the code is, and their results land
          here.
        </p>
        <CodeBlock command>{`plumbline verify ${task.id} --submit`}</CodeBlock>
        {latest && <RunDetails run={latest} />}
      </>
    );
  }

  const isCurrent = !task.content || latest.content === task.content;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 text-muted">
        {isCurrent && <RunBadges run={latest} />}
        <span>
          {runTitle(latest)}
          {!isCurrent && ', on earlier content'}, <Time value={latest.createdAt} />
        </span>
        <Link className="link ml-auto" href={`/checks?taskId=${task.id}`}>
          All runs
        </Link>
      </div>
      {isCurrent && <RunDetails run={latest} />}
    </>
  );
}

function Review({ task, checks }: { task: TaskView; checks: Checks }) {
  const { can } = useViewer();
  if (!checks.reviewable || !checks.mayReview || !can('reviewer')) return null;
  const form = <ReviewForm taskId={task.id} content={task.content} questions={checks.questions} />;
  const isAwaited =
    checks.latest?.outcome === 'review_pending' ||
    task.waitingFor.some(({ topic }) => topic === 'review' || topic === 'colleague');
  if (isAwaited) return <div className="border-t pt-3">{form}</div>;
  return !isFinished(task.status) && <Disclosure summary="Add your review">{form}</Disclosure>;
}
