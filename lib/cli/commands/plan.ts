import { Argument, Option, type Command } from 'commander';
import { EXAMPLE_PLAN } from '@/lib/contracts/approvals/documents';
import { PLAN_STATUSES, REVIEW_DOMAINS } from '@/lib/core/approvals/vocabulary';
import * as plans from '../approvals/plans';
import { parseNumber } from '../input';

export function define(command: Command): void {
  const add = (name: string, description: string) =>
    command.command(name).description(description).option('--json', 'print the result as JSON');
  const onPlan = (name: string, description: string) =>
    add(name, description).argument('<id>', 'such as P-4');

  add('submit', 'Submit a plan for architecture review')
    .argument('<file>', 'YAML, JSON or a Markdown task list, - for standard input, or the id of a draft')
    .option('--draft', 'keep it as a draft')
    .option('--direct', 'skip the specialists and their contributions')
    .addHelpText('after', `\nExample:\n\n${EXAMPLE_PLAN}`)
    .action(plans.submitPlan);

  add('from-story', 'Draft a plan from the tasks that a story has handed off')
    .argument('<story>', 'such as S-17')
    .action(plans.planStory);

  add('list', 'List plans, newest first')
    .addOption(new Option('--status <status>', 'only plans in this status').choices(PLAN_STATUSES))
    .action(plans.listPlans);

  onPlan('show', 'Print its batches, verdicts and gates, and what it waits for')
    .option('--yaml', 'print it as a file to edit for `plan revise`')
    .action(plans.showPlan);

  onPlan('revise', 'Replace what it says; a submitted plan is reviewed afresh')
    .argument('<file>', 'YAML or JSON, or - for standard input')
    .option('--reply <text>', 'your answer to a BLOCK')
    .action(plans.revisePlan);

  onPlan('review', 'Give a verdict')
    .addArgument(new Argument('<domain>', 'which review').choices(REVIEW_DOMAINS))
    .argument('<verdict>', 'APPROVE, ADVISE or BLOCK')
    .requiredOption('--revision <number>', 'the revision that you read', parseNumber)
    .option('--scope <text>', 'ADVISE and BLOCK: a step’s key, or what it is about')
    .option('--suggestion <text>', 'ADVISE and BLOCK: the change to make')
    .option('--why <text>', 'ADVISE: the reason')
    .option('--issue <text>', 'BLOCK: what is wrong')
    .option('--risk <text>', 'BLOCK: what could come of it')
    .action(plans.reviewPlan);

  onPlan('approve', 'Let a reviewed plan run (needs a personal token)')
    .requiredOption('--seen <version>', 'the version that `plan show` printed', parseNumber)
    .action(plans.approvePlan);

  onPlan('finish', 'End its wrap-up')
    .option('--outstanding <text>', 'what is left to do')
    .action(plans.finishPlan);

  onPlan('cancel', 'Give it up (needs a personal token)')
    .requiredOption('--reason <text>', 'why')
    .action(plans.cancelPlan);

  onPlan('report', 'Print the decision report as Markdown').action(plans.printReport);
}
