import type { Call } from '@/lib/contracts/contract';
import { Problem } from '@/lib/core/problem';
import { listOf } from '@/lib/core/text';
import { requireRepository } from '@/lib/workspace/repository';
import type { VerifyOptions } from '@/lib/workspace/verify/run';
import type { Model } from '../model/model';
import type { Intent, RecordedReport } from './ledger';
import { localLedger } from './local-ledger';
import { verify } from '@/lib/workspace/verify/verify';

export interface RecordOptions extends Intent, Omit<VerifyOptions, 'refresh' | 'rules'> {
  /** The way to a server, if there is one. */
  call?: Call;
  /** Reads the evidence once the run is on the record. */
  askedModel?: Model | null;
}

/** `verify`, with each task's frozen packet taken from the record and its results put there. */
export async function verifyOnRecord(options: RecordOptions): Promise<RecordedReport[]> {
  const { call, amend } = options;
  if (amend?.trim() === '') throw new Problem('invalid', 'An amendment needs a reason.');

  const repository = requireRepository(options.cwd);
  const local = localLedger(repository, options);
  const ledger = call
    ? await (await import('./server-ledger')).serverLedger({ ...options, call, repository, local })
    : local;

  const recorded: RecordedReport[] = [];
  for (const report of await verify({ ...options, rules: ledger.rules, refresh: ledger.open })) {
    if (options.submit && report.change.files.length === 0) {
      const why = `Nothing has changed in ${repository.root}, so there is nothing to submit.`;
      throw new Problem('invalid', [why, ...report.warnings.map(({ message }) => message)].join(' '));
    }
    const closed = await ledger.close(report);
    const drafted =
      report.drafted.length > 0 ? [`Check what was drafted from the diff in ${listOf(report.drafted)}.`] : [];
    recorded.push({ ...closed, nextSteps: [...drafted, ...closed.nextSteps] });
  }
  if (!options.askedModel) return recorded;
  return (await import('../model/evidence')).withEvidenceRead(options.askedModel, repository.root, recorded);
}
