import { findLogin } from '@/lib/client/login';
import { regressionsIn, regressionText } from '@/lib/core/tasks/regressions';
import { DEFAULT_CONFIG } from '@/lib/workspace/config';
import { noteConversation, readConversation } from '@/lib/workspace/conversation';
import type { Repository } from '@/lib/workspace/repository';
import { lastKnownPolicy } from '@/lib/workspace/team-policy';

/** A reminder of what regressed in these files, once in a conversation. Empty if there is nothing new to say. */
export function recallRegressions(repository: Repository, paths: string[], conversation?: string): string {
  if (paths.length === 0) return '';
  const { regressions = [] } = lastKnownPolicy(repository, findLogin()?.url, DEFAULT_CONFIG);
  const { recalled = [] } = readConversation(repository, conversation);
  const news = regressionsIn(paths, regressions).filter(({ id }) => !recalled.includes(id));
  if (news.length > 0)
    noteConversation(repository, conversation, { recalled: [...recalled, ...news.map(({ id }) => id)] });
  return news.map(regressionText).join(' ');
}
