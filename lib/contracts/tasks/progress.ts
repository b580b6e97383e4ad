import { z } from 'zod';
import { CHECKLIST_IDS } from '@/lib/core/tiers/checklist';
import { DAY } from '@/lib/core/time';
import { contract } from '../contract';
import { byId, id, maskedWords, reason } from '../fields';
import { reportedDiff, sha, task, work } from './fields';

const WORKERS = { role: 'contributor', agent: true } as const;
const REPORTERS = { ...WORKERS, reporter: true } as const;

const note = maskedWords(5000).optional();
const durationMs = z
  .int()
  .min(0)
  .max(DAY)
  .default(0)
  .describe('How long it took, which counts as process time.');

export const startTask = contract({
  name: 'tasks.start',
  description: 'Start a task, and tie it to the branch or conversation where the work happens.',
  route: 'POST /tasks/{id}/start',
  access: WORKERS,
  input: byId.extend(work.omit({ commit: true }).shape),
  output: task,
});

export const assignTask = contract({
  name: 'tasks.assign',
  description: 'Hand a task to another member.',
  route: 'POST /tasks/{id}/assignee',
  access: { role: 'contributor' },
  input: byId.extend({ assigneeId: id }),
  output: task,
});

export const linkTaskStory = contract({
  name: 'tasks.linkStory',
  description: 'Say which story a task belongs to.',
  route: 'POST /tasks/{id}/story',
  access: WORKERS,
  input: byId.extend({ storyId: id }),
  output: task,
});

export const tickItem = contract({
  name: 'tasks.tick',
  description:
    'Tick a checklist item, or with `done: false` take the tick back. On a review item that is an APPROVE or a BLOCK.',
  route: 'POST /tasks/{id}/checklist',
  access: { role: 'reviewer', agent: true },
  input: byId.extend({ item: z.enum(CHECKLIST_IDS), done: z.boolean().default(true), note, durationMs }),
  output: task,
});

export const completeTask = contract({
  name: 'tasks.complete',
  description:
    "Mark a task done. Refused while its tier's requirements are open; if only a review is, that is asked for.",
  route: 'POST /tasks/{id}/complete',
  access: WORKERS,
  input: byId.extend({ note: note.describe('What changed and why, for the closing summary.') }),
  output: task,
});

export const requestReview = contract({
  name: 'tasks.requestReview',
  description: "Put a task in the reviewers' inboxes, without running its checks.",
  route: 'POST /tasks/{id}/review-request',
  access: WORKERS,
  input: byId,
  output: task,
});

export const abandonTask = contract({
  name: 'tasks.abandon',
  description: 'Give a task up. It can be reopened.',
  route: 'POST /tasks/{id}/abandon',
  access: WORKERS,
  input: byId.extend({ reason: reason.optional() }),
  output: task,
});

export const blockTask = contract({
  name: 'tasks.block',
  description: 'Say that a task cannot go on, and why.',
  route: 'POST /tasks/{id}/block',
  access: WORKERS,
  input: byId.extend({ reason }),
  output: task,
});

export const reopenTask = contract({
  name: 'tasks.reopen',
  description:
    'Reopen a blocked or abandoned task. One that failed its checks or reviews needs a maintainer.',
  route: 'POST /tasks/{id}/reopen',
  access: WORKERS,
  input: byId.extend({ reason: reason.optional() }),
  output: task,
});

export const reportDiff = contract({
  name: 'tasks.reportDiff',
  description: 'Hold the tier against the real diff, which may raise it or settle an unconfirmed verdict.',
  route: 'POST /tasks/{id}/diff',
  access: REPORTERS,
  input: byId.extend(reportedDiff.shape),
  output: task,
});

export const reportTests = contract({
  name: 'tasks.reportTests',
  description: 'Say how the tests went. A failure holds the task open until they pass.',
  route: 'POST /tasks/{id}/tests',
  access: REPORTERS,
  input: byId.extend({ passed: z.boolean(), note, durationMs }),
  output: task,
});

export const reportCommits = contract({
  name: 'tasks.reportCommits',
  description: 'Tie commits to a task, so that a scan finds it. One that has a task already keeps that.',
  route: 'POST /tasks/{id}/commits',
  access: REPORTERS,
  input: byId.extend({ commits: z.array(sha).min(1).max(100) }),
  output: task,
});

export const reportMerge = contract({
  name: 'tasks.reportMerge',
  description: 'Say that the work was merged. That completes the task, and records what was left open.',
  route: 'POST /tasks/{id}/merge',
  access: REPORTERS,
  input: byId.extend({ commit: sha.optional() }),
  output: task,
});

export const reportRegression = contract({
  name: 'tasks.reportRegression',
  description: 'Say that a finished task broke something.',
  route: 'POST /tasks/{id}/regression',
  access: REPORTERS,
  input: byId.extend({ reason: reason.describe('What broke.') }),
  output: task,
});
