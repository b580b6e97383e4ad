import {
  inputOfPlan,
  readPlanDocument,
  TASK_LIST_ADVICE,
  writePlanDocument,
} from '@/lib/contracts/approvals/documents';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import * as plans from '@/lib/contracts/approvals/plans';
import * as reviews from '@/lib/contracts/approvals/reviews';
import type { InputOf } from '@/lib/contracts/contract';
import type { PlanStatus } from '@/lib/core/approvals/vocabulary';
import { planPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { readText } from '../input';
import { notice, print, printResult } from '../output';
import { asPerson, requireServer } from '../server';
import { planLine, planText } from './render';

interface Json {
  json?: boolean;
}

const show = (options: Json, plan: PlanView) => printResult(options, plan, planText);

async function readPlan(file: string) {
  return readPlanDocument(await readText(file), file === '-' ? 'Standard input' : file);
}

export async function submitPlan(fileOrId: string, options: Json & { draft?: boolean; direct?: boolean }) {
  if (/^P-\d+$/i.test(fileOrId))
    return show(options, await requireServer().call(plans.submitPlan, { id: fileOrId }));
  const { content, isTaskList } = await readPlan(fileOrId);
  const mode = options.direct ? 'direct' : content.mode;
  show(
    options,
    await requireServer().call(plans.createPlan, { ...content, mode, draft: options.draft || isTaskList }),
  );
  if (isTaskList) notice(`It was saved as a draft. ${TASK_LIST_ADVICE}`);
}

export async function planStory(id: string, options: Json) {
  show(options, await requireServer().call(plans.planStory, { id }));
}

export async function revisePlan(id: string, file: string, options: Json & { reply?: string }) {
  const { content, isTaskList } = await readPlan(file);
  if (isTaskList)
    throw new Problem(
      'invalid',
      `A task list would lose which steps are hard to reverse. Edit what \`plan show ${id} --yaml\` prints.`,
    );
  show(options, await requireServer().call(plans.updatePlan, { ...content, id, reply: options.reply }));
}

export async function listPlans(options: Json & { status?: PlanStatus }) {
  const page = await requireServer().call(plans.listPlans, { status: options.status });
  printResult(options, page, ({ items }) => items.map(planLine).join('\n') || 'No plans.');
  if (page.nextCursor && !options.json) notice('There are older ones: narrow the list with --status.');
}

export async function showPlan(id: string, options: Json & { yaml?: boolean }) {
  const plan = await requireServer().call(plans.getPlan, { id });
  if (options.yaml) print(writePlanDocument(inputOfPlan(plan)).trimEnd());
  else show(options, plan);
}

type VerdictInput = InputOf<typeof reviews.giveVerdict>;

export async function reviewPlan(
  id: string,
  domain: VerdictInput['domain'],
  verdict: string,
  options: Json & Pick<VerdictInput, 'revision'>,
) {
  const input = { ...options, id, domain, verdict: verdict.toUpperCase() as VerdictInput['verdict'] };
  show(options, await requireServer().call(reviews.giveVerdict, input));
}

export async function approvePlan(id: string, options: Json & { seen: number }) {
  const server = requireServer();
  show(
    options,
    await asPerson(server, planPath(id), () =>
      server.call(reviews.approvePlan, { id, version: options.seen }),
    ),
  );
}

export async function finishPlan(id: string, options: Json & { outstanding?: string }) {
  show(options, await requireServer().call(plans.finishPlan, { id, outstanding: options.outstanding }));
}

export async function cancelPlan(id: string, options: Json & { reason: string }) {
  const server = requireServer();
  show(
    options,
    await asPerson(server, planPath(id), () => server.call(plans.cancelPlan, { id, reason: options.reason })),
  );
}

export async function printReport(id: string, options: Json) {
  const report = await requireServer().call(plans.getPlanReport, { id });
  printResult(options, report, ({ content }) => String(content).trimEnd());
}
