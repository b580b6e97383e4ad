import { Option, type Command } from 'commander';
import { findLogin } from '@/lib/client/login';
import type { CriticalPathSuggestion } from '@/lib/core/tiers/suggest-critical-paths';
import { isInstalled } from '@/lib/workspace/doctor/setup';
import { learnConfig } from '@/lib/workspace/known-config';
import { findRepository } from '@/lib/workspace/repository';
import { agentsSetup } from '../init/agents';
import { claudeSetups } from '../init/claude';
import { configSetup } from '../init/config';
import { addCriticalPaths, findCriticalPaths } from '../init/critical-paths';
import { applySetups, type Written } from '../init/files';
import { githubSetup, WORKFLOW_FILE } from '../init/github';
import { installedFrom, isReachable, requireSource } from '../init/source';
import { notice, printResult } from '../output';

interface Options {
  claude?: boolean;
  agents?: boolean;
  github?: boolean;
  source?: string;
  criticalPaths?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .option('--claude', 'add the /sc:task command, the MCP server and three hooks to Claude Code')
    .option('--agents', 'add a section to AGENTS.md')
    .option('--github', 'write a workflow that checks pull requests')
    .addOption(
      new Option(
        '--source <url>',
        'the tarball or git URL that the workflow installs (default: where this copy came from)',
      ).implies({ github: true }),
    )
    .option('--critical-paths', 'make the paths that it offers, from folders and CODEOWNERS, critical')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nIt adds to what is there and overwrites nothing, so it is safe to run again.')
    .action(run);
}

async function run(options: Options): Promise<void> {
  const root = findRepository()?.root ?? process.cwd();
  const source = options.github ? await sourceFor(root, options) : null;
  const files = applySetups(root, [
    configSetup(root),
    ...(options.claude ? claudeSetups(root) : []),
    ...(options.agents ? [agentsSetup] : []),
    ...(options.github ? [githubSetup(source)] : []),
  ]);
  const criticalPaths = await findCriticalPaths(root);
  const [config] = files;
  if (options.criticalPaths && config && criticalPaths.length > 0) {
    await addCriticalPaths(root, criticalPaths);
    if (config.status === 'unchanged') config.status = 'updated';
  }
  printResult(options, { files, criticalPaths }, () =>
    [
      ...files.map(({ path, status }) => `${status.padEnd(10)}${path}`),
      ...offer(criticalPaths, options),
    ].join('\n'),
  );

  // This also spares the first prompt the wait for the YAML parser.
  await learnConfig(root).catch((error: Error) => notice(error.message));
  for (const line of advice(root, options, files, source)) if (line) notice(line);
}

function offer(suggestions: CriticalPathSuggestion[], { criticalPaths: accepted }: Options): string[] {
  if (suggestions.length === 0) return [];
  const heading = accepted
    ? 'A change to these is now always STRICT. With a server, add them to the team’s rules too, which `rules pull` writes here:'
    : 'These look critical. `plumbline init --critical-paths` makes every change to them STRICT:';
  return ['', heading, ...suggestions.map(({ path, why }) => `  ${path}  (${why})`)];
}

async function sourceFor(root: string, { source }: Options): Promise<string | null> {
  return source === undefined ? installedFrom(root) : requireSource(source);
}

function advice(root: string, options: Options, files: Written[], source: string | null) {
  const isNewWorkflow = files.some(({ path, status }) => path === WORKFLOW_FILE && status === 'created');
  const isIntegrated = options.claude || options.agents || options.github;
  return [
    !findRepository(root) && 'This is no git repository yet. Tasks and checks need one.',
    !isIntegrated && 'Add --claude, --agents or --github to set those up too.',
    options.claude &&
      !isInstalled(root, 'plumbline') &&
      'Claude Code will look for `plumbline` on the PATH, where it is not yet.',
    (options.claude || options.agents) &&
      !findLogin() &&
      'To record tasks on a server, run `plumbline login URL`.',
    isNewWorkflow &&
      !source &&
      'Where this copy came from is not known. Set the repository variable PLUMBLINE_SOURCE to its tarball or git URL.',
    isNewWorkflow &&
      source &&
      !isReachable(source) &&
      `The workflow pins ${source}, which only this machine has. Change PLUMBLINE_SOURCE in it to an address that a runner can reach.`,
    isNewWorkflow &&
      source?.startsWith('git+https:') &&
      `The workflow installs ${source}. If that needs a password, give --source a tarball that a runner can fetch.`,
    !isNewWorkflow && options.source && `${WORKFLOW_FILE} was kept. Change PLUMBLINE_SOURCE in it by hand.`,
  ];
}
