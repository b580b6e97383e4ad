import { isStricter, type Tier } from '../tiers/tier';
import { findCauses, type Cause } from './causes';
import { exampleOf, largestGroups, type PastTask } from './history';
import { DIRECTIONS, type Direction, type Pattern } from './pattern';
import { suggestChange, TASKS_TRIED, type Judge } from './suggest';
import { termsOf, type Term } from './terms';

export interface DetectedTask extends PastTask {
  detectedTier: Tier;
}

type Subject = DetectedTask & { terms: Term[] };

/** A pattern is a hint for a person to look at, so it needs less proof than a proposal. */
const FALSE_ALARMS = 0.2;
const MIN_CASES = 2;
const MOST_PATTERNS = 12;
/** Where most tasks were corrected, no term could stand out among them, so they are compared as if few were. */
const TASKS_PER_CASE = 4;
const EXAMPLES = 5;

function directionOf({ detectedTier, rightTier }: DetectedTask): Direction | null {
  if (!rightTier || rightTier === detectedTier) return null;
  return isStricter(rightTier, detectedTier) ? 'escalation' : 'deescalation';
}

function toPattern(judge: Judge, direction: Direction, { term, holders, cases }: Cause<Subject>): Pattern[] {
  const [[tier, corrected] = []] = largestGroups(cases, (task) => task.rightTier);
  if (!tier || !corrected) return [];
  const tried = corrected.slice(0, TASKS_TRIED);
  const covered =
    tried.filter((task) => judge.classify(task, judge.rules).tier === tier).length > tried.length / 2;
  return [
    {
      kind: term.kind,
      term: term.text,
      direction,
      count: cases.length,
      tasks: holders.length,
      tier,
      examples: cases
        .slice(0, EXAMPLES)
        .map((task) => exampleOf(task, task.detectedTier, task.rightTier ?? tier)),
      covered,
      suggestion: covered ? null : suggestChange(judge, term, tier, corrected),
    },
  ];
}

/** The words, phrases and paths that are over-represented among the corrections of one direction. */
export function findPatterns(judge: Judge, tasks: readonly DetectedTask[]): Pattern[] {
  if (tasks.filter(directionOf).length < MIN_CASES) return [];
  const population = tasks.map((task) => ({ ...task, terms: termsOf(task) }));
  const patterns = DIRECTIONS.flatMap((direction) => {
    const cases = new Set(population.filter((task) => directionOf(task) === direction));
    if (cases.size < MIN_CASES) return [];
    const countCases = (holders: Subject[]) => holders.filter((task) => cases.has(task)).length;
    const causes = findCauses({
      population,
      cases,
      minCases: MIN_CASES,
      falseAlarms: FALSE_ALARMS,
      leastPopulation: cases.size * TASKS_PER_CASE,
      admit: (_term, holders) =>
        countCases(holders) / holders.length >= cases.size / population.length ? holders : [],
    });
    return causes.slice(0, MOST_PATTERNS).flatMap((cause) => toPattern(judge, direction, cause));
  });
  return patterns.sort((one, other) => other.count - one.count);
}
