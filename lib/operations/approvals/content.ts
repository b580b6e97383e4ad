import type { PlanRow } from '@/db/schema';
import type { PlanInput } from '@/lib/contracts/approvals/input';
import { quoted, taskText, type PlanContent, type Specialist } from '@/lib/core/approvals/plan';
import { hasRole } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { isFinished } from '@/lib/core/tasks/status';
import { classify } from '@/lib/core/tiers/classify';
import { memberOf, type Member } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { teamMembers } from '@/lib/platform/members';
import { paced } from '@/lib/platform/slices';
import { loadTask } from '../tasks';
import { loadPlan } from './store';

type StepInput = PlanInput['steps'][number];

/** The keys of the steps that are marked easy to reverse, and that the classifier reads as destructive. */
export async function doubtfulSteps(
  _context: Context,
  { steps }: Pick<PlanInput, 'steps'>,
): Promise<Set<string>> {
  const keys = new Set<string>();
  for await (const { key, title, reversible } of paced(steps)) {
    if (reversible && classify({ text: title }).risks.includes('destructive')) keys.add(key);
  }
  return keys;
}

/** Turns the names and task ids that an author wrote into the team's members and tasks. */
export function resolveContent(
  context: Context,
  input: PlanInput,
  doubtful: Set<string>,
  plan?: PlanRow,
): PlanContent {
  const members = teamMembers(context).filter(({ deactivatedAt }) => !deactivatedAt);
  const authorId = plan?.authorId ?? memberOf(context.actor).id;
  const steps = input.steps.map(({ owner, ...step }) => ({
    ...step,
    title: maskSecrets(step.title),
    ...(doubtful.has(step.key) && { soundsIrreversible: true }),
    ownerId: owner ? ownerNamed(members, owner, step.key) : authorId,
    taskId: taskFor(context, step, plan),
  }));
  const taskIds = steps.flatMap(({ taskId }) => taskId ?? []);
  const repeated = taskIds.find((id, index) => taskIds.indexOf(id) < index);
  if (repeated) throw new Problem('invalid', `${repeated} is the task of two steps. A task can be only one.`);

  const specialists = input.specialists.map((specialist) => specialistNamed(members, specialist));
  return {
    title: maskSecrets(input.title),
    goal: maskSecrets(input.goal),
    mode: input.mode,
    steps,
    specialists: [...new Map(specialists.map((each) => [each.memberId ?? each.name, each])).values()],
    disagreements: input.disagreements,
    decisions:
      input.decisions?.map((each) => ({ ...each, risk: maskSecrets(each.risk) })) ?? plan?.decisions ?? [],
    architecture: input.architecture ?? null,
  };
}

function memberNamed(members: Member[], name: string): Member | undefined {
  const matches = members.filter((member) =>
    [member.id, member.email, member.name].some((each) => each.toLowerCase() === name.toLowerCase()),
  );
  if (matches.length > 1)
    throw new Problem('invalid', `Several members are called ${name}. Use an e-mail address.`);
  return matches[0];
}

function ownerNamed(members: Member[], name: string, key: string): string {
  const member = memberNamed(members, name);
  if (member && hasRole(member.role, 'contributor')) return member.id;
  const why = member ? `is ${member.role} and cannot work on tasks` : 'is not a member of this team';
  throw new Problem('invalid', `The owner of the step ${quoted(key)}, ${member?.name ?? name}, ${why}.`);
}

/** Nobody writes a member's note for them. */
function specialistNamed(members: Member[], { name, note }: PlanInput['specialists'][number]): Specialist {
  const member = memberNamed(members, name);
  if (!member) return { name, memberId: null, note: note ?? null };
  if (!hasRole(member.role, 'reviewer'))
    throw new Problem('invalid', `${member.name} is an observer and cannot leave a note.`);
  if (note)
    throw new Problem(
      'invalid',
      `${member.name} is a member and leaves their own note. Save the plan as a draft to ask for it.`,
    );
  return { name: member.name, memberId: member.id, note: null };
}

function taskFor(context: Context, step: Omit<StepInput, 'owner'>, plan?: PlanRow): string | null {
  const old = plan?.steps.find(({ key }) => key === step.key);
  const taskId = step.taskId ?? old?.taskId;
  if (!taskId) return null;
  const task = loadTask(context, taskId);

  if (old?.taskId === task.id) {
    const isRejectedWork = old.cancelled && task.status === 'done';
    const isOutdated =
      task.text === taskText(old) &&
      taskText(step) !== taskText(old) &&
      !task.startedAt &&
      task.status !== 'done';
    return isRejectedWork || isOutdated ? null : task.id;
  }
  if (plan && task.planId === plan.id) return task.id;
  const other = task.planId ? loadPlan(context, task.planId) : null;
  if (other && !other.endedAt) throw new Problem('conflict', `${task.id} is already a step of ${other.id}.`);
  if (isFinished(task.status))
    throw new Problem('conflict', `${task.id} is ${task.status}, so it cannot become a step.`);
  return task.id;
}
