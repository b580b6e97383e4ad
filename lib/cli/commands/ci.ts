import { appendFileSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { SECOND } from '@/lib/core/time';
import { oneLine, reportText } from '@/lib/core/verification/formats/text';
import { requireRepository } from '@/lib/workspace/repository';
import { checkPullRequest, recordMerge, type PullRequestCheck } from '../ci/check';
import { setStatus, statusOfCheck, withReviews } from '../ci/forge';
import { readPullRequest, type PullRequest } from '../ci/pull-request';
import { jobSummary, verdictLine, warningsOf } from '../ci/summary';
import { addModelOption, chosenModel, type ModelOption } from '../model/option';
import { EXIT, notice } from '../output';
import { findServer } from '../server';
import { printChecks, withFormatOptions, type FormatOptions } from '../verification/formats';

const SERVER_LIMIT_MS = 15 * SECOND;

interface Options extends FormatOptions, ModelOption {
  event?: string;
  title?: string;
  base?: string;
  branch?: string;
  pullRequest?: number;
  merged?: boolean;
  summary?: string;
  approvedBy?: string;
  status?: boolean;
}

export function define(command: Command): void {
  const options = [
    new Option('--event <file>', 'a GitHub pull request event, which gives all that follows').env(
      'GITHUB_EVENT_PATH',
    ),
    new Option('--title <title>', 'its title (default: the last commit’s subject)').env('PLUMBLINE_TITLE'),
    new Option('--base <revision>', 'what it is merged into, whose rules apply').env('PLUMBLINE_BASE'),
    new Option('--branch <name>', 'its branch, by which its task is found').env('PLUMBLINE_BRANCH'),
    new Option('--pull-request <number>', 'its number').env('PLUMBLINE_PULL_REQUEST').argParser(parseWhole),
    new Option(
      '--approved-by <name>',
      'someone other than its author has approved the commit that is checked out',
    ).env('PLUMBLINE_APPROVED_BY'),
    new Option(
      '--status',
      'set the commit status plumbline-ci, with GITHUB_TOKEN, which also reads the reviews',
    ),
    new Option('--merged', 'it was merged: complete its task, and check nothing'),
    new Option('--summary <file>', 'add a Markdown summary to this file').env('GITHUB_STEP_SUMMARY'),
  ];
  for (const option of options) command.addOption(option);
  addModelOption(command, 'raise the tier when the rules are unsure, and read the evidence');
  withFormatOptions(command).action(run);
}

function parseWhole(value: string): number | undefined {
  // A CI sets its variables to nothing outside a pull request.
  if (value === '') return undefined;
  if (!/^[1-9]\d{0,8}$/.test(value)) throw new InvalidArgumentError('Expected a whole number, 1 or more.');
  return Number(value);
}

async function pullRequestOf(options: Options): Promise<PullRequest> {
  const event = options.event ? await readPullRequest(options.event) : null;
  return {
    ...event,
    ...(options.approvedBy && {
      reviews: [{ name: options.approvedBy, verdict: 'APPROVE', commit: event?.head ?? 'HEAD' }],
    }),
    title: options.title || event?.title,
    branch: options.branch || event?.branch,
    number: options.pullRequest || event?.number,
    bases: options.base ? [options.base] : (event?.bases ?? []),
    state: options.merged ? 'merged' : (event?.state ?? 'open'),
  };
}

async function run(options: Options): Promise<void> {
  const repository = requireRepository();
  const request = await withReviews(await pullRequestOf(options));
  // A merge queue's commit is not its task's content.
  const call = request.queued ? undefined : findServer(SERVER_LIMIT_MS)?.call;

  if (request.state !== 'open') {
    const task = request.state === 'merged' && call && (await recordMerge(repository, request, call));
    const text = task
      ? `The merge completes ${task.id}: ${task.url}`
      : `It is ${request.state}, so nothing was checked.`;
    return printChecks(options, {
      checks: [],
      text,
      json: { passed: true, gates: [], state: request.state },
    });
  }

  // First, so that a run which breaks off leaves no earlier green standing.
  if (options.status) await setStatus(request, { state: 'pending', description: 'Checking' });
  const check = await checkPullRequest(repository, request, call, await chosenModel(options));
  printChecks(options, { checks: check.reports, json: asJson(check), text: asText(check) });
  if (options.format === 'github')
    notice(
      [verdictLine(check), ...check.reports.flatMap(({ nextSteps }) => nextSteps.map(oneLine))].join('\n'),
    );
  for (const warning of warningsOf(check)) notice(warning);
  if (options.summary) appendFileSync(options.summary, jobSummary(check));
  if (options.status) await setStatus(request, statusOfCheck(check));
  if (!check.passed) process.exitCode = EXIT.checkFailed;
}

function asText(check: PullRequestCheck): string {
  const reports = check.reports.map(reportText);
  return [verdictLine(check), ...reports].join('\n\n');
}

function asJson({ reports, ...check }: PullRequestCheck) {
  return { ...check, gates: reports.flatMap(({ gates }) => gates) };
}
