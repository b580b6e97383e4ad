import { z } from 'zod';
import { TASK_STATUSES } from '@/lib/core/tasks/status';
import { ORIGINS } from '@/lib/core/tasks/task';
import { TASK_TYPES } from '@/lib/core/tasks/task-type';
import { ruleSetSchema, tierSchema } from '@/lib/core/tiers/rule-set-schema';
import { TIERS } from '@/lib/core/tiers/tier';
import { verdictSchema } from '@/lib/core/tiers/verdict-schema';
import { contract } from '../contract';
import { byId, id, instantInput, nothing, pageOf, paging } from '../fields';
import { classifierInput, newTask, regression, task, taskRow, work } from './fields';
import { taskSettings } from './settings';

const TASK_MARKS = ['overridden', 'skipped', 'uncertain', 'regressed'] as const;

export const classifyText = contract({
  name: 'tasks.classify',
  description: "Give a description its tier under the team's rules, with the reasons. Stores nothing.",
  route: 'POST /classify',
  access: { role: 'observer', agent: true },
  readOnly: true,
  input: classifierInput.extend({
    diff: z.string().optional().describe('A unified diff of the change, whose lines are then read too.'),
  }),
  output: verdictSchema,
});

export const getTaskPolicy = contract({
  name: 'tasks.policy',
  description:
    "All that decides the caller's next task: the team's rules and settings, and their privileges.",
  route: 'GET /task-policy',
  access: { role: 'observer', agent: true },
  input: nothing,
  output: z.object({
    rules: ruleSetSchema,
    settings: taskSettings.values,
    privileges: z.object({ maySkip: z.boolean(), expedited: z.array(z.enum(TIERS)).readonly() }),
    regressions: z.array(regression).describe('The latest, for briefs that are made with no server.'),
  }),
});

export const createTask = contract({
  name: 'tasks.create',
  description: 'Record a task and get its brief. Refused if its branch already has one: attach to that.',
  route: 'POST /tasks',
  access: { role: 'contributor', agent: true },
  creates: true,
  input: newTask,
  output: task,
});

export const attachTask = contract({
  name: 'tasks.attach',
  description:
    'Add a prompt or a CI run to the task of its commit, pull request, branch, conversation or ticket. Creates the task if there is none.',
  route: 'POST /task-attachments',
  access: { role: 'contributor', agent: true, reporter: true },
  input: newTask,
  output: task.extend({ created: z.boolean() }),
});

export const findTask = contract({
  name: 'tasks.find',
  description: 'The task of a commit, pull request, branch, conversation or ticket, if there is one.',
  route: 'GET /task-lookup',
  access: { role: 'observer', agent: true, reporter: true },
  input: work,
  output: z.object({ task: task.nullable() }),
});

export const getTask = contract({
  name: 'tasks.get',
  description: 'A task with its verdict, brief, checklist and what it waits for.',
  route: 'GET /tasks/{id}',
  access: { role: 'observer', agent: true },
  input: byId,
  output: task,
});

export const taskFilters = z.object({
  q: z
    .string()
    .max(500)
    .optional()
    .describe('Words of the description or branch, a ticket key, an id or a commit.'),
  status: z.enum([...TASK_STATUSES, 'unfinished']).optional(),
  tier: tierSchema.optional(),
  origin: z.enum(ORIGINS).optional(),
  type: z.enum(TASK_TYPES).optional(),
  mark: z.enum(TASK_MARKS).optional().describe('`uncertain` tasks are those that needed a confirmation.'),
  assigneeId: id.optional(),
  repository: z.string().max(200).optional(),
  storyId: id.optional(),
  planId: id.optional(),
  detectedTier: tierSchema.optional(),
  dated: z
    .enum(['created', 'done', 'regressed'])
    .optional()
    .describe(
      'What `from` and `to` apply to; `created` if left out. The other two leave out scanned history.',
    ),
  from: instantInput.optional().describe('At or after.'),
  to: instantInput.optional().describe('Before.'),
});

export const listTasks = contract({
  name: 'tasks.list',
  description: "Search and filter the team's tasks, newest first.",
  route: 'GET /tasks',
  access: { role: 'observer', agent: true },
  input: taskFilters.extend(paging.shape),
  output: pageOf(taskRow),
});

export const listRepositories = contract({
  name: 'tasks.repositories',
  description: "The repositories that the team's tasks name.",
  route: 'GET /repositories',
  access: { role: 'observer', agent: true },
  input: nothing,
  output: pageOf(z.object({ name: z.string() })),
});
