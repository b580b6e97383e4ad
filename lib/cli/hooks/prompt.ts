import { findLogin } from '@/lib/client/login';
import { readLimits } from '@/lib/core/limits';
import { isFollowUp } from '@/lib/core/tasks/follow-up';
import { previewTask } from '@/lib/core/tasks/preview';
import { reasonToSuggestTask } from '@/lib/core/tiers/brief/suggest';
import { briefText, type BriefedTask } from '@/lib/core/tiers/brief/text';
import { DEFAULT_OPTIONS } from '@/lib/core/tiers/options';
import { isStricter, stricterOf } from '@/lib/core/tiers/tier';
import { readActiveTask, setActiveTask, type TaskNote } from '@/lib/workspace/active-task';
import { helpersDown } from '@/lib/workspace/breakers';
import type { Config } from '@/lib/workspace/config';
import { followToBranch, slotOf } from '@/lib/workspace/conversation';
import { headCommit } from '@/lib/workspace/place';
import { findRepository, type Repository } from '@/lib/workspace/repository';
import { describeStaleRules, staleRules } from '@/lib/workspace/rules-version';
import { randomSuffix } from './spool';
import { lastKnownPolicy } from '@/lib/workspace/team-policy';
import type { HookEvent } from './event';
import { queuePrompt } from './outgoing';

/** `/sc:task` starts its task itself, and what another command asks for is not in the prompt. */
const SLASH_COMMAND = /^\/(?:[\w-]+:[\w:-]+(?:\s|$)|[\w-]+(?: \S+)?$)/;

/** Claude Code submits word of its own, such as that a background task has ended, as a prompt. */
const NOTIFICATION = /^<(?:task-notification|system-reminder)>/;

/** UserPromptSubmit: gives the agent the brief, and puts the prompt on the task of its branch or conversation. */
export function answerPrompt({ cwd, conversation, prompt }: HookEvent, config: Config) {
  const text = prompt.trim().slice(0, readLimits(process.env).textLength);
  if (isFollowUp(text) || SLASH_COMMAND.test(text) || NOTIFICATION.test(text)) return null;

  const repository = findRepository(cwd);
  const policy = lastKnownPolicy(repository, findLogin()?.url, config);
  const asked = previewTask({ text, paths: [], options: DEFAULT_OPTIONS }, policy);
  if (asked.tier === 'EXEMPT') return null;

  const earlier = repository && joinTask(repository, asked, conversation);
  const stale = staleRules(policy.rules, cwd);
  const paragraphs = [
    briefText(asked, helpersDown(repository)),
    earlier && continuation(earlier, asked),
    !earlier?.packet && suggestion(asked),
    stale && describeStaleRules(stale),
  ];
  const additionalContext = paragraphs.filter(Boolean).join('\n\n');
  return { hookSpecificOutput: { hookEventName: 'UserPromptSubmit', additionalContext } };
}

/** Returns the task that the work already had, if it had one. */
function joinTask(repository: Repository, asked: BriefedTask, conversation?: string): TaskNote | null {
  const slot = slotOf(repository, conversation);
  const earlier = followToBranch(repository, conversation) ?? readActiveTask(repository, slot.conversation);
  setActiveTask(
    repository,
    earlier ? raised(earlier, asked) : localNote(repository, asked),
    slot.conversation,
  );
  queuePrompt(repository, asked.text, conversation);
  return earlier;
}

export function localNote(repository: Repository, { text, brief, verdict }: BriefedTask): TaskNote {
  return {
    id: `local-${randomSuffix()}`,
    recorded: false,
    text,
    tier: brief.tier,
    paths: [],
    risks: verdict.risks,
    verify: 'auto',
    startCommit: headCommit(repository),
  };
}

function raised(task: TaskNote, { tier, requiresConfirmation, verdict }: BriefedTask): TaskNote {
  if (requiresConfirmation && tier !== 'STRICT') return task;
  return {
    ...task,
    tier: stricterOf(task.tier, tier),
    risks: [...new Set([...task.risks, ...verdict.risks])],
  };
}

function continuation({ id, recorded, tier }: TaskNote, asked: BriefedTask): string {
  const joins = `This request joins ${recorded ? id : 'the task under way'}.`;
  return isStricter(tier, asked.brief.tier)
    ? `${joins} That runs as ${tier}, and its checklist still holds.`
    : joins;
}

function suggestion({ text, verdict }: BriefedTask): string | null {
  const reason = reasonToSuggestTask(text, verdict);
  return (
    reason &&
    `${reason} Plumbline suggests running it as /sc:task does: call the start_task tool before you edit.`
  );
}
