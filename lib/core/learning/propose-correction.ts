import { plural } from '../text';
import type { Weighing } from '../tiers/classify';
import type { Correction, RuleSet } from '../tiers/rule-set';
import type { Tier } from '../tiers/tier';
import type { ClassifierInput } from '../tiers/verdict';
import { fitCorrections, subjectKey, toLesson, type Lesson } from './fit-corrections';
import { exampleOf, type PastTask } from './history';
import type { Proposal } from './proposal';

export type Weigher = (input: ClassifierInput, rules: RuleSet) => Weighing;

/** Fewer ratings cannot carry a fit, and more would make starting a review slow. */
const LESSONS = { least: 50, most: 600 };
const FOLDS = 5;
const FIXES_PER_MISTAKE = 2;
const LEAST_UNSEEN_FIXES = 3;
/** Ratings that agree less than this even with a fitted classifier follow nothing that it can see. */
const LEAST_AGREEMENT = 0.65;
const EXAMPLES_PER_LINE = 3;

interface Rated {
  task: PastTask;
  lesson: Lesson;
  /** Under the rules in force. */
  tier: Tier;
}

const isRight = ({ lesson }: Rated, tier: Tier) => lesson.rightTier === tier;

function outcomeOf(rated: Rated[], tierOf: (row: Rated, index: number) => Tier) {
  const rows = rated.map((row, index) => ({ ...row, to: tierOf(row, index) }));
  return {
    right: rows.filter((row) => isRight(row, row.to)).length,
    fixed: rows.filter((row) => isRight(row, row.to) && !isRight(row, row.tier)),
    broken: rows.filter((row) => !isRight(row, row.to) && isRight(row, row.tier)).length,
  };
}

/** Tasks that the line is about and pushes the right way, those that were wrong first. */
function examplesFor(line: Correction, rated: Rated[]) {
  return rated
    .filter((row) => row.lesson.subjects.has(subjectKey(line)) && isRight(row, line.tier) === line.weight > 0)
    .map((row) => ({
      row,
      rank: Number(isRight(row, row.tier)) * 2 + Number(line.weight < 0 && row.tier !== line.tier),
    }))
    .sort((one, other) => one.rank - other.rank)
    .slice(0, EXAMPLES_PER_LINE)
    .map(({ row }) => exampleOf(row.task, row.tier, row.lesson.rightTier));
}

/** Fits a correction to the ratings. A few dozen held-out ratings cannot prove a gain, so they only rule out noise and harm. */
export function proposeCorrection(weigh: Weigher, rules: RuleSet, tasks: readonly PastTask[]): Proposal[] {
  const judged = tasks
    .flatMap((task) => (task.rightTier ? { task, rightTier: task.rightTier } : []))
    .slice(0, LESSONS.most);
  if (judged.length < LESSONS.least) return [];
  const uncorrected = { ...rules, corrections: [] };
  const rated = judged.flatMap(({ task, rightTier }): Rated[] => {
    const weighing = weigh(task, uncorrected);
    const isScored = weighing.decision.by === 'score' || weighing.decision.by === 'near_tie';
    return isScored
      ? [{ task, lesson: toLesson(task, rightTier, weighing), tier: weigh(task, rules).tier }]
      : [];
  });
  const fitTo = (rows: Rated[]) => ({
    ...rules,
    corrections: fitCorrections(rows.map(({ lesson }) => lesson)),
  });

  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    fitTo(rated.filter((_, index) => index % FOLDS !== fold)),
  );
  const unseen = outcomeOf(rated, ({ task }, index) => weigh(task, folds[index % FOLDS] ?? rules).tier);
  if (
    unseen.fixed.length < Math.max(LEAST_UNSEEN_FIXES, unseen.broken / 2) ||
    unseen.right < LEAST_AGREEMENT * rated.length
  )
    return [];

  const fitted = fitTo(rated);
  const { corrections } = fitted;
  const { fixed, broken } = outcomeOf(rated, ({ task }) => weigh(task, fitted).tier);
  if (fixed.length < FIXES_PER_MISTAKE * broken) return [];
  return [
    {
      change: { kind: 'set_corrections', corrections },
      rationale: `Fitted to ${plural(rated.length, 'rated task')}, it puts ${fixed.length} right and ${broken} wrong. On tasks that were kept out of the fit, it put ${unseen.fixed.length} right and ${unseen.broken} wrong.`,
      support: fixed.map(({ task, tier, to }) => exampleOf(task, tier, to)),
      lineExamples: corrections.map((line) => examplesFor(line, rated)),
      carried: false,
    },
  ];
}
