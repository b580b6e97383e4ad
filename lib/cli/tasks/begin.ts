import { attachTask } from '@/lib/contracts/tasks/tasks';
import { isCode } from '@/lib/core/history/files';
import { enforceLimit, readLimits } from '@/lib/core/limits';
import { Problem } from '@/lib/core/problem';
import { guardedBy } from '@/lib/core/tasks/override';
import { previewTask, type Draft } from '@/lib/core/tasks/preview';
import { checkVerifyOption, requestedTier } from '@/lib/core/tiers/options';
import type { RuleSet } from '@/lib/core/tiers/rule-set';
import { readConfig } from '@/lib/workspace/config';
import { ownTask, shellConversation } from '@/lib/workspace/conversation';
import { placeOf } from '@/lib/workspace/place';
import { findRepository, type Repository } from '@/lib/workspace/repository';
import { noteRulesVersion } from '@/lib/workspace/rules-version';
import { catchUp } from '../hooks/send';
import { findServer } from '../server';
import { riskOfChange } from '@/lib/workspace/history/risk';
import { notice } from '../output';
import { noticeStaleRules } from '../stale-rules';
import { localNote, rememberRecordedTask, rememberTask } from './checkout';
import type { TaskFlags } from './options';
import { showBrief, showTask } from './show';

/** Records the task and prints its brief. With no server, the brief comes from the repository's own rules. */
export async function beginTask(text: string, flags: TaskFlags): Promise<void> {
  const repository = findRepository();
  const call = findServer()?.call;
  if (!call)
    return beginOffline(text, flags, repository, 'there is no server to talk to (see plumbline login)');

  const { path: paths, ticket: ticketKey, story: storyId, json, draft, ...options } = flags;
  const place = repository && placeOf(repository);
  const conversation = shellConversation(repository);
  await catchUp(repository, conversation);
  const resumes = flags.separate && repository ? ownTask(repository, conversation)?.id : undefined;
  try {
    const task = await call(attachTask, {
      ...options,
      ...place,
      conversation,
      text,
      paths,
      ticketKey,
      storyId,
      origin: 'cli',
      start: true,
    });
    if (!task.created) notice(`This work already has the task ${task.id}, so the request was added to it.`);
    if (task.created) noteRulesVersion(task.verdict.ruleSetVersion);
    if (repository) await rememberRecordedTask(call, repository, task, { draft, conversation, resumes });
    showTask(task, flags, repository);
  } catch (error) {
    if (!Problem.is(error) || error.kind !== 'unavailable') throw error;
    notice(error.message);
    return beginOffline(text, flags, repository, 'the server did not answer');
  }
}

async function beginOffline(text: string, flags: TaskFlags, repository: Repository | null, why: string) {
  enforceLimit(readLimits(process.env), 'textLength', text.length);
  const { rules } = await readConfig();
  const paths = flags.path ?? [];
  const task = previewOffline({ text, paths, options: flags }, flags, rules);

  // A question asked on the side, or a server that is down, must not displace the work under way.
  const conversation = shellConversation(repository);
  const active = repository && ownTask(repository, conversation);
  if (repository && !active?.recorded && (task.tier !== 'EXEMPT' || flags.draft)) {
    const isChosen = flags.forceStrict || (flags.compliance ?? 'auto') !== 'auto';
    const note = localNote(task, { paths, verify: flags.verify, isChosen }, active, flags.separate);
    rememberTask(repository, note, { draft: flags.draft, conversation });
  }
  const hasCode = repository && paths.some(isCode);
  const risk = hasCode
    ? await riskOfChange(
        repository.root,
        'HEAD',
        paths.map((path) => ({ path })),
      )
    : null;
  showBrief({ ...task, risk }, flags, repository);
  noticeStaleRules(rules);
  notice(`Nothing was recorded: ${why}.`);
}

function previewOffline(draft: Draft, flags: TaskFlags, rules?: RuleSet) {
  const detected = previewTask(draft, { rules });
  const tier = requestedTier(flags, detected.tier);
  checkVerifyOption(flags.verify, tier);

  const guard = guardedBy(detected.verdict);
  if (guard && (tier !== 'STRICT' || flags.skipCompliance)) {
    notice(`The task is STRICT for ${guard}. Lowering or skipping that takes a maintainer, on a server.`);
    return detected;
  }
  const chosen = flags.forceStrict || (flags.compliance ?? 'auto') !== 'auto';
  return previewTask({ ...draft, tier: chosen ? tier : undefined, skip: flags.skipCompliance }, { rules });
}
