import { expect, it } from 'vitest';
import { confirmTier } from '@/lib/contracts/tasks/overrides';
import { reportRegression } from '@/lib/contracts/tasks/progress';
import { getTask, listTasks } from '@/lib/contracts/tasks/tasks';
import { DEFAULT_CONFIG } from '@/lib/core/config';
import { requireRepository } from '@/lib/workspace/repository';
import { newCheckout } from '@/test/checkout';
import { promptEvent, stopEvent, toolEvent } from '@/test/hook-events';
import { newInstallation } from '@/test/installation';
import { sourceLines } from '@/test/packets';
import { finishTask, reportWork } from '../tasks/finish';
import { answerEdit } from './edit';
import { readEvent } from './event';
import { answerPrompt } from './prompt';
import { sendQueued } from './send';
import { answerStop } from './stop';

const read = (json) => readEvent(Buffer.from(json));
const MISREAD = 'Add a password column to the users table';
const TEMPLATE = { 'templates/users.html': '<table>\n<th>Name</th>\n<th>{{ last }}</th>\n</table>\n' };

async function day() {
  const { member, serve } = newInstallation();
  const owner = member('owner');
  const checkout = newCheckout(
    { url: await serve(), token: owner.token('agent') },
    {
      'src/cart.ts': `// Teh cart.\n${sourceLines(5)}`,
      'src/page.ts': "import './cart';\n",
      'templates/users.html': '<table>\n<th>Name</th>\n</table>\n',
      'plumbline.yaml': 'verify: {test: grep -q value5 src/cart.ts}',
    },
  );
  const { root } = checkout;
  const repository = requireRepository(root);
  const tasks = async () => (await sendQueued(repository), (await owner.call(listTasks, {})).items);
  return {
    ...{ owner, checkout, tasks },
    prompt: (text, session) =>
      answerPrompt(read(promptEvent(root, text, session)), DEFAULT_CONFIG)?.hookSpecificOutput
        .additionalContext,
    edit: (file) => answerEdit(read(toolEvent(root, 'Edit', { file_path: file })))?.hookSpecificOutput,
    stop: () => answerStop(read(stopEvent(root))),
    async finish() {
      const setting = { call: owner.agent, repository };
      const task = await reportWork(setting, await owner.call(getTask, (await tasks())[0]));
      return finishTask(setting, task, undefined, () => {});
    },
  };
}

it('says at most 200 words over eight prompts', async () => {
  const { prompt, tasks } = await day();
  const said = [
    'Add a dismiss button to the banner',
    'make the button blue',
    'Expire idle sessions in src/auth/session.ts',
    'add a test for that',
    'fix the typo in the footer',
    'Unrelated: add a CSV export to the orders page',
    'add a header row to the export',
    'also hash the export token with sha256',
  ].flatMap((text) => prompt(text) ?? []);
  expect(said.map((text) => text.split(/[ .]/)[0])).toEqual(['STANDARD', 'STRICT', 'STANDARD', 'STRICT']);
  expect(said[0]).toContain('plumbline task --separate');
  expect(said.join(' ').split(' ').length).toBeLessThanOrEqual(200);
  expect(await tasks()).toMatchObject([{ branch: 'work' }, { branch: 'work' }]);
});

it('lets the diff settle a misread prompt, and tells the agent once', async () => {
  const { prompt, stop, tasks, checkout, owner } = await day();
  expect(prompt(MISREAD)).toMatch(/^STRICT/);
  checkout.write(TEMPLATE);
  await stop();
  const { brief, tier, overrides } = await owner.call(getTask, (await tasks())[0]);
  expect([tier, overrides, brief.checklist.map(({ id }) => id)]).toEqual([
    'STANDARD',
    [],
    ['context', 'impact', 'tests'],
  ]);
  expect([prompt('add a border to it'), prompt('add a shadow to it')]).toEqual([
    expect.stringMatching(/^STANDARD now/),
    undefined,
  ]);
});

it('keeps a tier that a person has confirmed', async () => {
  const { prompt, stop, tasks, checkout, owner } = await day();
  prompt(MISREAD);
  await owner.call(confirmTier, (await tasks())[0]);
  checkout.write(TEMPLATE);
  await stop();
  expect(await tasks()).toMatchObject([{ tier: 'STRICT' }]);
});

it('ends LIGHT work with the turn, and takes further edits as a task again', async () => {
  const { prompt, edit, stop, tasks, checkout } = await day();
  prompt('fix a typo in the cart’s comment');
  checkout.write({ 'src/cart.ts': `// The cart.\n${sourceLines(5)}` });
  await stop();
  expect(await tasks()).toMatchObject([{ tier: 'LIGHT', status: 'done' }]);
  edit('src/page.ts');
  expect(await tasks()).toMatchObject([{ status: 'active' }, { status: 'done' }]);
});

it('finishes STANDARD work in one step once its tests pass, and recalls its regression later', async () => {
  const { prompt, edit, finish, tasks, checkout, owner } = await day();
  prompt('Add a limit of 50 items to the cart');
  checkout.write({ 'src/cart.ts': `${sourceLines(5)}export const limit = 50;\n` });
  await expect(finish()).rejects.toThrow('tests failed');
  checkout.write({ 'src/cart.ts': sourceLines(6) });
  const { id, summary } = await finish();
  expect(summary).toMatch(
    /as content \w{10}[^]*named in .*src\/page\.ts[^]*Behaviour changed, and no test did/,
  );

  await owner.call(reportRegression, { id, reason: 'The total is wrong' });
  prompt('Add a coupon field to the checkout form');
  expect(await tasks()).toHaveLength(2);
  expect([edit('src/cart.ts')?.additionalContext, edit('src/cart.ts')]).toEqual([
    expect.stringContaining(`regressed before, in ${id}`),
    undefined,
  ]);
  expect(prompt('Add a total to cart.ts', 'second')).toContain(id);
});
