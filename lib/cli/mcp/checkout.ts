import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findLogin } from '@/lib/client/login';
import type { Call } from '@/lib/contracts/contract';
import { findTask } from '@/lib/contracts/tasks/tasks';
import { previewTask } from '@/lib/core/tasks/preview';
import { stricterOf } from '@/lib/core/tiers/tier';
import type { Checkout } from '@/lib/mcp/host';
import { clearActiveTask, readActiveTask } from '@/lib/workspace/active-task';
import { helpersDown } from '@/lib/workspace/breakers';
import { readConfig } from '@/lib/workspace/config';
import { slotOf, takeCaller, taskOfConversation } from '@/lib/workspace/conversation';
import { placeOf } from '@/lib/workspace/place';
import { findRepository, requireRepository, type Repository } from '@/lib/workspace/repository';
import { taskFiles } from '@/lib/core/verification/task-paths';
import { verifyOnRecord } from '../verification/on-record';
import { queueNewBranch } from '../hooks/outgoing';
import { localNote } from '../hooks/prompt';
import { sendQueued } from '../hooks/send';
import { readTaskDiff, rememberRecordedTask, rememberTask } from '../tasks/checkout';

/** The repository around `cwd`, if there is one, as the tools see it. */
export function localCheckout(call: Call, cwd: string): Checkout {
  const repository = findRepository(cwd);
  // Without hooks to name the conversation, the life of this process stands in for it.
  let caller: string = randomUUID();
  const conversation = () => (caller = (repository && takeCaller(repository)) ?? caller);
  const key = (within: Repository) => slotOf(within, conversation()).conversation;
  const place = () => ({ ...(repository && placeOf(repository)), conversation: conversation() });
  const activeTask = () => repository && taskOfConversation(repository, conversation());

  /** What the hooks have queued may hold the very task that a tool is about to look for. */
  async function catchUp(): Promise<void> {
    if (!repository) return;
    queueNewBranch(repository, conversation());
    await sendQueued(repository).catch(() => {});
  }

  return {
    place,
    helpersDown: () => helpersDown(repository),

    async activeTaskId() {
      await catchUp();
      const noted = activeTask();
      return (await call(findTask, place())).task?.id ?? (noted?.recorded ? noted.id : undefined);
    },

    async begin(task, draft) {
      if (!repository) return [];
      await catchUp();
      await rememberRecordedTask(call, repository, task, draft, key(repository));
      return filesOf(repository, task.id);
    },

    async beginOffline(request, draft) {
      const task = previewTask(request, await readConfig(cwd));
      if (!repository || (task.tier === 'EXEMPT' && !draft)) return { task, files: [] };
      const note = readActiveTask(repository, key(repository)) ?? localNote(repository, task);
      const paths = [...new Set([...note.paths, ...request.paths])];
      await rememberTask(
        repository,
        { ...note, paths, tier: stricterOf(note.tier, task.brief.tier) },
        draft,
        key(repository),
      );
      return { task, files: filesOf(repository, note.id) };
    },

    async diffOf(taskId) {
      const task = activeTask();
      return repository && task?.id === taskId ? readTaskDiff(repository, task) : null;
    },

    end(taskId) {
      if (!repository) return;
      for (const each of [key(repository), undefined]) {
        if (readActiveTask(repository, each)?.id === taskId) clearActiveTask(repository, each);
      }
    },

    async verify({ taskId, ...request }) {
      await catchUp();
      return verifyOnRecord({
        ...request,
        cwd,
        call: findLogin() ? call : undefined,
        taskIds: taskId ? [taskId] : [],
        conversation: key(requireRepository(cwd)),
      });
    },
  };
}

function filesOf({ root }: Repository, taskId: string): string[] {
  return Object.values(taskFiles(taskId)).filter((path) => existsSync(join(root, path)));
}
