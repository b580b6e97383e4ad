import { describeAmendment } from './amendment';
import { auditAssertions, type FindFile } from './assertion-audit';
import type { FileChange } from './change';
import { checkFileScope } from './file-scope';
import { finding, gateResult, skippedGate, type Finding, type GateResult } from './findings';
import { findPacketBlocks, maskPacket, parsePacket, type Packet } from './packet';
import { lintSpec } from './spec-lint';

/** A packet or an evidence report. `file` labels its findings. */
export interface Source {
  text: string;
  file?: string;
}

export interface GateInput {
  spec: Source;
  evidence?: Source;
  /** The packet on the record, once work has started. */
  frozen?: Packet | null;
  /** Absent where there is no repository to look at. */
  repository?: { files: readonly FileChange[]; findFile: FindFile };
}

/** Layer 1. Every gate runs that can, so that one run reports everything. */
export function runGates({ spec, evidence, frozen, repository }: GateInput): GateResult[] {
  const written = parsePacket(spec.text);
  const [block, second] = findPacketBlocks(spec.text);
  const lint = lintSpec(spec.text, spec.file).findings;
  if (second) {
    const message = 'Only the first packet of this file is verified. Give each task a file of its own.';
    lint.push(finding('several-packets', message, { file: spec.file, line: second.line }));
  }
  if (frozen && written) lint.push(...unrecordedChanges(frozen, written, spec.file, block?.line));

  const packet = frozen ?? written;
  const locate = (index: number) => ({
    file: spec.file,
    line: block?.yaml?.ok ? block.line + block.yaml.lineOf(['file_scope', index]) : 1,
  });
  const audit = () => {
    if (!packet?.assertions.length) return skippedGate('assertion-audit', 'there are no assertions to read');
    if (!evidence) return skippedGate('assertion-audit', 'no evidence was given');
    return auditAssertions(packet, evidence, repository?.findFile);
  };
  const scope = () => {
    if (!packet?.fileScope.length) return skippedGate('file-scope', 'there is no file scope to read');
    if (!repository) return skippedGate('file-scope', 'it needs the repository');
    return checkFileScope(packet.fileScope, repository.files, locate);
  };
  return [gateResult('spec-lint', lint), audit(), scope()];
}

export function unrecordedChanges(frozen: Packet, written: Packet, file?: string, line?: number): Finding[] {
  const changes = describeAmendment(maskPacket(frozen), maskPacket(written));
  if (changes.length === 0) return [];
  const message = `The packet differs from the frozen one: ${changes.join('; ')}. If that is meant, put it on the record with \`plumbline verify --amend "REASON"\`.`;
  return [finding('packet-changed', message, { file, line })];
}
