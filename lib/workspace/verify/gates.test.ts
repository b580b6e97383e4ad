import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findingsOf } from '@/lib/core/verification/report';
import { samplePacket, sampleSpec, sourceLines } from '@/test/packets';
import { TestRepository } from '@/test/repository';
import { setActiveTask } from '../active-task';
import { requireRepository } from '../repository';
import { draftTaskFiles } from '../task-files';
import { verify } from './verify';

const START = {
  'src/cart.ts': sourceLines(5),
  'src/auth/keys.ts': sourceLines(9, 'key'),
  '.gitignore': 'dist\n',
};
const EVIDENCE = '- A1: PASS — src/cart.ts:6';
const TASK = {
  id: 'T-1',
  recorded: false,
  text: 'Cap the cart',
  tier: 'STANDARD',
  paths: [],
  risks: [],
  verify: 'auto',
};

function honestWork(start = START) {
  const repository = new TestRepository(start ?? undefined).write({ 'src/cart.ts': sourceLines(6) });
  onTestFinished(() => repository.remove());
  return repository;
}

async function findings(repository, options = {}) {
  const [report] = await verify({ cwd: repository.root, gatesOnly: true, ...options });
  return findingsOf(report)
    .filter(({ rule }) => rule !== 'export-removed')
    .map(({ rule, severity, file }) => [severity, rule, file].filter(Boolean).join(' '));
}

const named = (changes) => ({ spec: { text: sampleSpec(changes) }, evidence: { text: EVIDENCE } });

describe('the change', () => {
  it('leaves out a pulled story, but not what else lies in its folder', async () => {
    const repository = honestWork().write({
      '.claude/stories/S-17.md': 'A story',
      '.claude/stories/S-17.generated.md': 'A story',
      '.claude/stories/run.sh': 'true',
    });
    expect(await findings(repository, named())).toEqual(['error out-of-scope .claude/stories/run.sh']);
  });

  const edit = (repository) => repository.write({ 'src/auth/keys.ts': 'changed\n' });
  const undo = (repository) => repository.write({ 'src/auth/keys.ts': START['src/auth/keys.ts'] });

  it.each([
    ['unstaged', edit],
    ['committed', (repository) => edit(repository).commit('Edit')],
    [
      'staged, and undone in the working tree',
      (repository) => [edit(repository).git('add', '.'), undo(repository)],
    ],
    ['deleted', (repository) => rmSync(repository.path('src/auth/keys.ts'))],
    [
      'hidden from git status',
      (repository) => edit(repository).git('update-index', '--assume-unchanged', 'src/auth/keys.ts'),
    ],
  ])('holds a file that is %s', async (_, change) => {
    const repository = honestWork();
    change(repository);
    expect(await findings(repository, named())).toEqual(['error out-of-scope src/auth/keys.ts']);
  });

  it('holds untracked files with spaces and accents, and no ignored ones', async () => {
    const repository = honestWork().write({ 'my notes/café "1".txt': 'x', 'dist/out.js': 'x' });
    expect(await findings(repository, named())).toEqual(['error out-of-scope my notes/café "1".txt']);
  });

  it('holds both sides of a rename out of a critical folder', async () => {
    const repository = honestWork();
    repository.git('mv', 'src/auth/keys.ts', 'src/keys.ts');
    expect(await findings(repository, named({ fileScope: ['src/*.ts'] }))).toEqual([
      'error out-of-scope src/auth/keys.ts',
    ]);

    const [report] = await verify({ cwd: repository.root, ...named({ fileScope: ['src'] }) });
    expect(report.route).toEqual({ name: 'CRITICAL', reason: 'src/auth/keys.ts belongs to security code.' });
  });

  it('leaves out what a base branch gained since', async () => {
    const repository = honestWork().commit('Work');
    repository.git('checkout', '--quiet', 'main');
    edit(repository).commit('Move on').git('checkout', '--quiet', 'work');
    expect(await findings(repository, named())).toEqual([]);
    expect(await findings(repository, { ...named(), base: 'main' })).toEqual([]);
  });

  it('is the same from a subfolder', async () => {
    const repository = honestWork().write({ 'stray.txt': 'x' });
    const cwd = repository.path('src/auth');
    expect(await findings(repository, { ...named(), cwd })).toEqual(['error out-of-scope stray.txt']);
  });

  it('is every file in a repository with no commit', async () => {
    const repository = honestWork(null).write({ 'stray.txt': 'x' });
    repository.git('add', 'src');
    expect(await findings(repository, { ...named(), base: 'HEAD' })).toEqual([
      'error out-of-scope stray.txt',
    ]);
  });

  it('works in a shallow clone, and says what to fetch when the merge base is missing', async () => {
    const repository = honestWork().commit('Work');
    const cwd = join(repository.outside, 'shallow');
    repository.git('clone', '--quiet', '--depth=1', '--no-single-branch', `file://${repository.root}`, cwd);
    await expect(verify({ cwd, ...named(), base: 'origin/main' })).rejects.toThrow('git fetch --unshallow');

    repository.git('-C', cwd, 'fetch', '--quiet', '--deepen=1');
    expect(await findings(repository, { ...named(), cwd, base: 'origin/main' })).toEqual([]);
  });

  it.each(['no-such-branch', '--output=x'])('refuses the base %s', async (base) => {
    await expect(verify({ cwd: honestWork().root, base })).rejects.toThrow(`There is no revision "${base}"`);
  });
});

describe("the branch's task", () => {
  function start(repository, task) {
    draftTaskFiles(repository.root, setActiveTask(requireRepository(repository.root), { ...TASK, ...task }));
    return repository.write({ '.plumbline/tasks/T-1/evidence.md': EVIDENCE });
  }

  it('is found with its files, which lie in every scope', async () => {
    const repository = start(honestWork(), { packet: samplePacket() });
    const [report] = await verify({ cwd: repository.root, gatesOnly: true });
    expect(report).toMatchObject({ taskId: 'T-1', passed: true, gates: Array(3).fill({ findings: [] }) });
  });

  it('is found in a fresh clone by the packet that the branch adds', async () => {
    const repository = honestWork().write({ '.plumbline/tasks/T-7/spec.md': sampleSpec() });
    expect(await findings(repository)).toEqual(['error result-missing .plumbline/tasks/T-7/evidence.md']);
  });

  it('is held to its frozen packet, whether the file is widened or deleted', async () => {
    const repository = start(honestWork(), { packet: samplePacket() });
    repository.write({ 'stray.txt': 'x', '.plumbline/tasks/T-1/spec.md': sampleSpec({ fileScope: ['**'] }) });
    expect(await findings(repository)).toEqual([
      'error packet-changed .plumbline/tasks/T-1/spec.md',
      'error out-of-scope stray.txt',
    ]);
    rmSync(repository.path('.plumbline/tasks/T-1/spec.md'));
    expect(await findings(repository)).toEqual(['error out-of-scope stray.txt']);
  });

  it('has only its bounds checked while it is LIGHT', async () => {
    const repository = honestWork();
    setActiveTask(requireRepository(repository.root), { ...TASK, text: 'Fix a typo', tier: 'LIGHT' });
    expect(await verify({ cwd: repository.root })).toMatchObject([
      { tier: 'LIGHT', route: { name: 'TRIVIAL' } },
    ]);

    repository.write({ 'src/cart.ts': sourceLines(80) });
    expect(await verify({ cwd: repository.root })).toMatchObject([
      { tier: 'STANDARD', gates: [{ id: 'tier-bounds', findings: [{ rule: 'tier-exceeded' }] }] },
    ]);
  });

  it.each([
    ['warning', ''],
    ['error', 'verify: {requirePacket: true}'],
  ])('gets the severity %s for STRICT work without a packet', async (severity, settings) => {
    const repository = honestWork({ ...START, 'plumbline.yaml': settings });
    expect(await findings(repository, { tier: 'STRICT' })).toEqual([`${severity} packet-missing`]);
  });
});

describe('evidence that shows nothing', () => {
  it('is a finding when the scope is everything, or the cited line did not change', async () => {
    const options = { ...named({ fileScope: ['**'] }), evidence: { text: '- A1: PASS — src/cart.ts:1' } };
    expect(await findings(honestWork(), options)).toEqual([
      'warning citation-untouched',
      'warning scope-unbounded',
    ]);
  });

  it('is missing when it is only an example in a code fence', async () => {
    const evidence = {
      text: `Nothing has run yet. A result will look like this:\n\n~~~\n${EVIDENCE}\n~~~\n`,
    };
    expect(await findings(honestWork(), { ...named(), evidence })).toEqual(['error result-missing']);
  });
});

it('reads SHALL as MUST', async () => {
  const spec = { text: sampleSpec().replaceAll('MUST', 'SHALL') };
  expect(await findings(honestWork(), { ...named(), spec })).toEqual([]);
});

it('runs no tests for a task that skips compliance, until its diff raises it', async () => {
  const repository = honestWork({ ...START, 'plumbline.yaml': 'verify: {test: "false"}' });
  setActiveTask(requireRepository(repository.root), { ...TASK, skipping: true });
  expect(await verify({ cwd: repository.root })).toMatchObject([{ outcome: 'passed', tests: null }]);
  repository.write({ 'src/auth/keys.ts': sourceLines(10, 'key') });
  expect(await verify({ cwd: repository.root })).toMatchObject([{ outcome: 'tests_failed' }]);
});
