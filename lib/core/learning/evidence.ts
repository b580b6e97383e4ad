import { share, sumOf } from '../numbers';
import { excerpt } from '../text';
import { byTier, type Tier } from '../tiers/tier';
import type { Reason } from '../tiers/verdict';
import { keywordKey } from '../language/tokens';
import type { Accuracy, Evidence, Mistakes } from './evidence-schema';
import { findPatterns, type DetectedTask } from './find-patterns';
import { exampleOf, largestGroups } from './history';
import type { Pattern } from './pattern';
import { ratingFor, type Rating } from './rating';
import { wilsonInterval } from './statistics';
import type { Judge } from './suggest';

export interface ReviewedTask extends DetectedTask {
  /** The tier that it was worked at. */
  tier: Tier;
  confidence: number;
  reasons: readonly Pick<Reason, 'id' | 'message' | 'tier'>[];
  /** The tier that its rating calls right, if it has one. */
  ratedTier: Tier | null;
  /** Whether the queue offered it for its uncertainty, which would bias the accuracy. */
  picked: boolean;
  /** What people wrote when they overrode its tier or skipped its process. */
  givenReason: string | null;
  regressed: boolean;
  skipped: boolean;
  inferred: Rating | null;
}

export interface EvidenceInput extends Judge {
  /** The tasks that had feedback in the period under review. */
  tasks: readonly ReviewedTask[];
  /** Tasks without feedback, to tell a cluster from a word that all tasks have. */
  others: readonly DetectedTask[];
  months: readonly { month: string; rated: number; right: number }[];
}

const CONFIDENCE_BANDS = [0, 0.5, 0.6, 0.7, 0.8, 0.9];
const LISTED = 6;

const countOf = <T>(items: readonly T[], test: (item: T) => boolean) => items.filter(test).length;

/** Accuracy is about the classifier: a tier that someone had to override was wrong, however well it then fitted. */
const wasRight = ({ ratedTier, detectedTier }: ReviewedTask) => ratedTier === detectedTier;

function accuracyOf(right: number, rated: number): Accuracy {
  return { rated, right, value: share(right, rated), interval: wilsonInterval(right, rated) };
}

/** Groups reasons that differ only in case, punctuation or inflection. */
function commonReasons(reasons: readonly (string | null)[]) {
  const given = reasons.flatMap((reason) => (reason ? excerpt(reason, 200) : []));
  return largestGroups(given, keywordKey)
    .slice(0, LISTED)
    .map(([, group]) => ({ reason: group[0] ?? '', count: group.length }));
}

function confidenceBands(judged: readonly ReviewedTask[]): Evidence['confidence'] {
  return CONFIDENCE_BANDS.flatMap((from, index) => {
    const next = CONFIDENCE_BANDS[index + 1];
    const band = judged.filter(({ confidence }) => confidence >= from && confidence < (next ?? Infinity));
    if (band.length === 0) return [];
    const stated = sumOf(band, (task) => task.confidence) / band.length;
    const observed = countOf(band, wasRight) / band.length;
    return [{ from, to: next ?? 1, tasks: band.length, stated, observed }];
  });
}

/** A regressed task counts as too loose, even at STRICT, where no tier is left to raise it to. */
function verdictOn({ regressed, detectedTier, rightTier }: ReviewedTask): Rating | null {
  if (regressed) return 'too_loose';
  return rightTier && ratingFor(detectedTier, rightTier);
}

/** A reason without the words and files of its own task, unless it is about one word. */
function generalReason({ id, message }: Pick<Reason, 'id' | 'message'>): string {
  return id.startsWith('word:') ? message : (message.split(': ')[0] ?? message);
}

function mistakesOf(tasks: readonly ReviewedTask[], patterns: Pattern[]): Mistakes {
  const supporting = ({ reasons, detectedTier }: ReviewedTask) =>
    reasons.filter(({ tier }) => tier === detectedTier).slice(0, 2);
  return {
    count: tasks.length,
    patterns,
    classifierReasons: commonReasons(tasks.flatMap(supporting).map(generalReason)),
    peopleReasons: commonReasons(tasks.map(({ givenReason }) => givenReason)),
    examples: tasks.map((task) => exampleOf(task, task.detectedTier, task.rightTier ?? task.tier)),
  };
}

/** What a period's ratings, overrides, regressions and skips say about the rules. */
export function gatherEvidence({ tasks, others, months, ...judge }: EvidenceInput): Evidence {
  const skipped = tasks.filter((task) => task.skipped);
  const followed = tasks.filter((task) => !task.skipped);
  // Overrides and regressions are left out too: people only report those where the tier was wrong.
  const rated = tasks.filter(({ ratedTier, picked }) => ratedTier && !picked);
  const patterns = findPatterns(judge, [...followed, ...others]);
  const inferred = (verdict: Rating) => countOf(tasks, (task) => task.inferred === verdict);

  return {
    accuracy: accuracyOf(countOf(rated, wasRight), rated.length),
    pickedRatings: countOf(tasks, ({ ratedTier, picked }) => ratedTier !== null && picked),
    trend: months.map(({ month, right, rated }) => ({ month, ...accuracyOf(right, rated) })),
    confusion: byTier((from) =>
      byTier((to) => countOf(rated, (task) => task.detectedTier === from && task.ratedTier === to)),
    ),
    confidence: confidenceBands(rated),
    inferred: {
      too_strict: inferred('too_strict'),
      right: inferred('right'),
      too_loose: inferred('too_loose'),
    },
    tooStrict: mistakesOf(
      followed.filter((task) => verdictOn(task) === 'too_strict'),
      patterns.filter(({ direction }) => direction === 'deescalation'),
    ),
    tooLoose: mistakesOf(
      followed.filter((task) => verdictOn(task) === 'too_loose'),
      patterns.filter(({ direction }) => direction === 'escalation'),
    ),
    regressions: byTier((tier) => countOf(tasks, (task) => task.regressed && task.tier === tier)),
    skips: {
      count: skipped.length,
      regressed: countOf(skipped, (task) => task.regressed),
      byTier: byTier((tier) => countOf(skipped, (task) => task.tier === tier)),
      reasons: commonReasons(skipped.map(({ givenReason }) => givenReason)),
    },
  };
}
