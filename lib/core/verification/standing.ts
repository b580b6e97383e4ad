import type { Author } from '../people';
import { excerpt } from '../text';
import type { GateResult } from './findings';
import type { Outcome, REVIEWERS, TestRun } from './report';
import type { ReviewVerdict } from './review';
import type { Route } from './route';

export interface PastRun {
  id: string;
  content: string;
  /** Empty for work that was reviewed with no checks. */
  gates: GateResult[];
  route: Route['name'] | null;
  testStatus: TestRun['status'] | null;
  selfReported: boolean;
  holdsMerge: boolean;
}

export interface PastReview {
  content: string;
  kind: (typeof REVIEWERS)[number] | 'member';
  verdict: ReviewVerdict;
  author: Pick<Author, 'kind' | 'name'>;
  /** An owner's review of work that they had a hand in. */
  ownWork: boolean;
  notes: string;
}

export interface ReviewStanding {
  /** A BLOCK that nobody has lifted, whichever content it was about. */
  block: PastReview | null;
  /** That BLOCK is about the present content, so nothing has been mended yet. */
  blocksThisContent: boolean;
  approval: PastReview | null;
  /** The approval is a person's who had no hand in the work. */
  independent: boolean;
  /** With no approval: the last one that other content had. */
  lapsed: PastReview | null;
}

export interface Standing extends ReviewStanding {
  /** The run whose gates count for the present content. */
  checked: PastRun | null;
  /** The run whose tests count. A failure outlasts an edit, and a pass does not. */
  tested: PastRun | null;
  testsFailed: boolean;
  /** Other content was checked further than the present one. */
  stale: boolean;
  needsReview: boolean;
}

const failsGates = ({ gates }: PastRun) => gates.some(({ passed }) => !passed);
const failsTests = ({ testStatus }: PastRun) => testStatus === 'failed' || testStatus === 'timed_out';

/**
 * The one rule for what counts: a run or a review speaks only for the content that it saw, but a failed test or a
 * BLOCK stands until it is lifted. `names` are those of the present content. Both lists have the oldest first.
 */
export function standingOf(names: readonly string[], runs: PastRun[], reviews: PastReview[]): Standing {
  const isPresent = ({ content }: PastRun) => names.includes(content);
  const checks = runs.filter(({ gates }) => gates.length > 0);
  const checked = decidingRun(checks.filter(isPresent), failsGates);
  const routed = checks.filter(({ route }) => route);
  const route = routed.findLast(isPresent)?.route;

  const tests = runs.filter(({ testStatus }) => testStatus);
  const [own, any] = [decidingRun(tests.filter(isPresent), failsTests), decidingRun(tests, failsTests)];
  const tested = any && failsTests(any) && (!own || own.selfReported) ? any : own;
  return {
    ...reviewStanding(names, reviews),
    checked,
    tested,
    testsFailed: tested !== null && failsTests(tested),
    stale: (checks.length > 0 && !checked) || (routed.some((run) => run.route !== 'TRIVIAL') && !route),
    needsReview: route === 'CRITICAL' || checked?.holdsMerge === true,
  };
}

/** The last run, except that a self-reported pass does not undo a failure that Plumbline saw. */
function decidingRun(runs: PastRun[], fails: (run: PastRun) => boolean): PastRun | null {
  const seen = runs.findLast(({ selfReported }) => !selfReported);
  return seen && fails(seen) ? seen : (runs.at(-1) ?? null);
}

export function reviewStanding(names: readonly string[], reviews: PastReview[]): ReviewStanding {
  const isPresent = ({ content }: PastReview) => names.includes(content);
  const approvals = reviews.filter(({ verdict }) => verdict !== 'BLOCK');
  const isLifted = (block: PastReview) =>
    approvals.some(
      (approval) =>
        lifts(approval, block, reviews.indexOf(approval) > reviews.indexOf(block)) &&
        // Content that was blocked is blocked again when it comes back.
        (!isPresent(block) || isPresent(approval)),
    );
  const block = reviews.findLast((review) => review.verdict === 'BLOCK' && !isLifted(review)) ?? null;
  const holding = block ? [] : approvals.filter(isPresent);
  const independent = holding.findLast(
    ({ kind, author, ownWork }) =>
      kind === 'pull_request' || (kind === 'member' && author.kind === 'person' && !ownWork),
  );
  const approval = independent ?? holding.at(-1) ?? null;
  return {
    block,
    blocksThisContent: block !== null && isPresent(block),
    approval,
    independent: independent !== undefined,
    lapsed: approval || block ? null : (approvals.at(-1) ?? null),
  };
}

function rank({ kind, author }: PastReview): number {
  if (kind === 'command') return 0;
  return kind === 'member' && author.kind === 'person' ? 2 : 1;
}

function lifts(approval: PastReview, block: PastReview, isLater: boolean): boolean {
  // Asking the command again about the same content, until it says something else, settles nothing.
  if (block.kind === 'command' && approval.content === block.content) return approval.kind !== 'command';
  return isLater && rank(approval) >= rank(block);
}

/** What a run comes to once the reviews of its content, and any BLOCK that stands, are taken into account. */
export function outcomeAfterReviews(
  { outcome, holdsMerge }: { outcome: Outcome; holdsMerge: boolean },
  { block, blocksThisContent, approval, independent }: ReviewStanding,
): Outcome {
  if (outcome === 'gates_failed' || outcome === 'tests_failed') return outcome;
  if (block) return blocksThisContent ? 'review_blocked' : 'review_pending';
  if (holdsMerge) return independent ? 'passed' : 'review_pending';
  return approval ? 'passed' : outcome;
}

export function reviewerName({ kind, author }: Pick<PastReview, 'kind' | 'author'>): string {
  if (kind === 'command') return 'the reviewer command';
  return kind === 'pull_request' && author.kind !== 'guest' ? 'the pull request' : author.name;
}

/** Where the reviews leave the work, in a sentence. Null if there are none. */
export function describeReviews({ block, approval, lapsed }: ReviewStanding): string | null {
  if (block) {
    const notes = block.notes && ` (“${excerpt(block.notes, 200)}”)`;
    return `The BLOCK from ${reviewerName(block)}${notes} stands until a reviewer lifts it.`;
  }
  if (approval) return `${approval.verdict} from ${reviewerName(approval)}, on this content.`;
  return lapsed && `The approval from ${reviewerName(lapsed)} has lapsed: it was about other content.`;
}
