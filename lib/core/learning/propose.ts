import { sumOf } from '../numbers';
import { plural } from '../text';
import { weigh as weighAsShipped } from '../tiers/classify';
import { TIERS, type Tier } from '../tiers/tier';
import type { BriefVerdict } from '../tiers/verdict';
import { findCauses, SMALLEST_POPULATION } from './causes';
import { applyChanges, type Change } from './change';
import { exampleOf, type PastTask } from './history';
import { MIN_SUPPORT } from './pattern';
import { changeKey, hasNewEvidence, MIN_LESSONS, type Proposal } from './proposal';
import { proposeCorrection, type Weigher } from './propose-correction';
import { proposeFromOutcomes, type Outcome } from './propose-from-outcomes';
import { proposeThreshold } from './propose-threshold';
import { suggestChange, type Judge } from './suggest';
import { termRarity, termsOf, type Term } from './terms';

export interface ProposalInput extends Judge {
  /** The tasks that may train the rules, and beside them tasks that people worked on and left alone. */
  tasks: readonly PastTask[];
  /** Changes that someone brought from the override report. They need support, but no statistical proof. */
  carried?: readonly Change[];
  rejected?: readonly Proposal[];
  outcomes?: readonly Outcome[];
  /** Must use the same weights as `classify`. */
  weigh?: Weigher;
}

type JudgedTask = PastTask & { verdict: BriefVerdict; terms: Term[] };

const FALSE_ALARMS = 0.02;

/**
 * How many tasks a rule must put right: in all, and for each one that it puts wrong. An everyday word or folder
 * needs more, since it reaches further and is more often a bystander of the real cause.
 */
const BARS = {
  unusual: { fixes: MIN_SUPPORT, fixesPerMistake: 3 },
  everyday: { fixes: MIN_SUPPORT + 1, fixesPerMistake: 8 },
};

/** What moving a task costs. Silence is weak consent, and a lost STRICT is the worst mistake. */
function costOfMoving({ rightTier, verdict }: JudgedTask, to: Tier): number {
  if (!rightTier) return 0.25;
  if (rightTier === to) return 0;
  return rightTier === 'STRICT' && verdict.tier === 'STRICT' ? 2 : 1;
}

/** The tasks that a change would give another tier. */
function tryChange(judge: Judge, change: Change, tasks: readonly JudgedTask[]) {
  const rules = applyChanges(judge.rules, [change]);
  return tasks
    .map((task) => ({ task, to: judge.classify(task, rules).tier }))
    .filter(({ task, to }) => to !== task.verdict.tier);
}

type Moves = ReturnType<typeof tryChange>;

const fixesOf = (moves: Moves) => moves.filter(({ task, to }) => task.rightTier === to);

function toProposal(change: Change, moves: Moves, carried: boolean): Proposal {
  const support = fixesOf(moves).map(({ task, to }) => exampleOf(task, task.verdict.tier, to));
  const mistakes = moves.filter(({ task }) => task.rightTier === task.verdict.tier).length;
  const harm = mistakes
    ? `${plural(mistakes, 'task')} that had the right tier`
    : 'none that had the right tier';
  const rationale = `It would have put ${plural(support.length, 'corrected task')} right, and changed ${harm}.`;
  return { change, rationale, support, carried };
}

/**
 * Among the tasks that could move to a tier, the cases are those that should. Where few could move, the others
 * join without their terms, just to show how often this team corrects anything.
 */
function comparisonFor(tasks: readonly JudgedTask[], tier: Tier) {
  const movable = tasks.filter(({ verdict }) => verdict.tier !== tier);
  const cases = movable.filter(({ rightTier }) => rightTier === tier);
  if (movable.length >= SMALLEST_POPULATION) return { population: movable, cases: new Set(cases) };
  const others = tasks.filter(({ verdict }) => verdict.tier === tier).map((task) => ({ ...task, terms: [] }));
  const corrected = others.filter(({ rightTier }) => rightTier && rightTier !== tier);
  return { population: [...movable, ...others], cases: new Set([...cases, ...corrected]) };
}

function proposeForTier(
  judge: Judge,
  tasks: readonly JudgedTask[],
  tier: Tier,
  falseAlarms: number,
): Proposal[] {
  const { population, cases } = comparisonFor(tasks, tier);
  const proposals = new Map<string, Proposal>();

  function admit(term: Term, holders: JudgedTask[]): JudgedTask[] {
    const change = suggestChange(
      judge,
      term,
      tier,
      holders.filter((task) => cases.has(task)),
    );
    if (!change) return [];
    const moves = tryChange(judge, change, holders);
    const cost = sumOf(moves, ({ task, to }) => costOfMoving(task, to));
    const bar = termRarity(term) === 'common' ? BARS.everyday : BARS.unusual;
    if (fixesOf(moves).length < Math.max(bar.fixes, bar.fixesPerMistake * cost)) return [];
    proposals.set(term.key, toProposal(change, moves, false));
    // A task that the rule would leave alone, such as a question about the word, is no evidence against it.
    const moved = new Set(moves.map(({ task }) => task));
    return holders.filter((task) => cases.has(task) || moved.has(task));
  }

  const causes = findCauses({ population, cases, minCases: MIN_SUPPORT, falseAlarms, admit });
  return causes.flatMap(({ term }) => proposals.get(term.key) ?? []);
}

/** What the corrections show without anyone pointing at it. `brought` explains some of them already. */
function discover(judge: Judge, weigh: Weigher, judged: JudgedTask[], brought: Proposal[]): Proposal[] {
  const wrong = judged.filter(({ rightTier, verdict }) => rightTier && rightTier !== verdict.tier);
  const wanted = TIERS.filter(
    (tier) => wrong.filter(({ rightTier }) => rightTier === tier).length >= MIN_SUPPORT,
  );
  const found = wanted.flatMap((tier) => proposeForTier(judge, judged, tier, FALSE_ALARMS / wanted.length));
  const explained = new Set([...brought, ...found].flatMap(({ support }) => support.map(({ id }) => id)));
  const rest = judged.filter(({ id }) => !explained.has(id));
  const correction = proposeCorrection(weigh, judge.rules, rest);
  // A correction moves every confidence, so the threshold waits for the next review.
  return [
    ...found,
    ...(correction.length ? correction : proposeThreshold(judge.rules.confirmationThreshold, rest)),
  ];
}

/** The rule changes that a team's corrections and outcomes justify under its current rules. */
export function propose(input: ProposalInput): Proposal[] {
  const { tasks, carried = [], rejected = [], outcomes = [], weigh = weighAsShipped, ...judge } = input;
  const judged = tasks.map((task) => ({
    ...task,
    verdict: judge.classify(task, judge.rules),
    terms: termsOf(task),
  }));
  const lessons = judged.filter(({ rightTier }) => rightTier);
  const brought = carried.map((change) => toProposal(change, tryChange(judge, change, judged), true));
  const proposals = [
    ...brought,
    ...(lessons.length >= MIN_LESSONS ? discover(judge, weigh, judged, brought) : []),
    ...proposeFromOutcomes(judge, outcomes, lessons),
  ].filter(
    (proposal) =>
      proposal.support.length >= MIN_SUPPORT && (proposal.carried || hasNewEvidence(proposal, rejected)),
  );
  const keys = proposals.map(({ change }) => changeKey(change));
  return proposals.filter(({ change }, index) => keys.indexOf(changeKey(change)) === index);
}
