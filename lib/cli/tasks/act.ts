import { relayRating } from '@/lib/contracts/learning/ratings';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import { confirmTier, overrideTier, skipCompliance } from '@/lib/contracts/tasks/overrides';
import * as progress from '@/lib/contracts/tasks/progress';
import { findTask, getTask } from '@/lib/contracts/tasks/tasks';
import { getPacket } from '@/lib/contracts/verification/packets';
import { Problem } from '@/lib/core/problem';
import { isFinished } from '@/lib/core/tasks/status';
import { requestedTier } from '@/lib/core/tiers/options';
import { reportText } from '@/lib/core/verification/formats/text';
import { endTask, readTaskNote } from '@/lib/workspace/active-task';
import { resolveCommit } from '@/lib/workspace/base';
import { shellConversation, taskAt } from '@/lib/workspace/conversation';
import { placeOf } from '@/lib/workspace/place';
import { findRepository } from '@/lib/workspace/repository';
import { noteRecordedTask } from '@/lib/workspace/task-files';
import { catchUp } from '../hooks/send';
import { findServer, requireServer } from '../server';
import { EXIT, notice } from '../output';
import { rememberRecordedTask, rememberTask } from './checkout';
import { finishTask, reportWork, type Setting as FinishSetting } from './finish';
import { actOnLocalTask } from './local';
import type { TaskFlags } from './options';
import { showProgress, showTask } from './show';

interface Setting extends FinishSetting {
  flags: TaskFlags;
}

/** Does what the flags ask of a task, in the order in which work goes. */
export async function actOnTask(flags: TaskFlags): Promise<void> {
  const repository = findRepository();
  const conversation = shellConversation(repository);
  await catchUp(repository, conversation);
  const active = repository && taskAt(repository, conversation);
  const isLocal = !findServer() && active && !active.recorded && !flags.id && !flags.commit;
  if (repository && isLocal && (flags.show || flags.done || flags.abandon || flags.draft))
    return actOnLocalTask(repository, active, flags, conversation);

  const setting = { call: requireServer().call, flags, repository, conversation, onProgress: notice };
  const found = await whichTask(setting);
  const task = await act(setting, found).catch((error: unknown) => {
    const needsPerson = Problem.is(error) && error.kind === 'forbidden';
    throw needsPerson ? new Problem('forbidden', `${error.message} See ${found.url}`) : error;
  });

  if (repository && isFinished(task.status)) endTask(repository, task.id);
  else if (repository && (flags.start || flags.draft))
    await rememberRecordedTask(setting.call, repository, task, { draft: flags.draft, conversation });
  else if (repository && readTaskNote(repository, task.id)) {
    const note = noteRecordedTask(repository, await setting.call(getPacket, { id: task.id }));
    if (note.tier === 'STRICT' && found.brief.tier !== 'STRICT' && !note.provisionalFloor && !flags.done)
      rememberTask(repository, note, { conversation });
  }
  if (flags.show || flags.start || (task === found && !flags.rating)) showTask(task, flags, repository);
  else showProgress(task, flags);
  if (flags.done && task.status === 'done' && !flags.rating)
    notice(
      `Was ${task.brief.tier} right? plumbline task --id ${task.id} --rating right (or too_strict, too_loose)`,
    );
}

async function whichTask({ call, flags, repository, conversation }: Setting): Promise<TaskView> {
  if (flags.id) return call(getTask, { id: flags.id });
  if (flags.commit) {
    const commit = (repository && (await resolveCommit(repository.root, flags.commit))) ?? flags.commit;
    const { task } = await call(findTask, { commit });
    if (task) return task;
    throw new Problem('not_found', `No task has the commit ${flags.commit}. Run plumbline scan first.`);
  }

  const place = repository && placeOf(repository);
  const onBranch = place?.branch && (await call(findTask, place)).task;
  if (onBranch) return onBranch;
  const noted = repository && taskAt(repository, conversation);
  if (noted?.recorded) return call(getTask, { id: noted.id });
  throw new Problem(
    'not_found',
    'No recorded task is active here. Name one with --id, or see plumbline task --list.',
  );
}

async function act(setting: Setting, found: TaskView): Promise<TaskView> {
  const { call, flags, repository } = setting;
  const { id } = found;
  const { reason = '', note, forceStrict } = flags;
  const tier = requestedTier(flags, found.tier);
  let task = found;

  if (flags.reopen) task = await call(progress.reopenTask, { id, reason: flags.reason });
  if (flags.story) task = await call(progress.linkTaskStory, { id, storyId: flags.story });
  if (flags.start) task = await call(progress.startTask, { id, ...(repository && placeOf(repository)) });
  if (tier !== found.tier) task = await call(overrideTier, { id, tier, forceStrict, reason: flags.reason });
  else if (flags.confirm || flags.compliance === tier) task = await call(confirmTier, { id });
  if (flags.skipCompliance) task = await call(skipCompliance, { id, reason });
  if (flags.tick || flags.done || flags.review) {
    const before = task.tier;
    task = await reportWork(setting, task);
    if (task.tier !== before) notice(`The real diff makes ${id} ${task.tier}, no longer ${before}.`);
  }
  for (const item of flags.tick ?? []) task = await call(progress.tickItem, { id, item, note });
  if (flags.review) task = await call(progress.requestReview, { id });
  if (flags.done) task = await finish(setting, task);
  if (flags.rating && (!flags.done || task.status === 'done')) {
    await call(relayRating, { id, rating: flags.rating });
    notice(`The rating is recorded on ${id}.`);
  }
  if (flags.block) task = await call(progress.blockTask, { id, reason });
  if (flags.abandon) task = await call(progress.abandonTask, { id, reason: flags.reason });
  if (flags.regression) {
    task = await call(progress.reportRegression, { id, reason });
    notice(`The regression is recorded on ${id}.`);
  }
  return task;
}

async function finish(setting: Setting, task: TaskView): Promise<TaskView> {
  try {
    return await finishTask(setting, task, setting.flags.note, (report) => notice(`${reportText(report)}\n`));
  } catch (error) {
    if (!Problem.is(error) || error.kind !== 'conflict') throw error;
    notice(error.message);
    process.exitCode = EXIT.checkFailed;
    return setting.call(getTask, { id: task.id });
  }
}
