import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { TestRepository } from '@/test/repository';
import { BIN, run } from './commands';
import { benchInstallation } from './installation';
import { median, peakMegabytes, row, timed } from './timing';

const FOLDERS = ['src/api', 'src/auth', 'src/ui', 'src/reports', 'docs', 'tests', 'db/migrations'];
const VERBS = ['Add', 'Fix', 'Refactor', 'Update', 'Remove', 'Document'];
const NOUNS = ['the export', 'session expiry', 'a typo in the banner', 'search paging', 'the invoice total'];

const pick = (list: string[], seed: number) => list[seed % list.length] ?? '';
const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;

/** Each commit edits one to four of 700 files of 200 lines. */
function commit(number: number): string {
  const files = Array.from({ length: 1 + (number % 4) }, (_, index) => {
    const file = (number * 31 + index * 97) % 700;
    const lines = Array.from({ length: 200 }, (_, line) => {
      return `export const value${line} = compute(${file}, ${(line + number) % 40 === 0 ? number : line});`;
    });
    return `M 100644 inline ${pick(FOLDERS, file)}/file${file}.ts\n${data(lines.join('\n'))}`;
  });
  const header = `commit refs/heads/main\ncommitter Bench <bench@example.com> ${1_700_000_000 + number * 600} +0000\n`;
  return header + data(`${pick(VERBS, number)} ${pick(NOUNS, number)} (#${number + 1})`) + files.join('');
}

export function generatedRepository(commits: number): TestRepository {
  const repository = new TestRepository();
  const input = Buffer.concat(Array.from({ length: commits }, (_, number) => Buffer.from(commit(number))));
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repository.root, input });
  return repository;
}

/** Has the command copy its own status to a file as it ends. Its `maxRSS` would count the process that started it. */
const reportStatus = (file: string) =>
  `data:text/javascript,import fs from'node:fs';process.on('exit',()=>fs.writeFileSync(${JSON.stringify(file)},fs.readFileSync('/proc/self/status')))`;

export async function measureHistory(): Promise<void> {
  const repository = generatedRepository(20_000);
  const cwd = repository.root;
  const statusFile = join(repository.outside, 'status');
  const git = await median(3, () => run('git', ['log', '-p', '-U0'], { cwd }));
  const time = await median(3, () =>
    run(process.execPath, ['--import', reportStatus(statusFile), BIN, 'history', '--json'], { cwd }),
  );
  const megabytes = peakMegabytes(statusFile);
  const measured = `${(time / 1000).toFixed(1)} s, ${(time / git).toFixed(2)} × \`git log -p -U0\``;
  row('`history`, 20,000 commits', measured, '1.5 ×', time <= 1.5 * git);
  row('Its peak memory', `${megabytes.toFixed(0)} MB`, 'under 500 MB', megabytes < 500);
  repository.remove();
}

export async function measureScan(): Promise<void> {
  const repository = generatedRepository(10_000);
  const cwd = repository.root;
  const installation = benchInstallation();
  const server = await installation.serve();
  const env = { PLUMBLINE_URL: server.url, PLUMBLINE_TOKEN: server.token };

  const git = await median(3, () => run('git', ['log', '--numstat'], { cwd }));
  const scans = {
    '`scan --dry-run`': await median(3, () => run(process.execPath, [BIN, 'scan', '--dry-run'], { cwd })),
    '`scan` into a server': await timed(() => run(process.execPath, [BIN, 'scan'], { cwd, env })),
  };
  for (const [what, time] of Object.entries(scans)) {
    const measured = `${(time / 1000).toFixed(1)} s, ${(time / git).toFixed(2)} × \`git log --numstat\``;
    row(`${what}, 10,000 commits`, measured, '1.5 ×', time <= 1.5 * git);
  }
  await server.stop();
  installation.remove();
  repository.remove();
}
