import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { decodeText } from '@/lib/core/decode';
import { maskSecrets } from '@/lib/core/secrets';
import { listOf } from '@/lib/core/text';
import { readActiveTask } from '../active-task';
import { findBase, isShallow } from '../base';
import { CONFIG_FILE, findConfigFile, readConfig, readConfigAt } from '../config';
import { unknownSections } from '@/lib/core/config-schema';
import { git } from '../git';
import { currentBranch } from '../place';
import type { Repository } from '../repository';
import { diagnose, ok, warning, type Diagnosis } from './diagnosis';

const COMMANDS = {
  test: 'Tests are not run, so each task needs a manual check.',
  reviewer: 'A person reviews CRITICAL changes.',
};

export async function diagnoseSetup(repository: Repository | null): Promise<Diagnosis[]> {
  const general = [
    diagnose('git', async () => ok(await git(process.cwd(), ['--version']))),
    diagnose(CONFIG_FILE, async () => {
      await readConfig();
      const file = findConfigFile();
      if (!file) return warning('There is none, so the defaults apply. `plumbline init` writes one.');
      const unknown = unknownSections(decodeText(readFileSync(file)), CONFIG_FILE).map((key) => `"${key}"`);
      return unknown.length > 0
        ? warning(
            `${file} has ${listOf(unknown)}, which nothing reads. Its sections are rules, verify and ci.`,
          )
        : ok(file);
    }),
    diagnose('repository', () =>
      repository
        ? ok(`${repository.root}, on ${currentBranch(repository) ?? 'no branch'}`)
        : warning('This folder is not in a git repository, which `verify` and `scan` need.'),
    ),
  ];
  return [...(await Promise.all(general)), ...(repository ? await diagnoseChecks(repository) : [])];
}

async function diagnoseChecks(repository: Repository): Promise<Diagnosis[]> {
  const { root } = repository;
  const task = readActiveTask(repository);
  const finding = findBase(repository, { task });
  const base = await diagnose('base', async () => {
    const { mergeBase } = await finding;
    if (!mergeBase) return warning('There is no commit yet, so every file counts as changed.');
    const found = `Changes count from ${mergeBase.slice(0, 7)}.`;
    return (await isShallow(root))
      ? warning(`${found} The clone is shallow, so older bases are out of reach.`)
      : ok(found);
  });
  if (base.status === 'error') return [base];

  const { tip } = await finding;
  const commands = (['test', 'reviewer'] as const).map((name) =>
    diagnose(`${name} command`, async () => {
      const command = tip ? (await readConfigAt(root, tip)).verify[name] : null;
      if (!command) return warning(`verify.${name} is not set in the base revision. ${COMMANDS[name]}`);
      if (!isInstalled(root, command[0] ?? ''))
        throw new Error(`${command[0]} cannot be found. Install it, or mend verify.${name}.`);
      return ok(maskSecrets(command.join(' ')));
    }),
  );
  const active = diagnose('active task', () =>
    ok(task ? `${task.id}, ${task.tier}` : 'None on this branch.'),
  );
  return [base, ...(await Promise.all([...commands, active]))];
}

export function isInstalled(root: string, program: string): boolean {
  const searched = [join(root, 'node_modules', '.bin'), ...(process.env.PATH ?? '').split(delimiter)];
  const extensions = ['', ...(process.env.PATHEXT?.split(';') ?? [])];
  return (/[\\/]/.test(program) ? [root] : searched).some((folder) =>
    extensions.some((extension) => existsSync(resolve(folder, program + extension))),
  );
}
