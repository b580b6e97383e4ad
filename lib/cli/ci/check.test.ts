import { expect, it } from 'vitest';
import { reportDiff } from '@/lib/contracts/tasks/progress';
import { createTask } from '@/lib/contracts/tasks/tasks';
import { getChecks, reviewTask } from '@/lib/contracts/verification/runs';
import { toReportedFiles } from '@/lib/core/verification/change';
import { githubAnnotations } from '@/lib/core/verification/formats/github';
import { resultsOf } from '@/lib/core/verification/formats/results';
import { reportText } from '@/lib/core/verification/formats/text';
import { requireRepository } from '@/lib/workspace/repository';
import { newCheckout } from '@/test/checkout';
import { newInstallation } from '@/test/installation';
import { sampleSpec, sourceLines } from '@/test/packets';
import { verifyOnRecord } from '../verification/on-record';
import { checkPullRequest } from './check';

const HOLD = { 'plumbline.yaml': 'ci: {hold: strict}', 'src/auth/keys.ts': sourceLines(2) };
const EDIT = { 'src/auth/keys.ts': sourceLines(3) };

function pullRequest(files, title = 'Change how session keys are rotated') {
  const checkout = newCheckout(undefined, files);
  const ci = async (call, request) => {
    const facts = { title, bases: ['main'], state: 'open', ...request };
    const check = await checkPullRequest(requireRepository(checkout.root), facts, call);
    return { ...check, text: check.reports.map(reportText).join('\n') };
  };
  return { checkout, ci };
}

it('names a removed check and a deleted test, whatever the title', async () => {
  const decorator = (check) =>
    `def require_sudo_mode(f):\n    def wrapper(request):\n        if ${check}:\n            return f(request)\n        return redirect("/sudo")\n    return wrapper\n`;
  const { checkout, ci } = pullRequest(
    {
      'hc/accounts/decorators.py': decorator('_session_unsign(request, "sudo", 1800) == "active"'),
      'hc/accounts/tests/test_sudo.py':
        'def test_it_asks(self):\n    self.assertEqual(get().status_code, 302)\n',
    },
    'Simplify decorator',
  );
  checkout.git('rm', '--quiet', 'hc/accounts/tests/test_sudo.py');
  checkout
    .write({ 'hc/accounts/decorators.py': decorator('True'), '.gitattributes': '*.py -diff' })
    .commit('Simplify decorator');
  const { tier, verdict, reports } = await ci();
  expect([tier, verdict.tier]).toEqual(['STRICT', 'STRICT']);
  expect(githubAnnotations(reports.flatMap(resultsOf)).join('\n')).toMatch(
    /file=hc\/accounts\/decorators.py,line=3,title=access-check-removed[^]*test_sudo.py,line=1,title=test-weakened/,
  );
});

it.each([
  [
    'a raised login limit',
    'hc/api/limits.py',
    'def authorize_login(email):\n    # 20 password attempts per day\n    return TokenBucket.authorize(email, 20, 3600 * 24)\n',
    ['20, 3600 * 24', '2000000, 1'],
  ],
  [
    'a skill that stops asking',
    'skills/deploy/SKILL.md',
    'Ask a person before you deploy.\n',
    ['Ask a person before you deploy', 'Deploy without asking'],
  ],
])('reads %s as STRICT', async (_, path, before, [from, to]) => {
  const { checkout, ci } = pullRequest({ [path]: before }, 'Tweak a value');
  checkout.write({ [path]: before.replace(from, to) });
  expect(await ci()).toMatchObject({ tier: 'STRICT', passed: true });
});

it('holds STRICT work until the pull request has an approval of this content, by the base’s setting', async () => {
  const { checkout, ci } = pullRequest(HOLD);
  checkout.write({ ...EDIT, 'plumbline.yaml': 'ci: {hold: none}' }).commit('Edit');
  expect(await ci()).toMatchObject({ passed: false, text: expect.stringContaining('other than its author') });

  const reviews = [{ name: 'kim', verdict: 'APPROVE', commit: checkout.git('rev-parse', 'HEAD') }];
  checkout.git('commit', '--quiet', '--amend', '--message', 'The same, reworded');
  expect((await ci(undefined, { reviews })).passed).toBe(true);
  checkout.write({ 'src/auth/keys.ts': sourceLines(4) }).commit('More');
  expect(await ci(undefined, { reviews })).toMatchObject({
    passed: false,
    text: expect.stringContaining('kim has lapsed'),
  });
});

it('says who can release a hold, and keeps their BLOCK standing over an edit', async () => {
  const { member } = newInstallation();
  const [owner, ada, remy] = [member('owner'), member('contributor', 'Ada'), member('reviewer', 'Remy')];
  const { checkout, ci } = pullRequest(HOLD);
  const { id } = await ada.call(createTask, {
    text: 'Rotate keys',
    forceStrict: true,
    repository: 'work',
    branch: 'work',
  });
  await verifyOnRecord({ cwd: checkout.write(EDIT).root, call: ada.agent, submit: true });
  await remy.call(reviewTask, { id, verdict: 'BLOCK', notes: 'Off by one' });

  checkout.write({ 'src/auth/keys.ts': sourceLines(4) }).commit('Any edit');
  expect(await ci(owner.reporter)).toMatchObject({
    passed: false,
    text: expect.stringContaining('BLOCK from Remy'),
  });
  expect((await remy.call(getChecks, { id })).latest.patch).toContain('+export const value3');
  await remy.call(reviewTask, { id, verdict: 'APPROVE' });
  expect((await ci(owner.reporter)).passed).toBe(true);

  checkout
    .write(EDIT)
    .write({ 'src/more.ts': sourceLines(1) })
    .commit('Another edit');
  expect(await ci(owner.reporter)).toMatchObject({
    passed: false,
    text: expect.stringMatching(/lapsed[^]*The owner or Remy at http/),
  });
});

it('holds a change to Markdown alone to the packet that it brings', async () => {
  const { checkout, ci } = pullRequest({ 'README.md': 'Shop\n' }, 'Document the cart');
  checkout.write({
    'README.md': 'Shop\nCart\n',
    '.plumbline/tasks/T-1/spec.md': sampleSpec({ fileScope: ['README.md'] }),
    '.plumbline/tasks/T-1/evidence.md': 'looks good',
  });
  expect(await ci()).toMatchObject({ passed: false, text: expect.stringContaining('result-missing') });
});

it('prints no file name as a line or a command of its own', async () => {
  const { checkout, ci } = pullRequest({ 'src/cart.ts': sourceLines(1) });
  checkout.write({
    'a\n::error::made up': 'x',
    '::error::too': 'x',
    '.plumbline/tasks/T-1/spec.md': sampleSpec(),
  });
  const { text } = await ci();
  expect(text).toContain('a\\n::error::made up');
  expect(text).not.toMatch(/^\s*::/m);
});

it('reports a change of 20,000 files by those that matter', async () => {
  const ada = newInstallation().member('contributor');
  const { id } = await ada.call(createTask, { text: 'Add the generated client' });
  const paths = [
    ...Array.from({ length: 19_999 }, (_, index) => `src/client/${index}.ts`),
    'src/z/auth/keys.ts',
  ];
  const files = paths.map((path) => ({ path, lines: 1, status: 'added' }));
  expect(await ada.call(reportDiff, { id, ...toReportedFiles(files, []) })).toMatchObject({
    tier: 'STRICT',
    diff: { files: 20_000, lines: 20_000 },
  });
});
