import { z } from 'zod';
import { id, reason } from '@/lib/contracts/fields';
import { fileChange } from '@/lib/contracts/verification/fields';
import { recordRun } from '@/lib/contracts/verification/runs';
import { isFailure } from '@/lib/core/verification/report';
import type { Checkout } from '../host';
import { tool, type Tool } from '../tool';

const submit = z
  .boolean()
  .default(false)
  .describe('Hand the work in. A failed gate then spends the one retry, so run without it first.');

export function runChecks(checkout: Checkout): Tool {
  return tool({
    name: 'verify',
    title: 'Verify the work',
    description:
      "Check the real diff: the gates (spec packet, evidence, file scope), then the repository's tests and the review that the change needs. Results land on the task. Runs are free unless you `submit`.",
    input: z.object({
      taskId: id.optional().describe("The active task's if left out."),
      cwd: z
        .string()
        .optional()
        .describe('The worktree to check, where Plumbline does not find it by itself.'),
      gatesOnly: z.boolean().default(false).describe('Run no tests and no reviewer.'),
      submit,
      amend: reason
        .optional()
        .describe('Why you edited a frozen spec.md. It puts the edit on the record first.'),
    }),
    async run(request, _host, { onProgress, signal }) {
      const reports = await checkout.verify({ ...request, onProgress, signal });
      const shown = reports.map(({ packet, evidence, patch, change, cache, ...report }) => ({
        ...report,
        files: change.files.map(({ path }) => path),
      }));
      const [only, second] = shown;
      return only && !second ? only : { passed: shown.every(({ passed }) => passed), reports: shown };
    },
  });
}

export const reportChecks = tool({
  name: 'verify',
  title: 'Report check results',
  description:
    'Put the results of checks that you ran on a task, marked as self-reported. This server runs nothing: take `gates`, `route` and `tests` from `plumbline verify --json`, or report what you ran yourself.',
  input: recordRun.input
    .pick({ gates: true, route: true, tests: true, packet: true, evidence: true, durationMs: true })
    .extend({
      taskId: id,
      files: z.array(fileChange).default([]).describe('The changed files. They may raise the tier.'),
      submit,
    }),
  async run({ taskId, files, ...results }, { call }) {
    const run = await call(recordRun, { ...results, id: taskId, change: { files }, selfReported: true });
    const { outcome, selfReported, tier, status, blockedReason, attempts, url } = run;
    return {
      passed: !isFailure(outcome),
      outcome,
      selfReported,
      taskId,
      tier,
      status,
      blockedReason,
      attempts,
      url,
    };
  },
});
