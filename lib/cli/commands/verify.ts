import { InvalidArgumentError, type Command } from 'commander';
import { findLogin } from '@/lib/client/login';
import { Problem } from '@/lib/core/problem';
import { parseTier, TIERS, type Tier } from '@/lib/core/tiers/tier';
import { SECOND } from '@/lib/core/time';
import { reportText } from '@/lib/core/verification/formats/text';
import type { RecordedReport } from '../verification/ledger';
import { shellConversation } from '@/lib/workspace/conversation';
import { requireRepository } from '@/lib/workspace/repository';
import { sourceOf } from '@/lib/workspace/verify/sources';
import { verifyInWorktrees } from '../verification/worktrees';
import { readBytes } from '../input';
import { addModelOption, chosenModel, type ModelOption } from '../model/option';
import { EXIT, notice } from '../output';
import { printChecks, withFormatOptions, type FormatOptions } from '../verification/formats';

const SERVER_LIMIT_MS = 15 * SECOND;

interface Options extends FormatOptions, ModelOption {
  spec?: string;
  evidence?: string;
  base?: string;
  gatesOnly?: boolean;
  text?: string;
  tier?: Tier;
  prApproved?: boolean;
  submit?: boolean;
  amend?: string;
  reopen?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[tasks...]', "task ids; the branch's active task by default. Several make a batch")
    .option('--spec <file>', "the packet, or - for standard input (default: the task's spec.md)")
    .option('--evidence <file>', 'the evidence report (default: evidence.md beside the packet)')
    .option('--base <revision>', 'what to compare with (default: the default branch)')
    .option('--gates-only', 'stop after the gates: run no tests and no reviewer')
    .option('--submit', 'hand the work in. A failed gate spends the one retry; other runs are free')
    .option('--amend <reason>', 'put the edits to a frozen packet on the record first')
    .option('--reopen', 'lift the block on work that no server knows')
    .option('--text <description>', 'what the work is, if it is no task')
    .option('--tier <tier>', 'the tier of work that is no task; the diff may raise it', tierArgument)
    .option('--pr-approved', 'an approved pull request stands in for a review by a person');
  addModelOption(command, 'say whether cited lines show what the evidence claims');
  withFormatOptions(command).action(run);
}

async function run(taskIds: string[], options: Options): Promise<void> {
  if (options.spec === '-' && options.evidence === '-') {
    throw new Problem('invalid', 'Only one of --spec and --evidence can read standard input.');
  }
  const repository = requireRepository();
  const read = async (file?: string) =>
    file ? sourceOf(await readBytes(file), file, repository.root) : undefined;

  // The client is loaded only for a server, since it doubles the time that the gates take.
  const server = findLogin() && (await import('../server')).findServer(SERVER_LIMIT_MS);

  const conversation = shellConversation(repository);
  if (server) await (await import('../hooks/send')).catchUp(repository, conversation);

  const reports = await verifyInWorktrees({
    ...options,
    call: server?.call,
    askedModel: await chosenModel(options),
    taskIds,
    conversation,
    spec: await read(options.spec),
    evidence: await read(options.evidence),
    pullRequestApproved: options.prApproved,
    onProgress: notice,
  });

  printChecks(options, {
    checks: reports,
    json: asJson(reports),
    text: reports.map(reportText).join('\n\n'),
  });
  new Set(reports.flatMap(({ warnings }) => warnings.map(({ message }) => message))).forEach((each) =>
    notice(each),
  );
  if (!reports.every(({ passed }) => passed)) process.exitCode = EXIT.checkFailed;
}

/** A batch keeps the two fields that every caller reads, and adds each task's own report. */
function asJson(reports: RecordedReport[]) {
  const shown = reports.map(({ packet, evidence, patch, ...report }) => report);
  if (shown.length === 1) return shown[0];
  return {
    passed: shown.every(({ passed }) => passed),
    gates: shown.flatMap(({ gates }) => gates),
    reports: shown,
  };
}

function tierArgument(value: string): Tier {
  const tier = parseTier(value);
  if (!tier) throw new InvalidArgumentError(`Expected one of ${TIERS.join(', ')}.`);
  return tier;
}
