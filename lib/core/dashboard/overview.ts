import { higherOf, SIZE_NAMES, SIZE_LABELS, type Rate } from '../history/rates';
import { RISK_LEVELS, worthALook } from '../history/risk';
import { FEWEST_FOR_A_VERDICT } from '../metrics/metric';
import { capitalize, listOf } from '../text';
import { TIERS } from '../tiers/tier';
import {
  changeFigure,
  changesBehind,
  type ChangesBy,
  type CountedChange,
  type Narrowing,
} from './change-figures';

const LISTED = 5;
const FEWEST_FIXES_OF_A_HOT_FOLDER = 3;

/** As a critical path, a folder such as `src` would cover far more than the files that needed the fixes. */
function isMostlyAParent(changesIn: ChangesBy, repository: string, folder: string): boolean {
  const prefix = `${folder}/`;
  let [inside, below] = [0, 0];
  for (const change of changesIn('quarter')) {
    if (change.repository !== repository) continue;
    inside += Number(change.folders.includes(folder));
    below += Number(change.folders.some((touched) => touched.startsWith(prefix)));
  }
  return below > inside;
}

function hotFolders(changesIn: ChangesBy) {
  const folders = new Map<string, { repository: string; folder: string; fixes: number }>();
  for (const { repository, folders: touched } of changesBehind('folderFixes', changesIn).part) {
    for (const folder of touched) {
      const key = `${repository}\0${folder}`;
      folders.set(key, { repository, folder, fixes: (folders.get(key)?.fixes ?? 0) + 1 });
    }
  }
  return [...folders.values()]
    .filter(({ fixes }) => fixes >= FEWEST_FIXES_OF_A_HOT_FOLDER)
    .sort((one, other) => other.fixes - one.fixes)
    .slice(0, LISTED * 3)
    .filter(({ repository, folder }) => !isMostlyAParent(changesIn, repository, folder))
    .slice(0, LISTED)
    .map(({ repository, folder }) => ({
      repository,
      folder,
      fixes: changeFigure('folderFixes', changesIn, { within: repository, folder }),
    }));
}

function outcomesOf(changesIn: ChangesBy, groups: [string, Narrowing][]) {
  return groups
    .map(([label, narrowing]) => ({
      label,
      fixed: changeFigure('fixRate', changesIn, narrowing),
      regressed: changeFigure('regressionRate', changesIn, narrowing),
    }))
    .filter(({ fixed, regressed }) => fixed.sample + regressed.sample > 0);
}

const isEnough = ({ sample }: Rate) => sample >= FEWEST_FOR_A_VERDICT;

/** What can be said of agents against people. A difference is named only where the intervals are apart. */
function compareWriters(changesIn: ChangesBy): string {
  const compared = SIZE_NAMES.flatMap((size) => {
    const rateOf = (writer: 'agent' | 'person') => changeFigure('fixRate', changesIn, { size, writer });
    const [agents, people] = [rateOf('agent'), rateOf('person')];
    if (!isEnough(agents) || !isEnough(people)) return [];
    return { size: SIZE_LABELS[size].toLowerCase(), higher: higherOf(['more', agents], ['less', people]) };
  });
  if (compared.length === 0) return 'Too few changes of like size to compare yet.';
  const differences = (['more', 'less'] as const).flatMap((way) => {
    const sizes = compared.filter(({ higher }) => higher === way).map(({ size }) => size);
    return sizes.length > 0
      ? `At ${listOf(sizes)}, agents’ changes needed a fix ${way} often than people’s.`
      : [];
  });
  return differences.join(' ') || 'No difference in follow-up fixes is larger than chance.';
}

/** The first screen's figures on merged changes. Changes are named by their numbers. */
export function overviewOf(changesIn: ChangesBy) {
  const open = changesIn('period').filter(({ wasFixed, regressed }) => !wasFixed && !regressed);
  const toLookAt = worthALook(open).slice(0, LISTED);
  const guards = ({ withTests, reviewed }: CountedChange) => Number(withTests) + Number(reviewed);
  const unguarded = changesBehind('risky', changesIn)
    .part.filter((change) => guards(change) < 2 && !toLookAt.includes(change))
    .sort((one, other) => guards(one) - guards(other));
  const hasAgents = changesIn('year').some(({ writer }) => writer === 'agent');
  const writers = SIZE_NAMES.flatMap((size): [string, Narrowing][] => [
    [`${SIZE_LABELS[size]}, agents`, { size, writer: 'agent' }],
    [`${SIZE_LABELS[size]}, people`, { size, writer: 'person' }],
  ]);
  return {
    figures: {
      risky: changeFigure('risky', changesIn),
      byAgents: changeFigure('byAgents', changesIn),
      fixed: changeFigure('fixed', changesIn),
      regressed: changeFigure('regressed', changesIn),
      untested: changeFigure('untested', changesIn),
      unreviewed: changeFigure('unreviewed', changesIn),
    },
    worthALook: toLookAt,
    unguarded: unguarded.slice(0, 3),
    hotFolders: hotFolders(changesIn),
    byTier: outcomesOf(
      changesIn,
      TIERS.map((tier) => [tier, { tier }]),
    ),
    byRisk: outcomesOf(
      changesIn,
      RISK_LEVELS.toReversed().map((risk) => [`${capitalize(risk)} risk`, { risk }]),
    ),
    byWriter: hasAgents ? outcomesOf(changesIn, writers) : [],
    writersCompared: hasAgents ? compareWriters(changesIn) : null,
  };
}
