import { changedPaths } from '../tiers/diff';
import { criticalPathMatcher } from '../tiers/glob';
import type { TaskOptions } from '../tiers/options';
import { pathAreas, pathKind, type PathArea, type PathKind } from '../tiers/paths';
import type { Tier } from '../tiers/tier';
import type { Risk } from '../tiers/verdict';
import type { FileChange } from './change';

/** From the least checking to the most. */
export const ROUTES = ['TRIVIAL', 'STANDARD', 'CRITICAL'] as const;
type RouteName = (typeof ROUTES)[number];

export interface Route {
  name: RouteName;
  reason: string;
}

export interface RouteInput {
  tier: Tier;
  risks: readonly Risk[];
  files: readonly FileChange[];
  criticalPaths: readonly string[];
  criticalSourceFiles: number;
  /** The task's `--verify` option. It can only ask for more. */
  wish?: TaskOptions['verify'];
  skipping?: boolean;
  /** A failure or a BLOCK that stands, which only another test run or review can end. */
  testsFailing?: boolean;
  reviewBlocked?: boolean;
}

const BY_TIER: Record<Tier, RouteName> = {
  STRICT: 'CRITICAL',
  STANDARD: 'STANDARD',
  LIGHT: 'TRIVIAL',
  EXEMPT: 'TRIVIAL',
};
const CRITICAL_AREAS: Partial<Record<PathArea, string>> = {
  security: 'security code',
  schema: 'a schema or migration',
  model: 'a data model',
  money: 'payment code',
  api: 'an API endpoint',
};
const CRITICAL_RISKS: Partial<Record<Risk, string>> = {
  security: 'a security or sign-in change',
  schema: 'a schema change',
  api: 'a change to an API contract',
  refactor: 'a refactoring of several files',
};
const NOT_SOURCE: PathKind[] = ['test', 'docs', 'lock', 'asset', 'translation'];

export function decideRoute(input: RouteInput): Route {
  const wished = ROUTES.find((name) => name === input.wish?.toUpperCase());
  const floors: (Route | false | undefined)[] = [
    wished && { name: wished, reason: 'The task asks for it.' },
    input.testsFailing && { name: 'STANDARD', reason: 'The tests failed last time.' },
    input.reviewBlocked && { name: 'CRITICAL', reason: 'A BLOCK stands.' },
  ];
  return floors.reduce<Route>(
    (route, floor) => (floor && ROUTES.indexOf(floor.name) > ROUTES.indexOf(route.name) ? floor : route),
    input.skipping ? { name: 'TRIVIAL', reason: 'Compliance was skipped.' } : firstMatch(input),
  );
}

function firstMatch(input: RouteInput): Route {
  const { files, tier } = input;
  const paths = changedPaths(files);
  const matchers = input.criticalPaths.map(criticalPathMatcher);
  const critical = paths.find((path) => matchers.some((matches) => matches(path)));
  if (critical) return { name: 'CRITICAL', reason: `${critical} is on one of the team's critical paths.` };

  const isOnly = (kind: PathKind, some: readonly FileChange[]) =>
    changedPaths(some).every((path) => pathKind(path) === kind);
  if (files.length === 0) return { name: 'TRIVIAL', reason: 'Nothing has changed.' };
  if (files.every((file) => file.cosmetic || isOnly('docs', [file]))) {
    return { name: 'TRIVIAL', reason: 'Only docs, comments or formatting changed.' };
  }

  const reason = criticalArea(paths) ?? criticalRisk(input) ?? criticalSize(input);
  if (reason) return { name: 'CRITICAL', reason };
  if (tier !== 'STRICT' && isOnly('test', files)) return { name: 'STANDARD', reason: 'Only tests changed.' };
  return { name: BY_TIER[tier], reason: `The work is ${tier}.` };
}

function criticalArea(paths: string[]): string | undefined {
  for (const path of paths.filter((each) => pathKind(each) !== 'docs')) {
    // A test is named after its subject, so only its folder says where it lies.
    const place = pathKind(path) === 'test' ? path.slice(0, path.lastIndexOf('/') + 1) : path;
    const area = pathAreas(place).find((each) => CRITICAL_AREAS[each]);
    if (area) return `${path} belongs to ${CRITICAL_AREAS[area]}.`;
  }
}

function criticalRisk({ risks, files }: RouteInput): string | undefined {
  const risk = risks.find((each) => CRITICAL_RISKS[each] && (each !== 'refactor' || files.length > 1));
  return risk && `This is ${CRITICAL_RISKS[risk]}.`;
}

function criticalSize({ files, criticalSourceFiles }: RouteInput): string | undefined {
  const count = files.filter(({ path }) => !NOT_SOURCE.includes(pathKind(path))).length;
  if (count < criticalSourceFiles) return undefined;
  return `${count} source files changed, and ${criticalSourceFiles} or more need a review.`;
}
