import { InvalidArgumentError, Option, type Command } from 'commander';
import { RATINGS, type Rating } from '@/lib/core/learning/rating';
import { CHECKLIST_IDS, type ChecklistId } from '@/lib/core/tiers/checklist';
import {
  STRATEGIES,
  VERIFY_ROUTES,
  type ComplianceRequest,
  type TaskOptions,
} from '@/lib/core/tiers/options';
import { parseTier, type Tier } from '@/lib/core/tiers/tier';
import { collect } from '../input';

export interface TaskFlags extends TaskOptions, ComplianceRequest {
  path?: string[];
  ticket?: string;
  story?: string;
  draft?: boolean;
  separate?: boolean;
  json?: boolean;
  tier?: Tier | 'auto';
  skipMcp?: boolean;

  id?: string;
  commit?: string;
  note?: string;
  list?: boolean;
  show?: boolean;
  start?: boolean;
  confirm?: boolean;
  tick?: ChecklistId[];
  done?: boolean;
  block?: boolean;
  reopen?: boolean;
  abandon?: boolean;
  regression?: boolean;
  review?: boolean;
  rating?: Rating;
}

function oneOf<Choice extends string>(choices: readonly Choice[]) {
  return (value: string): Choice => {
    const choice = choices.find((each) => each === value.toLowerCase());
    if (!choice) throw new InvalidArgumentError(`Expected one of ${choices.join(', ')}.`);
    return choice;
  };
}

const parseCompliance = (value: string) =>
  parseTier(oneOf(['strict', 'standard', 'light', 'exempt', 'auto'])(value)) ?? 'auto';

const parseItems = (value: string, earlier: ChecklistId[] = []) => [
  ...earlier,
  ...value.split(',').map(oneOf(CHECKLIST_IDS)),
];

export function addTaskFlags(command: Command): Command {
  return command
    .option('--path <path>', 'a file that the task changes; may be repeated', collect)
    .option(
      '--strategy <name>',
      'systematic, agile, enterprise or auto',
      oneOf([...STRATEGIES, 'auto']),
      'auto',
    )
    .option('--compliance <tier>', 'strict, standard, light, exempt or auto', parseCompliance)
    .option('--verify <route>', 'critical, standard, skip or auto', oneOf([...VERIFY_ROUTES, 'auto']), 'auto')
    .option('--force-strict', 'run as STRICT; needs no reason')
    .option('--skip-compliance', 'turn the checklist into advice; needs a reason')
    .option('--reason <text>', 'why another tier, a skip, a block or a regression')
    .option('--parallel', 'allow verifiers and agents to work at once', false)
    .option('--delegate', 'allow parts to be delegated', false)
    .option('--with-ui', 'add the frontend persona and the UI helper', false)
    .option('--with-infra', 'add the infrastructure persona', false)
    .option('--with-bulk-edit', 'add the bulk edit helper', false)
    .option('--ticket <key>', 'its ticket, such as PAY-142')
    .option('--story <id>', 'the story that it belongs to, such as S-17')
    .option('--draft', 'draft spec.md and evidence.md, as STRICT work always does')
    .option('--separate', 'it is unrelated to the task under way, and gets its own')
    .option('--json', 'print the result as JSON')
    .addOption(new Option('--tier <tier>').argParser(parseCompliance).hideHelp())
    .addOption(new Option('--skip-mcp').hideHelp())
    .optionsGroup('For a recorded task, by default the one of this branch:')
    .option('--id <id>', 'which task, such as T-142')
    .option('--commit <hash>', 'the task that this commit belongs to')
    .option('--show', 'print its brief and checklist')
    .option('--start', 'start it on this branch')
    .option('--confirm', 'confirm its uncertain tier')
    .option('--tick <items>', 'tick checklist items, such as context,impact', parseItems)
    .option('--done', 'run the checks that it still lacks, then finish it')
    .option('--review', 'ask for a review without running the checks')
    .option('--rating <rating>', 'say whether its tier was too_strict, right or too_loose', oneOf(RATINGS))
    .option('--note <text>', 'what was checked (with --tick), or what changed (with --done)')
    .option('--block', 'say that it cannot go on; needs a reason')
    .option('--reopen', 'reopen it')
    .option('--abandon', 'give it up')
    .option('--regression', 'say that it broke something; needs a reason')
    .option('--list', 'list the unfinished tasks, or search all with the words given');
}
