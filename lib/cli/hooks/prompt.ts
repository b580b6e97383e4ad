import { findLogin } from '@/lib/client/login';
import { readLimits } from '@/lib/core/limits';
import { maskSecrets } from '@/lib/core/secrets';
import { requestIn } from '@/lib/core/tasks/request';
import { namedFiles } from '@/lib/core/tiers/brief/named-files';
import { shortBrief, tierChange } from '@/lib/core/tiers/brief/short';
import { reasonToSuggestTask } from '@/lib/core/tiers/brief/suggest';
import { classify } from '@/lib/core/tiers/classify';
import { isStricter, stricterOf, type Tier } from '@/lib/core/tiers/tier';
import { reasonsToShow, type Verdict } from '@/lib/core/tiers/verdict';
import { saveTaskNote, type TaskNote } from '@/lib/workspace/active-task';
import type { Config } from '@/lib/workspace/config';
import {
  followToBranch,
  noteConversation,
  ownTask,
  readConversation,
  lastTaskOf,
} from '@/lib/workspace/conversation';
import { findRepository } from '@/lib/workspace/repository';
import { describeStaleRules, staleRules } from '@/lib/workspace/rules-version';
import { lastKnownPolicy } from '@/lib/workspace/team-policy';
import type { HookEvent } from './event';
import { beginPromptedTask, queuePrompt } from './outgoing';
import { recallRegressions } from './recall';

/** UserPromptSubmit: puts a request on its task, and tells the agent what it has not been told of that yet. */
export function answerPrompt({ cwd, conversation, prompt }: HookEvent, config: Config) {
  const request = requestIn(prompt.slice(0, readLimits(process.env).textLength));
  if (!request) return null;

  const repository = findRepository(cwd);
  const { rules } = lastKnownPolicy(repository, findLogin()?.url, config);
  const text = maskSecrets(request.text);
  const verdict = classify({ text }, rules);
  if (verdict.tier === 'EXEMPT') return null;
  const tier = verdict.requiresConfirmation ? stricterOf(verdict.tier, 'STANDARD') : verdict.tier;
  if (!repository) return withContext([shortBrief(tier, reasonFor(tier, verdict))]);

  const earlier = followToBranch(repository, conversation) ?? ownTask(repository, conversation);
  const task =
    earlier && !request.separate
      ? saveTaskNote(repository, afterRequest(earlier, verdict))
      : beginPromptedTask(
          repository,
          { text, tier, risks: verdict.risks, resumes: earlier?.id },
          conversation,
        );
  queuePrompt(repository, task, text, conversation, request.separate);

  const isKnown = lastTaskOf(repository, conversation)?.id === task.id;
  const told = (isKnown && readConversation(repository, conversation).toldTiers) || [];
  const isNews = told.at(-1) !== task.tier;
  if (isNews)
    noteConversation(repository, conversation, {
      taskId: task.id,
      toldTiers: [...told, task.tier],
      ...(!isKnown && { worktrees: [] }),
    });
  const recalled = recallRegressions(repository, namedFiles(text), conversation);
  const reason = reasonFor(task.tier, verdict);
  if (told.length > 0) return withContext([isNews && tierChange(told, task.tier, reason), recalled]);

  const suggestion = task.tier !== 'STRICT' && !task.packet && reasonToSuggestTask(text, verdict);
  const stale = staleRules(rules, cwd);
  return withContext([
    shortBrief(task.tier, reason),
    suggestion && `${suggestion} Consider /sc:task.`,
    recalled,
    stale && describeStaleRules(stale),
  ]);
}

function withContext(sentences: (string | false | null)[]) {
  const additionalContext = sentences.filter(Boolean).join(' ');
  return additionalContext
    ? { hookSpecificOutput: { hookEventName: 'UserPromptSubmit', additionalContext } }
    : null;
}

/** Only STRICT costs enough to need a reason. */
function reasonFor(tier: Tier, verdict: Verdict): string | undefined {
  const reason =
    tier === 'STRICT' && verdict.tier === tier && reasonsToShow(verdict).find((each) => each.tier === tier);
  return reason ? `${reason.message}; provisional until the diff is read` : undefined;
}

/** A later request can raise a task until the real diff settles it. */
function afterRequest(task: TaskNote, { tier, requiresConfirmation, risks }: Verdict): TaskNote {
  const endsOnStop = task.endsOnStop && tier === 'LIGHT';
  if ((requiresConfirmation && tier !== 'STRICT') || !isStricter(tier, task.tier))
    return { ...task, endsOnStop };
  const provisionalFloor = task.provisionalFloor ?? task.tier;
  return { ...task, endsOnStop, tier, provisionalFloor, risks: [...new Set([...task.risks, ...risks])] };
}
