import { count, eq, gte, inArray } from 'drizzle-orm';
import { fixedFiles } from '@/db/schema';
import { FOLLOW_UP_MS, isCode } from '@/lib/core/history/files';
import { assessRisk, factsOf, type Likelihood, type RiskFacts } from '@/lib/core/history/risk';
import { after } from '@/lib/core/time';
import type { Context } from '@/lib/platform/context';
import { inTeam } from '@/lib/platform/records';

const MOST_PATHS = 200;

/** The server knows only how many lines changed in all. About this share of them are added ones. */
const ADDED_SHARE = 2 / 3;

interface Work {
  repository?: string | null;
  paths: readonly string[];
  lines?: number | null;
}

export function factsFor(context: Context, { repository, paths, lines }: Work): RiskFacts {
  const code = paths.filter(isCode).slice(0, MOST_PATHS);
  const isRecent = gte(fixedFiles.fixedAt, after(context.now, -FOLLOW_UP_MS));
  const fixes =
    code.length === 0
      ? []
      : context.db
          .select({ path: fixedFiles.path, fixes: count() })
          .from(fixedFiles)
          .where(
            inTeam(
              context,
              fixedFiles,
              inArray(fixedFiles.path, code),
              isRecent,
              repository ? eq(fixedFiles.repository, repository) : undefined,
            ),
          )
          .groupBy(fixedFiles.path)
          .all();
  const added = lines ? Math.ceil((lines * ADDED_SHARE) / paths.length) : undefined;
  const files = paths.map((path) => ({ path, added }));
  const facts = factsOf({ files, earlierFixes: new Map(fixes.map(({ path, fixes }) => [path, fixes])) });
  return { ...facts, size: lines ? 'estimated' : 'assumed' };
}

/** The risk of work under way, with its files' past as the scans recorded it. Null while it names no code. */
export function riskOfWork(context: Context, work: Work): Likelihood | null {
  return work.paths.some(isCode) ? assessRisk(factsFor(context, work)) : null;
}
