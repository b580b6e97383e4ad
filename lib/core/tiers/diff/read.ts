import { holdsSecret } from '../../secrets';
import { instructsAgents } from '../paths';
import type { ClassifierInput } from '../verdict';
import { wholeChange, type Change } from './change';
import { depthReader } from './depth';
import { changeInput, type ChangedFile } from '../diff';
import type { DiffRule, Edit, FileFinding } from './finding';
import { addedHazards } from './hazards';
import { loosenedLimits } from './limits';
import { parseDiff, type ParsedFile } from './parse';
import { widenedAgentPermissions, widenedCiPermissions } from './permissions';
import { removedProtections, unnamedProtections } from './protections';
import { removedPublicNames } from './public-names';
import { suspectedLoss } from './suspicion';
import { weakenedTestFinder } from './tests';
import { traitsOf } from './traits';

const MOST_PER_RULE = 3;
/** Lines of one rule that lie this close are one finding. */
const NEAR = 5;
/** Nobody wrote these by hand, or they run nowhere that matters. A Java package may be `com/example`. */
const NOT_THE_PRODUCT =
  /(?:^|(?<!\b(?:com|org))\/)(?:vendor|dist|node_modules|third_party|docs?|examples?|samples?|testsuite)\/|generated|\.(?:pb|gen|min)\.\w+$/i;

function committedSecrets({ added, kind }: ParsedFile): FileFinding[] {
  const isSample =
    kind === 'test' || kind === 'docs' || kind === 'translation' || kind === 'lock' || kind === 'asset';
  return added
    .filter(({ text }) => holdsSecret(text, isSample))
    .map(({ number }) => ({ rule: 'secret-committed', line: number }));
}

function codeFindings(
  file: ParsedFile,
  change: Change,
  edit: Edit,
  unnamed: Map<string, DiffRule>,
): FileFinding[] {
  if (instructsAgents(file.path)) return widenedAgentPermissions(file);
  if (NOT_THE_PRODUCT.test(file.path) || !['source', 'config', 'ci', 'migration'].includes(file.kind))
    return [];
  const names = file.kind === 'source' ? removedPublicNames(file, change) : [];
  if (edit !== 'code') return names;
  if (file.kind === 'ci') return [...widenedCiPermissions(file), ...addedHazards(file, change)];
  const plain = [
    ...removedProtections(file, change, unnamed),
    ...addedHazards(file, change),
    ...loosenedLimits(file),
  ];
  return [...(plain.length ? plain : suspectedLoss(file, change)), ...names];
}

function withoutRepeats(findings: FileFinding[]): FileFinding[] {
  const kept: FileFinding[] = [];
  for (const { rule, line, name } of findings) {
    const earlier = kept.filter((other) => other.rule === rule);
    if (earlier.length >= MOST_PER_RULE || earlier.some((other) => Math.abs(other.line - line) <= NEAR))
      continue;
    kept.push({ rule, line, ...(name && { name: name.replace(/^"/, '').slice(0, 100) }) });
  }
  return kept;
}

export type ReadFile = ChangedFile & Pick<ParsedFile, 'status'>;

/** Reads what a unified diff does. Give it a whole change: what one file loses may have moved to another. */
export function readDiff(diff: string): ReadFile[] {
  const files = parseDiff(diff);
  const change = wholeChange(files);
  const depthOf = depthReader(files, change);
  const unnamed = unnamedProtections(files, change);
  const weakenedTests = weakenedTestFinder(files, change);
  return files.map((file) => {
    const { path, oldPath, status, kind } = file;
    const edit = depthOf(file);
    const findings = [
      ...committedSecrets(file),
      ...codeFindings(file, change, edit, unnamed),
      ...weakenedTests(file),
    ];
    const isCode = edit === 'code' && (kind === 'source' || kind === 'config') && !NOT_THE_PRODUCT.test(path);
    return {
      path,
      ...(oldPath && { oldPath }),
      status,
      lines: file.added.length + file.removed.length,
      edit,
      formattingOnly: edit === 'formatting',
      findings: withoutRepeats(findings),
      traits: isCode ? traitsOf(file, change) : [],
    };
  });
}

/** Adds what a diff shows. Given paths and sizes count too, since a diff may be only part of a change. */
export function withDiff(input: ClassifierInput, diff = ''): ClassifierInput {
  const files = readDiff(diff);
  if (!files.length) return input;
  const read = changeInput(input.text, files);
  return {
    ...read,
    paths: [...new Set([input.paths ?? [], read.paths ?? []].flat())],
    files: Math.max(input.files ?? 0, files.length),
    lines: Math.max(input.lines ?? 0, read.lines ?? 0),
  };
}
