import { join } from 'node:path';
import { helperOf, type HelperServer } from '@/lib/core/tiers/brief/helpers';
import type { BriefedTask } from '@/lib/core/tiers/brief/text';
import type { Repository } from './repository';
import { readState } from './state';

export const MCP_FILE = '.mcp.json';

/** The task with only those helper servers in its brief that the repository has configured. */
export function withConfiguredHelpers<Task extends BriefedTask>(
  task: Task,
  repository: Repository | null,
): Task {
  const file = repository && readState<{ mcpServers?: object }>(join(repository.root, MCP_FILE));
  const names = Object.keys(file?.mcpServers ?? {});
  const isConfigured = ({ id, name }: HelperServer) =>
    names.some((each) => helperOf(each) === id || each.toLowerCase() === name.toLowerCase());
  return { ...task, brief: { ...task.brief, helperServers: task.brief.helperServers.filter(isConfigured) } };
}
