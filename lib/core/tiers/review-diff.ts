import { listOf, plural } from '../text';
import { classify } from './classify';
import { changedLines, changedPaths, changeInput, type ChangedFile } from './diff';
import { criticalPathMatcher } from './glob';
import { pathAreas, pathKind, type PathArea, type PathKind } from './paths';
import type { RuleSet } from './rule-set';
import { isStricter, LIGHT_BOUNDS, stricterOf, type Tier } from './tier';
import type { Risk, Verdict } from './verdict';

const NOT_CODE: PathKind[] = ['docs', 'asset'];
const HARMLESS: PathKind[] = [...NOT_CODE, 'test', 'translation', 'style'];
const RISKY_AREAS: PathArea[] = ['security', 'schema', 'money'];

/** Stands in for a description that the diff has proved wrong, so that the paths alone speak. */
const NEUTRAL_TEXT = 'update';

function someOf(paths: string[]): string {
  return listOf(paths.length > 3 ? [...paths.slice(0, 3), `${paths.length - 3} more`] : paths);
}

/** How a diff oversteps a tier's bounds, or null if it keeps within them. */
function exceededBounds(tier: Tier, files: readonly ChangedFile[]): string | null {
  if (tier === 'EXEMPT') {
    const code = changedPaths(files).filter((path) => !NOT_CODE.includes(pathKind(path)));
    return code.length > 0 ? `EXEMPT work changes no code, but this changes ${someOf(code)}.` : null;
  }
  if (tier !== 'LIGHT') return null;

  const counted = files.filter((file) => !file.formattingOnly && pathKind(file.path) !== 'translation');
  const lines = changedLines(counted);
  if (counted.length <= LIGHT_BOUNDS.files && lines <= LIGHT_BOUNDS.lines) return null;
  const size = `${plural(counted.length, 'file')} and ${plural(lines, 'line')}`;
  return `LIGHT allows ${LIGHT_BOUNDS.files} files and ${LIGHT_BOUNDS.lines} changed lines, but this changes ${size}.`;
}

function riskierPaths(files: readonly ChangedFile[], declared: readonly string[], rules: RuleSet): string[] {
  const known = new Set(declared);
  const critical = rules.criticalPaths.map(criticalPathMatcher);
  const isCritical = (path: string) => critical.some((matches) => matches(path));
  const isInRiskyArea = (path: string) =>
    !HARMLESS.includes(pathKind(path)) && pathAreas(path).some((area) => RISKY_AREAS.includes(area));
  const behaving = new Set(changedPaths(files.filter(({ edit = 'code' }) => edit === 'code')));
  const isRisky = (path: string) => isCritical(path) || (behaving.has(path) && isInRiskyArea(path));
  return changedPaths(files).filter((path) => !known.has(path) && isRisky(path));
}

function gravestRisks(path: string): Risk[] {
  const kind = pathKind(path);
  if (kind === 'migration') return ['schema'];
  return kind === 'source' && pathAreas(path).includes('security') ? ['security'] : [];
}

export interface DiffSubject {
  text: string;
  /** The paths that the tier already takes into account. */
  paths: readonly string[];
  tier: Tier;
  /** How likely the change is to need a follow-up fix, where that is known. */
  risk?: number;
}

export interface DiffReview {
  /** What the classifier makes of the real diff. */
  verdict: Verdict;
  /** The tier that the work needs. Never lower than the subject's. */
  tier: Tier;
  risks: Risk[];
  /** Why the tier rose; empty if it did not. */
  why: string[];
}

/** Holds a tier against the real diff. */
export function reviewDiff(subject: DiffSubject, files: readonly ChangedFile[], rules: RuleSet): DiffReview {
  const exceeded = exceededBounds(subject.tier, files);
  const riskier = riskierPaths(files, subject.paths, rules);

  let verdict = classify({ ...changeInput(subject.text, files), risk: subject.risk }, rules);
  let tier = subject.tier;
  if (exceeded) {
    const byPaths = classify(changeInput(NEUTRAL_TEXT, files), rules);
    if (isStricter(byPaths.tier, verdict.tier)) verdict = byPaths;
    tier = exceededBounds('LIGHT', files) ? 'STANDARD' : 'LIGHT';
    // With the description proved wrong, nothing vouches for what was done to those paths.
    if (riskier.length > 0) tier = 'STRICT';
  }
  if (exceeded || riskier.length > 0) tier = stricterOf(tier, verdict.tier);
  // Whatever the words say, an undeclared migration or security change is STRICT, unless it is only text.
  const surprises = isStricter(tier, 'LIGHT') ? riskier.flatMap(gravestRisks) : [];
  if (surprises.length > 0) tier = 'STRICT';
  const raising = (verdict.findings ?? []).filter(({ floor }) => isStricter(floor, subject.tier));
  tier = raising.reduce((highest, { floor }) => stricterOf(highest, floor), tier);
  if (verdict.decidedBy === 'risk') tier = 'STRICT';
  const risks = [...new Set([...verdict.risks, ...surprises])];
  if (tier === subject.tier) return { verdict, tier, risks, why: [] };

  const why = raising.slice(0, 3).map(({ message, file, line }) => `${message}: ${file}:${line}.`);
  if (verdict.decidedBy === 'risk') why.push(`${verdict.reasons[0]?.message}.`);
  if (exceeded) why.push(exceeded);
  if (riskier.length > 0) why.push(`It touches riskier paths than were declared: ${someOf(riskier)}.`);
  return { verdict, tier, risks, why };
}
