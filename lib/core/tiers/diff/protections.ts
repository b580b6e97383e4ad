import { acts, fallingKinds, FOCUSED, isFocused, tallyTokens, type Change } from './change';
import { leavesValueBare, lostUnnamedEscape } from './escaping';
import type { DiffRule, FileFinding } from './finding';
import {
  changedCheck,
  DENIES,
  lostMethod,
  lostRefusal,
  lostScope,
  narrowedFilter,
  wavesThrough,
} from './guards';
import { isName } from './lexer';
import { isDropped, isEdited, lossOf, type Detector } from './loss';
import { senseOf } from './names';
import type { Hunk, Line, ParsedFile } from './parse';
import { definedName, isAnnotation, isCalled, isCondition, isImport, wholeDefinitions } from './statements';

const NAMES_ATTACK =
  /\b(?:CVE-\d|GHSA-|[cx]srf|xss|ssrf|xxe|redos|dos\b|denial.of.service|attack|malicious|vulnerab|exploit|(?:sql|header|command|formula|html|script|log) injection|(?:path|directory) traversal|side-channel|spoof|untrusted|not be trusted|hijack|open redirect|security (?:risk|reason|issue|measure)|for security|(?:user|email|account) enumeration|privilege escalation|brute.force|escape (?:any |all |the )?html)/i;

/** Which protection a token stands for, if the file now has fewer of that kind. */
type Meaning = (token: string) => DiffRule | undefined;

/** A name that protects without saying so: a removed helper that refused, or an import from a module that does. */
export function unnamedProtections(files: readonly ParsedFile[], change: Change): Map<string, DiffRule> {
  const found = new Map<string, DiffRule>();
  for (const { before, removed } of files.flatMap(({ hunks, kind }) => (kind === 'source' ? hunks : []))) {
    for (const [line, name] of wholeDefinitions(before, change.added.definitions)) {
      if (DENIES.test(line.code) && !change.moved.has(line)) found.set(name, 'access-check-removed');
      else if (NAMES_ATTACK.test(line.comment)) found.set(name, 'guard-removed');
    }
    for (const { tokens } of removed.filter(({ code }) => code.startsWith('from '))) {
      const split = tokens.indexOf('import');
      const rule = senseOf(tokens[split - 1] ?? '').protects;
      if (rule) for (const name of tokens.slice(split + 1).filter(isName)) found.set(name, rule);
    }
  }
  return found;
}

/** A protection that was called, asked, declared or set, and is gone with nothing of its kind in its place. */
const lostProtection =
  (meaningOf: Meaning): Detector =>
  (line, loss) => {
    const { tokens } = line;
    for (const [index, name] of tokens.entries()) {
      const rule = meaningOf(name);
      if (
        !rule ||
        !isDropped(loss, name) ||
        (name === definedName(line) && loss.hunk.added.some(definedName))
      )
        continue;
      // A form that goes takes its token along.
      if (rule === 'csrf-removed' && loss.file.syntax.markup && isDropped(loss, 'form')) continue;
      const isApplied = isCalled(line, index) || isAnnotation(line) || index === 0;
      const isUsed = isCondition(line) || isEdited(line, loss);
      const counts =
        rule === 'escaping-removed'
          ? leavesValueBare(line, index, loss)
          : isUsed || isApplied || rule !== 'access-check-removed';
      if (counts) return { rule, name };
    }
    return undefined;
  };

/** Lines that go with a whole definition. An override is none: without it, the inherited method answers. */
function withTheirDefinition({ before }: Hunk, change: Change): Set<Line> {
  const whole = [...wholeDefinitions(before, change.added.definitions)];
  const overrides = new Set(
    whole
      .filter(([{ tokens }]) => tokens.includes('super') || tokens.includes('override'))
      .map(([, name]) => name),
  );
  const isHook = (name: string) =>
    overrides.has(name) || (senseOf(name).protects && change.removed.tokens.count(name) === 1);
  return new Set(whole.filter(([, name]) => !isHook(name)).map(([line]) => line));
}

/** Protections that the file's removed lines held, where what they protected is still there. */
export function removedProtections(
  file: ParsedFile,
  change: Change,
  unnamed: Map<string, DiffRule>,
): FileFinding[] {
  if (file.status === 'deleted' || !file.removed.length) return [];
  const used = (lines: Line[]) => tallyTokens(lines.filter((line) => !isImport(line)));
  const focused = isFocused(file, change);
  // In a rewrite, a protection that one file loses has usually gone to another under a new name.
  const falling =
    focused || change.falling.length
      ? fallingKinds(used(file.removed), used(file.added)).filter(
          (rule) => focused || change.falling.includes(rule),
        )
      : [];
  const meaningOf: Meaning = (token) => {
    const rule = senseOf(token).protects;
    return rule && falling.includes(rule) ? rule : unnamed.get(token);
  };
  const byName = falling.length || unnamed.size ? [lostProtection(meaningOf)] : [];
  const byShape = [
    lostRefusal,
    changedCheck,
    narrowedFilter,
    wavesThrough,
    lostScope,
    lostUnnamedEscape,
    lostMethod,
  ];
  const stillWarns = file.added.some(({ comment }) => NAMES_ATTACK.test(comment));

  return file.hunks.flatMap((hunk) => {
    const isSmall = hunk.removed.length <= FOCUSED.hunk;
    const inRewrite = isSmall && !hunk.added.length ? [lostRefusal] : [];
    const detectors = [...byName, ...(isSmall && focused ? byShape : inRewrite)];
    const isGone = (line: Line) => acts(line, change);
    const isWarning = ({ changed, comment }: Line) => changed && NAMES_ATTACK.test(comment);
    const warns = !stillWarns && hunk.removed.some(isWarning) && hunk.removed.some(isGone);
    if (!detectors.length && !warns) return [];

    const loss = lossOf(file, hunk, change);
    const spared = withTheirDefinition(hunk, change);
    return hunk.before.flatMap((line, index): FileFinding[] => {
      if (warns && isWarning(line)) return [{ rule: 'guard-removed', line: line.number }];
      if (!isGone(line) || spared.has(line)) return [];
      for (const detect of detectors) {
        const found = detect(line, loss, index);
        if (found) return [{ ...found, line: line.number }];
      }
      return [];
    });
  });
}
