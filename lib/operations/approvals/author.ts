import { eq } from 'drizzle-orm';
import { plans, storyTasks, tasks, type PlanRow } from '@/db/schema';
import { readPlanDocument } from '@/lib/contracts/approvals/documents';
import * as contracts from '@/lib/contracts/approvals/plans';
import { approvalSettings } from '@/lib/contracts/approvals/settings';
import {
  draftPlan,
  editDraft,
  editedBy,
  leaveNote,
  revise,
  submit,
  writtenBy,
} from '@/lib/core/approvals/authoring';
import { stepsFromStory } from '@/lib/core/approvals/from-story';
import type { Plan, PlanContent } from '@/lib/core/approvals/plan';
import { Problem } from '@/lib/core/problem';
import { isFinished } from '@/lib/core/tasks/status';
import { because, plural } from '@/lib/core/text';
import { memberOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { newRow, requireVersion } from '@/lib/platform/records';
import { readSettings } from '@/lib/platform/settings';
import { operation, preparedOperation } from '../operation';
import { findStoryRow } from '../stories';
import { doubtfulSteps, resolveContent } from './content';
import { agentTokenOf, requireEditor } from './permissions';
import { noteWhatChanged } from './revision';
import { settle, settleDraft } from './settle';
import { claimTasks } from './step-tasks';
import { loadPlan } from './store';
import { viewPlan } from './view';

const teamBudget = (context: Context) => readSettings(context, approvalSettings).budget;

function addPlan(context: Context, content: PlanContent, storyId?: string): PlanRow {
  const draft = writtenBy(
    draftPlan(content, memberOf(context.actor).id, teamBudget(context)),
    agentTokenOf(context),
  );
  const plan = context.db
    .insert(plans)
    .values({ ...newRow(context), ...draft, storyId, updatedAt: context.now, waits: [] })
    .returning()
    .get();
  claimTasks(context, plan);
  record(context, 'plan.created', {
    subjectId: plan.id,
    summary: `drafted the plan with ${plural(plan.steps.length, 'step')}${storyId ? ` from ${storyId}` : ''}`,
    data: { title: plan.title, mode: plan.mode },
  });
  return plan;
}

function submitDraft(context: Context, draft: PlanRow): PlanRow {
  const submitted = submit(draft, agentTokenOf(context));
  record(context, 'plan.submitted', { subjectId: draft.id, summary: 'submitted the plan for review' });
  return settle(context, draft, submitted);
}

function saveEdit(context: Context, plan: PlanRow, edited: Plan): PlanRow {
  claimTasks(context, { ...plan, ...edited });
  return settle(context, plan, editedBy(edited, memberOf(context.actor).id));
}

function draftFromStory(context: Context, id: string): PlanRow {
  const story = findStoryRow(context, id);
  const free = context.db
    .select({
      id: tasks.id,
      text: tasks.text,
      status: tasks.status,
      planId: tasks.planId,
      assigneeId: tasks.assigneeId,
      specialty: storyTasks.specialty,
    })
    .from(tasks)
    .leftJoin(storyTasks, eq(storyTasks.taskId, tasks.id))
    .where(eq(tasks.storyId, story.id))
    .orderBy(tasks.number)
    .all()
    .filter(({ status, planId }) => !isFinished(status) && !planId)
    .map((task) => ({ ...task, ownerId: task.assigneeId ?? memberOf(context.actor).id }));
  if (free.length === 0) {
    const why = story.handedOffAt ? 'Its tasks are finished, or in a plan already.' : 'Hand it off first.';
    throw new Problem('conflict', `${story.id} has no tasks to plan. ${why}`);
  }
  const steps = stepsFromStory(free, story.title);
  const content: PlanContent = {
    title: story.title,
    goal: '',
    mode: 'full',
    steps,
    specialists: [],
    disagreements: [],
    decisions: [],
    architecture: null,
  };
  const plan = addPlan(context, content, story.id);
  record(context, 'story.planned', { subjectId: story.id, summary: `drafted the plan ${plan.id}` });
  return settleDraft(context, plan);
}

export const authorOperations = [
  preparedOperation(contracts.createPlan, doubtfulSteps, (context, input, doubtful) => {
    const plan = addPlan(context, resolveContent(context, input, doubtful));
    return viewPlan(context, input.draft ? settleDraft(context, plan) : submitDraft(context, plan));
  }),

  preparedOperation(
    contracts.planFromDocument,
    async (context, { text }) => {
      const { content } = readPlanDocument(text, 'The plan');
      return { content, doubtful: await doubtfulSteps(context, content) };
    },
    (context, _input, { content, doubtful }) =>
      viewPlan(context, settleDraft(context, addPlan(context, resolveContent(context, content, doubtful)))),
  ),

  operation(contracts.planStory, (context, { id }) => viewPlan(context, draftFromStory(context, id))),

  preparedOperation(contracts.updatePlan, doubtfulSteps, (context, input, doubtful) => {
    const plan = loadPlan(context, input.id);
    requireEditor(context, plan);
    requireVersion(plan.id, plan.version, input.version);
    const content = resolveContent(context, input, doubtful, plan);

    if (plan.status === 'draft') {
      record(context, 'plan.edited', { subjectId: plan.id, summary: 'edited the draft' });
      const edited = editDraft({ ...plan, budget: teamBudget(context) }, content);
      const draft = saveEdit(context, plan, writtenBy(edited, agentTokenOf(context)));
      return viewPlan(context, input.submit ? submitDraft(context, draft) : draft);
    }
    const { reply } = input;
    const revised = revise(plan, content, reply, agentTokenOf(context));
    const summary = `submitted revision ${revised.revision}${because(reply)}`;
    record(context, 'plan.revised', { subjectId: plan.id, summary, data: { revision: revised.revision } });
    noteWhatChanged(context, plan, revised);
    return viewPlan(context, saveEdit(context, plan, revised));
  }),

  operation(contracts.submitPlan, (context, { id }) => {
    const plan = loadPlan(context, id);
    requireEditor(context, plan);
    return viewPlan(context, submitDraft(context, plan));
  }),

  operation(contracts.leavePlanNote, (context, { id, note }) => {
    const plan = loadPlan(context, id);
    const noted = leaveNote(plan, memberOf(context.actor).id, note);
    record(context, 'plan.note_left', {
      subjectId: plan.id,
      summary: `left a note as a specialist: ${note}`,
    });
    return viewPlan(context, settle(context, plan, noted));
  }),
];
