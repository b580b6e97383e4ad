import { inserterFor } from '@/db/quick-insert';
import { tasks, type Task } from '@/db/schema';
import { taskSettings } from '@/lib/contracts/tasks/settings';
import { enforceLimit } from '@/lib/core/limits';
import { maskSecrets } from '@/lib/core/secrets';
import { isExpedited } from '@/lib/core/tasks/override';
import { ticketKeyIn } from '@/lib/core/tasks/references';
import { withStoryRisk } from '@/lib/core/tasks/story-risk';
import { newProcess, type Origin } from '@/lib/core/tasks/task';
import { taskTypeOf, type TaskType } from '@/lib/core/tasks/task-type';
import type { Work } from '@/lib/core/tasks/work';
import { percent, plural } from '@/lib/core/text';
import { classify } from '@/lib/core/tiers/classify';
import { describeFiles } from '@/lib/core/tiers/evidence/files';
import { DEFAULT_OPTIONS, type TaskOptions } from '@/lib/core/tiers/options';
import type { ClassifierInput, Verdict } from '@/lib/core/tiers/verdict';
import { memberOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { announce } from '@/lib/platform/listeners';
import { newRow } from '@/lib/platform/records';
import { readSettings } from '@/lib/platform/settings';
import { letOthersRun, paced } from '@/lib/platform/slices';
import { currentRules, privilegesOf } from '../policy';
import { syncInbox } from './waits';

const LARGE = { characters: 10_000, paths: 1000 };

export interface Classified {
  text: string;
  verdict: Verdict;
}

export interface NewTask extends ClassifierInput, Work {
  /** From `classifyAhead`. */
  classified?: Classified;
  options?: TaskOptions;
  origin?: Origin;
  /** The text is a prompt to an agent, so its tier is provisional. */
  isPrompt?: boolean;
  /** The caller, if left out. Null for work by someone who is not known as a member. */
  assigneeId?: string | null;
  /** A story's type; otherwise it is read from the text. */
  type?: TaskType;
  storyId?: string | null;
  planId?: string | null;
  /** The verdict on the story that it is a part of. The task is at least as strict. */
  storyVerdict?: Verdict;
}

function enforceSize({ app }: Context, { text, paths = [] }: ClassifierInput): void {
  enforceLimit(app.config.limits, 'textLength', text.length);
  enforceLimit(app.config.limits, 'taskPaths', paths.length);
}

/** Masks the text first, so that the verdict's positions fit what is stored. */
export function classifyForTeam(context: Context, input: ClassifierInput): Classified {
  enforceSize(context, input);
  const text = maskSecrets(input.text);
  const event = { teamId: context.team.id, subjectId: null, title: plural(text.length, 'character') };
  announce(context.app, { ...event, type: 'classification.started' });
  const verdict = classify({ ...input, text }, currentRules(context));
  const { tier, confidence } = verdict;
  announce(context.app, { ...event, type: 'classification.completed', data: { tier, confidence } });
  return { text, verdict };
}

/** Classifies a large task before its transaction and between pauses, so that others never wait for all of it. */
export async function classifyAhead(
  context: Context,
  input: ClassifierInput,
): Promise<Classified | undefined> {
  const { text, paths = [] } = input;
  if (text.length < LARGE.characters && paths.length < LARGE.paths) return undefined;
  enforceSize(context, input);
  // The classifier remembers words and paths, so after the pieces the whole takes a fraction of the time.
  for await (const piece of paced(text.match(/[^]{1,1000}/g) ?? [])) classify({ text: piece });
  for await (const path of paced(paths)) describeFiles([path]);
  await letOthersRun();
  const classified = classifyForTeam(context, input);
  await letOthersRun();
  return classified;
}

export function originOf({ actor }: Context, stated?: Origin): Origin {
  if (actor.kind === 'reporter') return 'ci';
  if (stated) return stated;
  if (actor.kind === 'agent') return 'agent';
  return actor.kind === 'person' && actor.tokenId ? 'cli' : 'web';
}

export function ticketKeyOf({ ticketKey, branch, text }: Work & { text: string }): string | null {
  return ticketKey ?? ticketKeyIn(branch ?? '') ?? ticketKeyIn(text);
}

/** The columns that follow from a masked description and its verdict. */
export function classifiedColumns(input: NewTask, verdict: Verdict) {
  const {
    text,
    paths = [],
    options = DEFAULT_OPTIONS,
    files,
    lines,
    repository,
    branch,
    pullRequest,
  } = input;
  return {
    files,
    lines,
    fileReadings: input.changes,
    repository,
    branch,
    pullRequest,
    ticketKey: ticketKeyOf(input),
    type: input.type ?? taskTypeOf(text, verdict.tier),
    detectedTier: verdict.tier,
    confidence: verdict.confidence,
    ruleSetVersion: verdict.ruleSetVersion,
    ...newProcess({ text, paths: [...paths], options }, verdict),
  };
}

const insertTask = inserterFor(tasks);

/** Classifies a description and stores it as an open task. */
export function addTask(context: Context, input: NewTask): Task {
  const { text, verdict: own } = input.classified ?? classifyForTeam(context, input);
  const verdict = withStoryRisk(own, input.storyVerdict);
  const { assigneeId = memberOf(context.actor).id, storyId, planId, conversation } = input;
  const origin = originOf(context, input.origin);
  const expedited = assigneeId !== null && isExpedited(verdict, privilegesOf(context, assigneeId));
  const neededConfirmation = verdict.requiresConfirmation && !expedited;

  const task = insertTask(context.db, {
    ...newRow(context),
    ...classifiedColumns({ ...input, text }, verdict),
    status: 'open',
    origin,
    assigneeId,
    storyId,
    planId,
    conversation,
    expedited,
    provisionalFloor: input.isPrompt ? 'EXEMPT' : null,
    neededConfirmation,
    confirmation: neededConfirmation ? 'pending' : 'not_needed',
    peerReview: readSettings(context, taskSettings).peerReview,
    lastActivityAt: context.now,
  });

  const { tier, confidence } = verdict;
  record(context, 'task.created', {
    subjectId: task.id,
    summary: `created the task, classified ${tier} at ${percent(confidence)}`,
    data: { text: text.slice(0, 200), tier, confidence, origin },
  });
  syncInbox(context, null, task);
  return task;
}
