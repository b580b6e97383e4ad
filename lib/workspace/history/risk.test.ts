import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_RULES } from '@/lib/core/tiers/rule-set';
import { reportText } from '@/lib/core/verification/formats/text';
import { sourceLines } from '@/test/packets';
import { TestRepository } from '@/test/repository';
import { verify } from '../verify/verify';

test('verify shows the risk with its reasons, and raises the tier for it only under a rule', async () => {
  const repository = new TestRepository();
  onTestFinished(() => repository.remove());
  for (const count of [1, 2, 3, 4])
    repository.write({ 'src/list.ts': sourceLines(count) }).commit('Fix the list');
  repository.git('checkout', '-b', 'work');
  repository.write({ 'src/list.ts': sourceLines(404) });
  const check = async (rules) =>
    (await verify({ cwd: repository.root, gatesOnly: true, text: 'Add a column to the list', rules }))[0];

  const report = await check(DEFAULT_RULES);
  expect(report.tier).toBe('STANDARD');
  expect(reportText(report)).toMatch(
    /high \(\d+%\)\. src\/list.ts needed 4 fixes in 90 days\. It adds 400 lines/,
  );
  expect((await check({ ...DEFAULT_RULES, riskThreshold: 0.35 })).tier).toBe('STRICT');
});
