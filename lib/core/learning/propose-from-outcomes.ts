import { sumOf } from '../numbers';
import { percent, plural } from '../text';
import { applyChanges, type Change } from './change';
import { exampleOf, largestGroups, type PastTask } from './history';
import type { Proposal } from './proposal';
import { chanceOf } from './statistics';
import type { Judge } from './suggest';

/** A change that is old enough for its follow-up fixes to be known. */
export interface Outcome extends PastTask {
  risk: number;
  folders: readonly string[];
  /** It needed a follow-up fix, or regressed. */
  troubled: boolean;
}

const LEAST_TROUBLED = 5;
/** A rule that makes more than this share of all changes STRICT would make STRICT mean nothing. */
const MOST_RAISED = 0.1;
const FALSE_ALARMS = 0.05;
/** How many times the usual trouble a folder must have had, and by how many standard deviations. */
const FOLDER_BAR = { times: 1.5, deviations: 2.5 };
const MOST_FOLDERS = 3;
const EXAMPLES = 20;

const troubledOf = (changes: readonly Outcome[]) => changes.filter(({ troubled }) => troubled);
const rateOf = (changes: readonly Outcome[]) => percent(troubledOf(changes).length / changes.length);

/** Folders whose changes went wrong more often than their size and past explain. */
function troubledFolders(changes: readonly Outcome[]): [Change, string][] {
  const scale = troubledOf(changes).length / sumOf(changes, ({ risk }) => risk);
  const pairs = changes.flatMap((change) => change.folders.map((folder) => ({ folder, change })));
  const found = largestGroups(pairs, ({ folder }) => folder).flatMap(([folder, group]) => {
    const within = group.map(({ change }) => change);
    const chances = within.map(({ risk }) => Math.min(0.95, risk * scale));
    const [seen, expected] = [troubledOf(within).length, sumOf(chances, (chance) => chance)];
    const deviations = (seen - expected) / Math.sqrt(sumOf(chances, (chance) => chance * (1 - chance)));
    const standsOut = seen >= FOLDER_BAR.times * expected && deviations >= FOLDER_BAR.deviations;
    const why = `${seen} of ${plural(within.length, 'change')} below STRICT in ${folder} needed a follow-up fix or regressed, where their size and past predict ${Math.round(expected)}.`;
    return standsOut && /^[^*?{}]*\w/.test(folder) ? { folder, why, deviations } : [];
  });
  return found
    .sort((one, other) => other.deviations - one.deviations)
    .slice(0, MOST_FOLDERS)
    .map(({ folder, why }) => [{ kind: 'add_critical_path', glob: `/${folder.replace(/\/$/, '')}/**` }, why]);
}

/** The risk from which the likeliest few changes would be STRICT, if those really went wrong more often. */
function riskLimit(changes: readonly Outcome[]): [Change, string][] {
  const risks = changes.map(({ risk }) => risk).sort((one, other) => other - one);
  const threshold = Math.min(
    1,
    (Math.floor((risks[Math.floor((risks.length * MOST_RAISED) / 2)] ?? 1) * 100) + 1) / 100,
  );
  const [above, below] = [
    changes.filter(({ risk }) => risk >= threshold),
    changes.filter(({ risk }) => risk < threshold),
  ];
  const draw = {
    population: changes.length,
    cases: troubledOf(changes).length,
    drawn: above.length,
    hits: troubledOf(above).length,
  };
  if (!above.length || chanceOf(draw) > FALSE_ALARMS) return [];
  const why = `Of ${plural(above.length, 'change')} below STRICT with that risk, ${rateOf(above)} needed a follow-up fix or regressed, against ${rateOf(below)} of the others.`;
  return [[{ kind: 'set_risk_threshold', riskThreshold: threshold }, why]];
}

/** Rules that would have made STRICT what later went wrong. A fix is only a hint, so ratings outrank it. */
export function proposeFromOutcomes(
  { rules, classify }: Judge,
  outcomes: readonly Outcome[],
  judged: readonly PastTask[],
): Proposal[] {
  if (troubledOf(outcomes).length < LEAST_TROUBLED) return [];
  const belowStrict = <T extends PastTask>(tasks: readonly T[]) =>
    tasks
      .map((task) => ({ ...task, tier: classify(task, rules).tier }))
      .filter(({ tier }) => tier !== 'STRICT');
  const [changes, rated] = [belowStrict(outcomes), belowStrict(judged)];

  return [...troubledFolders(changes), ...(rules.riskThreshold ? [] : riskLimit(changes))].flatMap(
    ([change, why]) => {
      const changed = applyChanges(rules, [change]);
      const isRaised = (task: PastTask) => classify(task, changed).tier === 'STRICT';
      const [raised, raisedRated] = [changes.filter(isRaised), rated.filter(isRaised)];
      const caught = raised.filter(({ troubled }) => troubled);
      const objections = raisedRated.filter(({ rightTier }) => rightTier !== 'STRICT').length;
      const isOverruled = objections > 1 && objections * 2 > raisedRated.length;
      if (caught.length < LEAST_TROUBLED || raised.length > MOST_RAISED * outcomes.length || isOverruled)
        return [];
      return {
        change,
        rationale: `${why} It would have made ${percent(raised.length / outcomes.length)} more of all changes STRICT.`,
        support: caught.slice(0, EXAMPLES).map((task) => exampleOf(task, task.tier, 'STRICT')),
        carried: false,
        fromOutcomes: true,
      };
    },
  );
}
