import { listRatedTasks } from '@/lib/contracts/model/proposals';
import { sumOf } from '@/lib/core/numbers';
import { formatCount, plural } from '@/lib/core/text';
import type { Example } from '@/lib/core/tiers/example';
import type { Tier } from '@/lib/core/tiers/tier';
import { requireServer } from '../server';
import type { VerdictWithModel } from './tier';

/** The tasks that the team has rated, each under the tier that its rating gave. */
export async function ratedExamples(): Promise<Example[]> {
  const { call } = requireServer();
  const examples: Example[] = [];
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page = await call(listRatedTasks, { cursor, limit: 200 });
    for (const { text, paths, files, lines, tier } of page.items) {
      if (tier) examples.push({ text, paths, files: files ?? undefined, lines: lines ?? undefined, tier });
    }
    cursor = page.nextCursor as string | null;
  }
  return examples;
}

/** What the model changed, beside what the rules alone would have got right. */
export function modelFigures(rows: readonly (VerdictWithModel & { expected: Tier })[]) {
  const count = (holds: (row: (typeof rows)[number]) => unknown) => rows.filter(holds).length;
  const rulesWereRight = ({ model, tier, expected }: (typeof rows)[number]) =>
    (model?.rulesTier ?? tier) === expected;
  return {
    asked: count(({ model }) => model),
    failed: count(({ model }) => model?.failure),
    notFollowed: count(({ model }) => model?.notFollowed),
    rulesCorrect: count(rulesWereRight),
    mended: count((row) => row.tier === row.expected && !rulesWereRight(row)),
    spoiled: count((row) => row.tier !== row.expected && rulesWereRight(row)),
    tokens: sumOf(rows, ({ model }) => model?.tokens ?? 0),
  };
}

export function modelFiguresText(figures: ReturnType<typeof modelFigures>, total: number): string {
  const { asked, failed, notFollowed, rulesCorrect, mended, spoiled, tokens } = figures;
  return [
    `The rules alone: ${formatCount(rulesCorrect)} of ${formatCount(total)} right.`,
    `The model was asked about ${formatCount(asked)}, for ${plural(tokens, 'token')}: it mended ${mended}, spoiled ${spoiled}, was not followed on ${notFollowed} and failed on ${failed}.`,
    'The figures below are of both together.\n\n',
  ].join('\n');
}
