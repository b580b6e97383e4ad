import { dirname, resolve } from 'node:path';
import { decodeText } from '@/lib/core/decode';
import { findingsOf } from '@/lib/core/tiers/diff/finding';
import { describeAmendment } from '@/lib/core/verification/amendment';
import type { FileChange, LineRange } from '@/lib/core/verification/change';
import { isDraft, renderSpec } from '@/lib/core/verification/drafts';
import { scopeMatcher } from '@/lib/core/verification/file-scope';
import { finding, gateResult, type Finding, type GateResult } from '@/lib/core/verification/findings';
import { runGates } from '@/lib/core/verification/gates';
import { parsePacket } from '@/lib/core/verification/packet';
import { readAtRevision } from '../git';
import { taskFiles, isPaperwork } from '@/lib/core/verification/task-paths';
import { frozenPacket, isUnneededDraft } from '../task-scope';
import { citedFiles } from './cited-files';
import type { Run } from './run';
import type { DiffTier, Subject } from './subjects';

/** The changed files that a subject answers for: in a batch, all but those that only another task claims. */
export function filesOf(subject: Subject, all: Subject[], files: FileChange[]): FileChange[] {
  const named = new Set(all.flatMap(({ spec, evidence }) => [spec?.file, evidence?.file]));
  const isWork = (path: string) => !named.has(path) && !isPaperwork(path);
  const work = files.filter(({ path, oldPath }) => isWork(path) || (oldPath && isWork(oldPath)));
  if (all.length === 1) return work;

  const claim = (each: Subject) => {
    const inScope = scopeMatcher(
      (frozenPacket(each.task) ?? each.packet)?.fileScope ?? each.task?.paths ?? [],
    );
    return ({ path, oldPath }: FileChange) => inScope(path) || inScope(oldPath ?? path);
  };
  const [own, others] = [claim(subject), all.filter((each) => each !== subject).map(claim)];
  return work.filter((file) => own(file) || !others.some((claims) => claims(file)));
}

export async function layerOne(
  run: Run,
  subject: Subject,
  { files, ranges }: { files: FileChange[]; ranges: Map<string, LineRange[]> },
  judged: DiffTier,
): Promise<GateResult[]> {
  const frozen = frozenPacket(subject.task);
  // Deleting spec.md does not delete the packet on the record.
  const spec = subject.spec ?? (frozen && { text: renderSpec(subject.id ?? '', frozen) });
  const raised = judged.why.map((why) => finding('tier-exceeded', `${why} The work is now ${judged.tier}.`));
  const shown = findingsOf(files).map(({ rule, message, file, line }) =>
    finding(rule, `${message}.`, { file, line }),
  );
  const isUnneeded =
    !frozen && !subject.named && isUnneededDraft(subject.packet, { ...subject.task, tier: judged.tier });
  if (!spec || isUnneeded) {
    return [
      gateResult('tier-bounds', [
        ...shown,
        ...raised,
        ...(subject.task?.skipping ? [] : missingPacket(run, judged)),
      ]),
    ];
  }

  const evidence = subject.evidence ?? { text: '', file: taskFiles(subject.id ?? '').evidence };
  const { root } = run.change;
  const folders = [run.cwd, dirname(resolve(root, evidence.file ?? '.git'))];
  const gates = runGates({
    spec,
    evidence,
    frozen,
    repository: { files, findFile: citedFiles(run.change, folders, ranges) },
  });
  const extra: Record<string, Finding[]> = {
    'spec-lint': frozen ? [] : await changesSinceBase(run, subject),
    'file-scope': [...shown, ...(subject.task ? raised : [])],
  };
  return gates.map((gate) => ({ ...gate, findings: [...gate.findings, ...(extra[gate.id] ?? [])] }));
}

function missingPacket({ config }: Run, { tier }: DiffTier): Finding[] {
  if (tier !== 'STRICT') return [];
  const message =
    'This is STRICT work without a packet. Draft one with `plumbline task`, or name one with --spec.';
  return [
    { ...finding('packet-missing', message), severity: config.verify.requirePacket ? 'error' : 'warning' },
  ];
}

/** With no record to hold it to, an edit of a committed packet is at least shown. */
async function changesSinceBase({ change }: Run, { spec, packet }: Subject): Promise<Finding[]> {
  if (
    !spec?.file ||
    !packet ||
    !change.files.some(({ path, status }) => path === spec.file && status === 'modified')
  ) {
    return [];
  }
  const committed = await readAtRevision(change.root, change.from, spec.file);
  const before = committed && parsePacket(decodeText(committed));
  const changes = before && !isDraft(before) ? describeAmendment(before, packet) : [];
  if (changes.length === 0) return [];
  const message = `This change edits its own packet: ${changes.join('; ')}. Check that this was agreed.`;
  return [{ ...finding('packet-changed', message, { file: spec.file, line: 1 }), severity: 'warning' }];
}
