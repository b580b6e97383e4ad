import { stripVTControlCharacters } from 'node:util';
import type { Command } from 'commander';
import { Problem } from '@/lib/core/problem';
import { readText } from '../input';
import { notice } from '../output';
import { addTaskFlags, type TaskFlags } from '../tasks/options';
import { flagsOfSubCommand } from '../tasks/sub-commands';

const ACTIONS = [
  'id',
  'commit',
  'show',
  'start',
  'confirm',
  'tick',
  'done',
  'block',
  'reopen',
  'abandon',
  'regression',
  'review',
  'rating',
] as const;

export function define(command: Command): void {
  addTaskFlags(command)
    .argument('[words...]', 'what is to be done, or - to read it from standard input')
    .addHelpText(
      'after',
      `
Examples:
  plumbline task fix "the login test"
  plumbline task show T-142
  plumbline task tick context,impact
  plumbline task done --note "Caps the cart at 50 items"`,
    )
    .action((words: string[], flags: TaskFlags) => run(words, withCurrentSpellings(command.name(), flags)));
}

function withCurrentSpellings(name: string, { tier, skipMcp, ...flags }: TaskFlags): TaskFlags {
  const renamed = (old: string, current: string) => notice(`${old} is now called ${current}.`);
  if (name !== 'task') renamed(`plumbline ${name}`, 'plumbline task');
  if (tier) renamed('--tier', '--compliance');
  if (skipMcp) renamed('--skip-mcp', '--skip-compliance');
  return { ...flags, compliance: flags.compliance ?? tier, skipCompliance: flags.skipCompliance ?? skipMcp };
}

async function run(words: string[], flags: TaskFlags): Promise<void> {
  const subCommand = flags.list ? null : flagsOfSubCommand(words);
  if (subCommand) return run([], { ...flags, ...subCommand });

  const typed = words.join(' ');
  const text = stripVTControlCharacters(typed === '-' ? await readText('-') : typed).trim();
  if (flags.list) return (await import('../tasks/list')).listTasks(text, flags);

  const action = ACTIONS.find((name) => flags[name]);
  if (text && action) {
    throw new Problem(
      'invalid',
      `--${action} is for a recorded task and takes no description. Name one with --id.`,
    );
  }
  if (text) return (await import('../tasks/begin')).beginTask(text, flags);
  if (action || flags.compliance || flags.forceStrict || flags.skipCompliance || flags.draft || flags.story) {
    return (await import('../tasks/act')).actOnTask(flags);
  }
  throw new Problem(
    'invalid',
    'The description is empty. Say what is to be done: plumbline task fix "the login test"',
  );
}
