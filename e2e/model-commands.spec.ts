import { join } from 'node:path';
import { rateTask } from '@/lib/contracts/learning/ratings';
import { createTask } from '@/lib/contracts/tasks/tasks';
import { asks, says, startModel, UNSURE } from '@/test/model';
import { sampleSpec, sourceLines } from '@/test/packets';
import { TestRepository } from '@/test/repository';
import { SMALL_REQUEST } from '@/test/stories';
import { expect, test } from './support/fixtures';
import { plumbline } from './support/processes';

let model, repository;
test.beforeEach(async () => {
  model = await startModel();
  repository = new TestRepository({ '.gitignore': 'local.ts\n', 'src/cart.ts': sourceLines(5) });
});
test.afterEach(() => {
  model.stop();
  repository.remove();
});

async function run(args, { env = model.env, input } = {}) {
  const options = { cwd: repository.root, input, env: { PLUMBLINE_CONFIG: repository.outside, ...env } };
  const result = await plumbline([...args, '--json'], options);
  return { ...result, json: result.stdout ? JSON.parse(result.stdout) : null };
}

test('classify asks only the model that the user names, and pays once', async () => {
  model.replies.tier = says('STRICT');
  expect((await run(['classify', UNSURE, '--no-model'])).json.tier).toBe('STANDARD');
  expect(await run(['classify', UNSURE, '--model'], { env: {} })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('PLUMBLINE_MODEL_URL'),
  });
  expect(model.requests).toEqual([]);

  expect((await run(['classify', UNSURE])).json).toMatchObject({
    tier: 'STRICT',
    model: { name: 'scripted', rulesTier: 'STANDARD', tokens: 100 },
  });
  expect((await run(['classify', UNSURE, '--model'])).json).toMatchObject({
    tier: 'STRICT',
    model: { tokens: 0 },
  });
  expect(model.requests).toHaveLength(1);
});

test('a command reads the prompt on standard input, and one that fails changes no exit code', async () => {
  const command = `grep -q Anmeldelink && echo '${JSON.stringify(says('LIGHT'))}'`;
  const lowered = await run(['classify', UNSURE], { env: { PLUMBLINE_MODEL_COMMAND: command } });
  expect(lowered.json).toMatchObject({ tier: 'LIGHT', requiresConfirmation: true });
  expect(await run(['classify', UNSURE], { env: { PLUMBLINE_MODEL_COMMAND: 'exit 3' } })).toMatchObject({
    exitCode: 0,
    json: { tier: 'STANDARD' },
    stderr: 'The model’s command failed. The result of the rules stands.',
  });
});

test('eval measures a model on the team’s own ratings', async ({ team }) => {
  model.replies.tier = says('STRICT');
  for (const rating of ['too_loose', 'too_loose', 'right']) {
    const { id } = await team.owner.call(createTask, { text: UNSURE });
    await team.owner.call(rateTask, { id, rating });
  }
  const { json } = await run(['eval', '--ratings', '--model'], {
    env: { ...model.env, ...team.owner.agentEnv },
  });
  expect(json).toMatchObject({
    total: 3,
    correct: 2,
    model: { asked: 3, rulesCorrect: 1, mended: 2, spoiled: 1 },
  });
});

test('clarity adds the model’s questions, sends no secret and keeps its score', async () => {
  model.replies.analyst = asks('Do old comments keep the picture?');
  const input = `${SMALL_REQUEST}. Test with password=hunter2secret`;
  const { model: reading, ...rules } = (await run(['clarity', '-'], { input })).json;
  expect(reading.questions).toMatchObject([{ text: 'Do old comments keep the picture?' }]);
  expect(rules).toEqual((await run(['clarity', '-', '--no-model'], { input })).json);
  expect(JSON.stringify(model.requests)).not.toContain('hunter2secret');
});

test('verify warns of lines that do not show a claim, and sends no ignored file', async () => {
  model.replies.evidence = {
    claims: [{ id: 'A1', verdict: 'does_not_show', reason: 'They set constants.' }],
  };
  repository.write({
    'src/cart.ts': sourceLines(50),
    'local.ts': 'private\n',
    '../spec.md': sampleSpec(),
    '../evidence.md': '- A1: PASS — src/cart.ts:42, local.ts:1\n',
  });
  const files = ['spec', 'evidence'].flatMap((name) => [`--${name}`, join(repository.outside, `${name}.md`)]);
  const { exitCode, json } = await run(['verify', ...files, '--base', 'main', '--gates-only']);

  expect(exitCode).toBe(0);
  expect(json.gates.flatMap(({ findings }) => findings)).toContainEqual(
    expect.objectContaining({
      rule: 'model-doubts-evidence',
      severity: 'warning',
      file: 'src/cart.ts',
      line: 42,
    }),
  );
  expect(model.requests[0].input.claims[0].cited).toMatchObject([
    { file: 'src/cart.ts', lines: expect.stringContaining('42: export const value41') },
  ]);
});

test('in ci it can hold a merge and never release one', async () => {
  repository.git('checkout', '--quiet', 'main');
  repository.write({ 'plumbline.yaml': 'ci:\n  hold: strict\n' }).commit('Hold STRICT work');
  repository.git('checkout', '--quiet', '-B', 'work');
  repository.write({ 'src/cart.ts': sourceLines(9) }).commit('Work');
  const ci = (title) => run(['ci', '--base', 'main', '--title', title]);

  model.replies.tier = says('LIGHT');
  expect(await ci(UNSURE)).toMatchObject({
    exitCode: 0,
    json: { tier: 'STANDARD', verdict: { model: { tier: 'LIGHT' } } },
  });
  model.replies.tier = says('STRICT');
  expect(await ci(`${UNSURE}.`)).toMatchObject({ exitCode: 1, json: { tier: 'STRICT' } });
  expect(model.requests[0].input.diff).toContain('+export const value8');
  model.replies.tier = 'malformed';
  expect(await ci(`${UNSURE}!`)).toMatchObject({ exitCode: 0, json: { tier: 'STANDARD' } });
});
