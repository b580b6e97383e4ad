import { z } from 'zod';
import { id } from '@/lib/contracts/fields';
import { newTask, type TaskView } from '@/lib/contracts/tasks/fields';
import { startTask as startRecorded } from '@/lib/contracts/tasks/progress';
import { attachTask } from '@/lib/contracts/tasks/tasks';
import { getPacket } from '@/lib/contracts/verification/packets';
import { Problem } from '@/lib/core/problem';
import { briefText } from '@/lib/core/tiers/brief/text';
import type { Host } from '../host';
import { tool, waitsText } from '../tool';

const input = newTask.omit({ origin: true, start: true, commit: true, files: true, lines: true }).extend({
  text: newTask.shape.text.optional().describe('What is to be done, in the words of whoever asked.'),
  taskId: id
    .optional()
    .describe('In place of `text`: a task that exists, such as one from a story or a plan.'),
  draft: z
    .boolean()
    .default(false)
    .describe('Draft a spec packet and its evidence, as STRICT work always does.'),
});

type Input = z.output<typeof input>;

export const startTask = tool({
  name: 'start_task',
  title: 'Start a task',
  description:
    'Record a piece of work before you edit, and get its brief: the tier, the checklist and the checks that it needs. A branch or conversation has one task, so calling this again joins that task. Inside a checkout, the repository and branch are found for you.',
  input,
  async run(request, host) {
    const { checkout } = host;
    await checkout?.activeTaskId().catch(() => {});
    const task = await record(request, host).catch((error: unknown) => {
      if (Problem.is(error) && ['unavailable', 'unauthenticated'].includes(error.kind)) return error;
      throw error;
    });
    if (Problem.is(task)) return startOffline(request, host, task);

    const files = (await checkout?.begin(task, request.draft, request.separate)) ?? [];
    return {
      id: task.id,
      recorded: true,
      tier: task.brief.tier,
      confidence: task.confidence,
      requiresConfirmation: task.requiresConfirmation,
      status: task.status,
      brief: checkout?.briefOf(task) ?? briefText({ ...task, brief: { ...task.brief, helperServers: [] } }),
      packet: (await host.call(getPacket, { id: task.id })).packet,
      files,
      waitingFor: waitsText(task.waitingFor),
      url: task.url,
      next:
        task.status === 'active'
          ? nextStep(files)
          : 'It is not under way. Tell the person what it waits for.',
    };
  },
});

function record({ taskId, text, draft, ...request }: Input, { call, checkout }: Host): Promise<TaskView> {
  const work = { ...checkout?.place(), ...request };
  if (taskId) return call(startRecorded, { ...work, id: taskId });
  if (text) return call(attachTask, { ...work, text, origin: 'agent', start: true });
  return Promise.reject(
    new Problem('invalid', 'Give `text` for new work, or the `taskId` of a task that exists.'),
  );
}

async function startOffline(request: Input, { checkout }: Host, cause: Problem) {
  const { text, paths, taskId, forceStrict, draft } = request;
  if (!checkout || !text || taskId) throw cause;
  const tier = forceStrict ? 'STRICT' : undefined;
  const { task, files } = await checkout.beginOffline(
    { text, paths, tier, options: request, skip: request.skipCompliance },
    draft,
    request.separate,
  );
  return {
    id: null,
    recorded: false,
    tier: task.brief.tier,
    confidence: task.verdict.confidence,
    requiresConfirmation: task.requiresConfirmation,
    brief: checkout.briefOf(task),
    files,
    notice: `Nothing was recorded. ${cause.message}`,
    next: nextStep(files),
  };
}

function nextStep([spec, evidence]: string[]): string {
  if (!spec)
    return 'Do the work as the brief says, then call report_outcome with "done", which runs the checks.';
  return `Write the assertions in ${spec} before you edit. A scope that you leave blank, and the citations in ${evidence}, are drafted from the diff: check them, say PASS or FAIL, then call verify with \`submit\`.`;
}
