import { stringify } from 'yaml';
import { z } from 'zod';
import { planFromTaskList } from '@/lib/core/approvals/from-task-list';
import { MAX_STEPS } from '@/lib/core/approvals/vocabulary';
import { Problem } from '@/lib/core/problem';
import { readYaml } from '@/lib/core/verification/yaml';
import { parseInput } from '../parse';
import type { PlanView } from './fields';
import { briefInput, planInput, type PlanInput } from './input';

/** In a file, a misspelt `dependsOn` would silently drop a gate, so unknown fields are refused. */
const planDocument = z.strictObject({
  ...planInput.shape,
  steps: z.array(planInput.shape.steps.element.strict()).min(1).max(MAX_STEPS),
});

export const EXAMPLE_PLAN = `title: Move invoices to their own table
steps:
  - key: schema
    title: Create the invoices table
    reversible: false
    domains: [database]
  - key: backfill
    title: Copy the old invoices across
    reversible: true
    dependsOn: [schema]
  - key: api
    title: Read invoices from the new table
    reversible: true
    dependsOn: [backfill]
`;

/** A plan copied from a chat comes inside a Markdown fence. Blank lines in its place keep the line numbers. */
function withoutFence(text: string): string {
  const lines = text.replace(/\r\n?/g, '\n').trimEnd();
  return lines.startsWith('```') ? lines.replace(/^```.*|```$/g, '') : lines;
}

function readMapping(text: string, name: string): object {
  // As numbers, the keys 1.1 and 1.10 would be the same.
  const reading = readYaml(withoutFence(text), undefined, { numbersAsText: true });
  if (!reading.ok) throw new Problem('invalid', `${name}, line ${reading.line}: ${reading.reason}.`);
  const { value } = reading;
  if (value && typeof value === 'object' && !Array.isArray(value)) return value;
  throw new Problem('invalid', `${name} must hold named fields, as YAML or JSON.`);
}

const FIELD_OF_A_PLAN = /^[ {-]{0,20}"?(?:steps|key|reversible)"? {0,9}:/m;

/**
 * Reads a plan written as YAML, JSON or a Markdown task list. `name` says where it came from, for errors. What comes
 * from a task list is only a draft, for its author to complete.
 */
export function readPlanDocument(text: string, name: string): { content: PlanInput; isTaskList: boolean } {
  const listed = FIELD_OF_A_PLAN.test(text) ? null : planFromTaskList(withoutFence(text));
  if (listed?.steps.length === 0) throw new Problem('invalid', `${name} has no task that is left to do.`);
  return {
    content: parseInput(planDocument, listed ?? readMapping(text, name)),
    isTaskList: listed !== null,
  };
}

export const TASK_LIST_ADVICE =
  'A task list does not say which steps are hard to reverse. Mark those, and check the order, before you submit it.';

export function readBriefDocument(text: string, name: string, deliverable?: string) {
  return parseInput(briefInput.strict(), {
    ...readMapping(text, name),
    ...(deliverable !== undefined && { deliverable }),
  });
}

export function writePlanDocument(plan: PlanInput): string {
  const unlessEmpty = (_: unknown, value: unknown) =>
    value === '' || (Array.isArray(value) && value.length === 0) ? undefined : value;
  return stringify(plan, unlessEmpty, { lineWidth: 0 });
}

/** What would have to be sent to get this plan again. */
export function inputOfPlan(plan: PlanView): PlanInput {
  return {
    title: plan.title,
    goal: plan.goal,
    mode: plan.mode,
    steps: plan.steps.map(({ key, title, details, reversible, dependsOn, domains, ownerId }) => ({
      key,
      title,
      details,
      reversible,
      dependsOn,
      domains,
      owner: ownerId,
    })),
    specialists: plan.specialists.map(({ name, memberId, note }) =>
      memberId ? { name: memberId } : { name, note: note ?? undefined },
    ),
    disagreements: plan.disagreements,
    decisions: plan.decisions.length > 0 ? plan.decisions : undefined,
    architecture: plan.architecture ?? undefined,
  };
}
