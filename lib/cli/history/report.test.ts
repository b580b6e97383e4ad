import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { applyHunks } from '@/lib/core/history/line-owners';
import { saysFix, writerOf } from '@/lib/core/history/messages';
import { readHistory } from '@/lib/workspace/history/log';
import { riskOfChange } from '@/lib/workspace/history/risk';
import { requireRepository } from '@/lib/workspace/repository';
import { TestRepository } from '@/test/repository';
import { reportHistory } from './report';
import { historyText } from './text';

const lines = (...words) => words.map((word) => `${word}\n`).join('');
const START = Date.now() - 200 * 86_400_000;

function setUp() {
  const repository = new TestRepository();
  const notices = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => {
    repository.remove();
    vi.unstubAllEnvs();
    notices.mockRestore();
  });
  function on(day) {
    const date = new Date(START + day * 86_400_000).toISOString();
    vi.stubEnv('GIT_AUTHOR_DATE', date).stubEnv('GIT_COMMITTER_DATE', date);
    return repository;
  }
  async function read(root = repository.root, ref = 'HEAD') {
    const report = await reportHistory(root, await readHistory(requireRepository(root), ref), 0);
    const subjectOf = (sha) => report.commits.find(({ commit }) => commit === sha).subject;
    const linked = (field) =>
      Object.fromEntries(
        report.commits
          .filter((each) => each[field].length > 0)
          .map((each) => [each.subject, each[field].map(subjectOf)]),
      );
    const find = (subject) => report.commits.find((each) => each.subject === subject);
    return { ...report, find, fixedBy: linked('fixedBy'), revertedBy: linked('revertedBy') };
  }
  return {
    repository,
    git: repository.git.bind(repository),
    on,
    read,
    said: () => notices.mock.calls.join(''),
  };
}

test('follows lines through renames, merges and squashes, for 90 days', async () => {
  const { git, on, read } = setUp();
  const cart = (...edits) => {
    const words = 'a b c d e f g h i j'.split(' ').map((letter) => `const ${letter} = compute();`);
    return edits.reduce((text, [from, to]) => text.replace(from, to), lines(...words));
  };
  const [top, bottom] = [
    ['const a', 'top1\ntop2\nconst a'],
    ['const j', 'bottom\nconst j'],
  ];
  on(0)
    .write({ 'src/cart.ts': cart(), 'src/old.ts': lines('old'), 'NOTES.md': lines('note') })
    .commit('Start');
  git('checkout', '-b', 'side');
  on(1)
    .write({ 'src/cart.ts': cart(bottom), 'test/cart.test.ts': lines('test') })
    .commit('Add the bottom');
  git('checkout', 'main');
  on(2)
    .write({ 'src/cart.ts': cart(top) })
    .commit('Add the top\n\nCo-Authored-By: Claude <noreply@anthropic.com>');
  on(3).git('merge', '--no-edit', 'side');
  git('mv', 'src/cart.ts', 'src/my "basket".ts');
  on(4).commit('Rename the cart');
  const basket = (...edits) => ({ 'src/my "basket".ts': cart(top, bottom, ...edits) });
  on(5)
    .write(basket(['bottom', 'BOTTOM']))
    .commit('Fix the bottom');
  on(6)
    .write(basket(['bottom', 'BOTTOM'], ['top2', 'tidy']))
    .commit('Tidy the top');
  on(7)
    .write(basket(['bottom', 'BOTTOM'], ['top1\ntop2\n', '']))
    .commit('fix: drop the top');

  git('checkout', '-b', 'tax');
  on(8)
    .write({ 'src/tax.ts': lines('rate') })
    .commit('Begin the tax');
  on(9)
    .write({ 'src/tax.ts': lines('rate', 'round') })
    .commit('Round the tax');
  git('checkout', 'main');
  git('merge', '--squash', 'tax');
  on(10).commit('Add the tax (#3)');
  on(11)
    .write({ 'NOTES.md': lines('NOTE'), 'src/tax.ts': lines('guard', 'rate', 'round') })
    .commit('Fix a missing guard');
  on(99)
    .write({ 'src/tax.ts': lines('guard', 'RATE', 'round'), 'src/old.ts': lines('OLD') })
    .commit('Fix the rates');
  on(100).git('revert', '--no-edit', 'HEAD');

  const report = await read();
  expect(report.fixedBy).toEqual({
    'Add the bottom': ['Fix the bottom'],
    'Add the top': ['fix: drop the top'],
    'Tidy the top': ['fix: drop the top'],
    'Add the tax (#3)': ['Fix the rates'],
  });
  expect(report.revertedBy).toEqual({ 'Fix the rates': ['Revert "Fix the rates"'] });
  expect(report.commits.filter(({ byAgent }) => byAgent)).toMatchObject([{ subject: 'Add the top' }]);
  expect(report.commits.filter(({ withTests }) => withTests)).toMatchObject([{ subject: 'Add the bottom' }]);
  expect(report.hotspots[0]).toEqual({ path: 'src/my "basket".ts', changes: 7, fixes: 2 });
  expect(report.find('Tidy the top').riskReasons[0]).toBe('src/my "basket".ts needed 1 fix in 90 days');
  expect(historyText(report)).toContain(
    "11 commits: 4 with a follow-up fix, 1 reverted, 1 marked as an agent's.",
  );

  const atTheTime = await read(undefined, report.find('Tidy the top').commit);
  expect(atTheTime.commits.map(({ risk }) => risk)).toEqual(
    atTheTime.commits.map(({ subject }) => report.find(subject).risk),
  );
});

test('a file that one side of a merge renames keeps the lines that the other side wrote', async () => {
  const { git, on, read } = setUp();
  const body = 'one two three four five six seven'.split(' ');
  on(0)
    .write({ 'src/a.ts': lines(...body) })
    .commit('Start');
  git('checkout', '-b', 'side');
  git('mv', 'src/a.ts', 'src/b.ts');
  on(1)
    .write({ 'src/b.ts': lines(...body.slice(1)) })
    .commit('Move it');
  git('checkout', 'main');
  on(2)
    .write({ 'src/a.ts': lines(...body, 'eight') })
    .commit('Add eight');
  on(3).git('merge', '--no-edit', 'side');
  on(4)
    .write({ 'src/b.ts': lines(...body.slice(1), 'EIGHT') })
    .commit('Fix eight');
  expect((await read()).fixedBy).toEqual({ 'Add eight': ['Fix eight'] });
});

test('a commit that lacks an object is read without sizes, and the rest in full', async () => {
  const { repository, git, on, read, said } = setUp();
  on(0)
    .write({ 'src/a.ts': lines('one') })
    .commit('Add a');
  on(1)
    .write({ 'src/b.ts': lines('lost') })
    .commit('Add b');
  on(2)
    .write({ 'src/a.ts': lines('ONE') })
    .commit('Fix a');
  const blob = git('rev-parse', 'HEAD:src/b.ts');
  rmSync(repository.path(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`));
  rmSync(repository.path('src/b.ts'));

  const report = await read();
  expect(report.fixedBy).toEqual({ 'Add a': ['Fix a'] });
  expect(report.find('Add b').riskReasons.join()).toContain('its size is not known');
  expect(said()).toContain('lacks some content of 1 commit,');
});

test.each([true, false])(
  'a clone without blobs says so, and asks its remote once (reachable: %s)',
  async (isReachable) => {
    const { repository, git, on, read, said } = setUp();
    on(0)
      .write({ 'src/a.ts': lines('one') })
      .commit('Add a');
    on(1)
      .write({ 'src/a.ts': lines('two') })
      .commit('Change a');
    on(2)
      .write({ 'src/a.ts': lines('TWO') })
      .commit('Fix a');
    git('config', 'uploadpack.allowFilter', 'true');
    const clone = join(repository.outside, 'partial');
    git('clone', '--filter=blob:none', `file://${repository.root}`, clone);
    if (!isReachable)
      execFileSync('git', ['remote', 'set-url', 'origin', join(repository.outside, 'gone')], { cwd: clone });

    expect((await read(clone)).fixedBy).toEqual(isReachable ? { 'Change a': ['Fix a'] } : {});
    expect(said()).toContain('partial clone. Fetching the 2 objects');
    expect(said().includes('without sizes')).toBe(!isReachable);
  },
);

test('work under way gets the risk that history later gives its commit', async () => {
  const { repository, on, read } = setUp();
  for (const day of [10, 150, 160])
    on(day)
      .write({ 'src/a.ts': lines(day) })
      .commit(`Fix day ${day}`);
  const before = await riskOfChange(repository.root, 'HEAD', [{ path: 'src/a.ts', added: 2 }]);
  on(200)
    .write({ 'src/a.ts': lines(160, 'x', 'y') })
    .commit('Add two');
  expect(before.reasons[0]).toBe('src/a.ts needed 2 fixes in 90 days');
  expect((await read()).commits[0].risk).toBe(before.value);
});

test('runs of lines agree with a list that has an owner for each line', () => {
  const edit = fc.array(fc.record({ gap: fc.nat(4), removed: fc.nat(3), added: fc.nat(3) }), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
      let runs = [];
      const owners = Array(300).fill(null);
      edits.forEach((steps, index) => {
        let end = 0;
        const hunks = steps.map(({ gap, removed, added }) => ({
          start: (end += gap + removed) - removed,
          removed,
          added,
        }));
        const gone = hunks
          .toReversed()
          .flatMap(({ start, removed, added }) =>
            owners.splice(start, removed, ...Array(added).fill(index + 1)),
          );
        const result = applyHunks(runs, hunks, index + 1);
        runs = result.runs;
        expect(result.rewritten).toEqual(new Set(gone.filter(Boolean)));
        expect(
          owners.map((_, line) => runs.find(({ start, end }) => start <= line && line < end)?.owner ?? null),
        ).toEqual(owners);
      });
    }),
  );
});

test.each([
  ['Fix the total', true],
  ['caddyhttp: fixed a crash', true],
  ['fix(cart)!: round down', true],
  ['feat: add a way to fix orders', false],
  ['fix(deps): update react', false],
  ['Fix a typo', false],
  ['Add a prefix and a fixture', false],
])('"%s" says fix: %s', (subject, isFix) => expect(saysFix(subject)).toBe(isFix));

test.each([
  ['Claude Martin <claude@example.com>', '', 'person'],
  ['Ann <ann@example.com>', 'Co-authored-by: Devin Lee <devin@example.com>', 'person'],
  ['Ann <ann@example.com>', 'Co-authored-by: Copilot <175728472+Copilot@users.noreply.github.com>', 'agent'],
  ['Ann <ann@example.com>', 'Assisted-by: a coding agent', 'agent'],
  ['devin-ai-integration[bot] <1+devin-ai-integration[bot]@users.noreply.github.com>', '', 'agent'],
  ['dependabot[bot] <support@github.com>', '', 'bot'],
])('%s with %j is a %s', (author, body, writer) =>
  expect(writerOf(author, { subject: '', body })).toBe(writer),
);
