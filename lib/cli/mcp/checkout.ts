import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findLogin } from '@/lib/client/login';
import type { Call } from '@/lib/contracts/contract';
import { findTask } from '@/lib/contracts/tasks/tasks';
import { Problem } from '@/lib/core/problem';
import { guardedBy } from '@/lib/core/tasks/override';
import { previewTask } from '@/lib/core/tasks/preview';
import { briefText } from '@/lib/core/tiers/brief/text';
import { stricterOf } from '@/lib/core/tiers/tier';
import { reportText } from '@/lib/core/verification/formats/text';
import type { Checkout } from '@/lib/mcp/host';
import { endTask } from '@/lib/workspace/active-task';
import { helpersDown } from '@/lib/workspace/breakers';
import { readConfig } from '@/lib/workspace/config';
import { ownTask, takeCaller, taskAt } from '@/lib/workspace/conversation';
import { withConfiguredHelpers } from '@/lib/workspace/helper-servers';
import { placeOf } from '@/lib/workspace/place';
import { findRepository, requireRepository, type Repository } from '@/lib/workspace/repository';
import { taskFiles } from '@/lib/core/verification/task-paths';
import { finishTask, reportWork } from '../tasks/finish';
import { verifyOnRecord } from '../verification/on-record';
import { catchUp } from '../hooks/send';
import { localNote, rememberRecordedTask, rememberTask } from '../tasks/checkout';
import { verifyInWorktrees } from '../verification/worktrees';

/** The repository around `launchedIn`, if there is one, as the tools see it. */
export function localCheckout(call: Call, launchedIn: string): Checkout {
  const home = findRepository(launchedIn);
  // Without hooks to name the conversation, the life of this process stands in for it.
  let caller = { conversation: randomUUID() as string, cwd: launchedIn };

  /** The agent may have moved to another worktree since this server was launched. */
  function setting() {
    caller = (home && takeCaller(home)) ?? caller;
    const cwd = existsSync(caller.cwd) ? caller.cwd : launchedIn;
    return { call, cwd, conversation: caller.conversation, repository: findRepository(cwd) };
  }
  function place() {
    const { repository, conversation } = setting();
    return { ...(repository && placeOf(repository)), conversation };
  }

  return {
    place,

    briefOf(task) {
      const { repository } = setting();
      return briefText(withConfiguredHelpers(task, repository), helpersDown(repository));
    },

    async activeTaskId() {
      const { repository, conversation } = setting();
      await catchUp(repository, conversation);
      const noted = repository && taskAt(repository, conversation);
      return (await call(findTask, place())).task?.id ?? (noted?.recorded ? noted.id : undefined);
    },

    async begin(task, draft, separate) {
      const { repository, conversation } = setting();
      if (!repository) return [];
      const resumes = separate ? ownTask(repository, conversation)?.id : undefined;
      await rememberRecordedTask(call, repository, task, { draft, conversation, resumes });
      return filesOf(repository, task.id);
    },

    async beginOffline(request, draft, separate) {
      const { repository, conversation, cwd } = setting();
      const config = await readConfig(cwd);
      // Skipping guarded work takes a maintainer, on a server.
      const skip = request.skip && !guardedBy(previewTask(request, config).verdict);
      const task = previewTask({ ...request, skip }, config);
      if (!repository || (task.tier === 'EXEMPT' && !draft)) return { task, files: [] };

      const active = ownTask(repository, conversation);
      const stated = {
        paths: request.paths,
        verify: request.options.verify,
        isChosen: Boolean(request.tier),
      };
      const note =
        active && !separate && (active.recorded || !active.provisionalFloor)
          ? { ...active, tier: stricterOf(active.tier, task.brief.tier) }
          : {
              provisionalFloor: request.tier ? null : ('EXEMPT' as const),
              ...localNote(task, stated, active, separate),
            };
      rememberTask(repository, note, { draft, conversation });
      return { task, files: filesOf(repository, note.id) };
    },

    reportWork: (task) => reportWork(setting(), task),

    async finish(task, note, long) {
      const failures: string[] = [];
      return finishTask({ ...setting(), ...long }, task, note, (report) => {
        if (!report.passed) failures.push(reportText(report));
      }).catch((error: unknown) => {
        throw Problem.is(error) ? new Problem(error.kind, [error.message, ...failures].join('\n\n')) : error;
      });
    },

    end(taskId) {
      const { repository } = setting();
      if (repository) endTask(repository, taskId);
    },

    async verify({ taskId, ...request }) {
      const { repository, conversation, cwd } = setting();
      await catchUp(repository, conversation);
      const folder = resolve(cwd, request.cwd ?? '');
      if (requireRepository(folder).commonDir !== repository?.commonDir)
        throw new Problem('invalid', `${folder} is no worktree of this repository.`);
      const options = {
        ...request,
        cwd: folder,
        call: findLogin() ? call : undefined,
        conversation,
        taskIds: taskId ? [taskId] : [],
      };
      return request.cwd ? verifyOnRecord(options) : verifyInWorktrees(options);
    },
  };
}

function filesOf({ root }: Repository, taskId: string): string[] {
  return Object.values(taskFiles(taskId)).filter((path) => existsSync(join(root, path)));
}
