import { sumOf } from '../../numbers';
import { fallingKinds, FOCUSED, tallyTokens, type Change } from './change';
import type { DiffRule, FileFinding } from './finding';
import { changedCheck, DENIES, lostMethod, lostRefusal, lostScope } from './guards';
import { isName, isString } from './lexer';
import { isDropped, isEdited, lossOf, type Detector } from './loss';
import { senseOf } from './names';
import type { Hunk, Line, ParsedFile } from './parse';
import { definedName, isAnnotation, isCondition, isImport, wholeDefinitions } from './statements';

const NAMES_ATTACK =
  /\b(?:CVE-\d|GHSA-|[cx]srf|xss|ssrf|xxe|redos|dos\b|denial.of.service|attack|malicious|vulnerab|exploit|(?:sql|header|command|formula|html|script|log) injection|(?:path|directory) traversal|side-channel|spoof|untrusted|not be trusted|hijack|open redirect|security (?:risk|reason|issue|measure)|for security|(?:user|email|account) enumeration|privilege escalation|brute.force|saniti[sz]e |escape (?:any |all |the )?html)/i;
/** Template helpers whose names are too short to say that they escape, and replacements of dangerous characters. */
const UNNAMED_ESCAPE =
  /(?:->|<%=|\{\{|<\?=) ?([eh])[( ]|\| ?(e)\b|\b(\w*[Rr]eplace\w*|g?sub|tr)!?\((?:\/\[\^|r?["'/]\[?(?:[<>]|\.\.|\\r|\\?["']{2}|\\\.\\\.))|\b(?:v-(pre|text)|(Safe)\.)|\b(text|textContent|innerText)(?=\([^)'"]| =)/;

/** Which protection a token stands for, if the file now has fewer of that kind. */
type Meaning = (token: string) => DiffRule | undefined;

/** A name that protects without saying so: a removed helper that refused, or an import from a module that does. */
export function unnamedProtections(files: readonly ParsedFile[], change: Change): Map<string, DiffRule> {
  const found = new Map<string, DiffRule>();
  for (const { before, removed } of files.flatMap(({ hunks, kind }) => (kind === 'source' ? hunks : []))) {
    for (const [{ code, comment }, name] of wholeDefinitions(before, change.added.definitions)) {
      if (DENIES.test(code)) found.set(name, 'access-check-removed');
      else if (NAMES_ATTACK.test(comment)) found.set(name, 'guard-removed');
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
      const isCall = /^[(!?]$/.test(tokens[index + 1] ?? '');
      const equals = tokens.indexOf('=');
      const reassigns = equals > 0 && tokens.includes(tokens[equals - 1] ?? '', equals);
      const keepsValue =
        tokens[index + 1] === '(' &&
        isName(tokens[index + 2] ?? '') &&
        loss.added.has(tokens[index + 2] ?? '');
      const isUsed = isCondition(line) || isEdited(line, loss) || keepsValue;
      // Output that is deleted needs no escaping.
      if (
        rule === 'escaping-removed'
          ? (isCall ||
              /^[|=:]$/.test(tokens[index - 1] ?? '') ||
              /^[=:]$/.test(tokens[index + 1] ?? '') ||
              index === 0 ||
              tokens[index - 1] === '.' ||
              /^[\w@:]/.test(tokens[index + 1] ?? '')) &&
            (isUsed || reassigns)
          : isUsed || isCall || isAnnotation(line) || index === 0 || rule !== 'access-check-removed'
      )
        return { rule, name };
    }
    return undefined;
  };

const lostUnnamedEscape: Detector = ({ code }, loss) => {
  const found = UNNAMED_ESCAPE.exec(code);
  if (!found || !isDropped(loss, found.slice(1).find(Boolean) ?? '') || !loss.hunk.added.length)
    return undefined;
  const escaped = /^\(?([^()]{2,80})\)/.exec(code.slice(found.index + found[0].length))?.[1];
  const isKept =
    found[3] ||
    found[4] ||
    found[5] ||
    loss.hunk.added.some((line) => escaped && line.code.includes(escaped));
  return isKept ? { rule: 'escaping-removed' } : undefined;
};

/** A step that goes from inside a protection: the body of `sanitizePath` or of `has_permission`. */
const lostInside: Detector = (line, { hunk }, index) => {
  const above = hunk.before.slice(Math.max(0, index - 30), index);
  const { code } = above.findLast((other) => other.indent < line.indent && definedName(other)) ?? {
    code: hunk.heading.trim(),
  };
  const name =
    line.indent > 0 && !/\b(?:class|type|interface) /.test(code) ? definedName({ code }) : undefined;
  const rule = name && senseOf(name).protects;
  const steps = (lines: Line[]) =>
    lines.filter((step) => isCondition(step) || (rule === 'escaping-removed' && step.tokens.includes('(')))
      .length;
  const waves = /^return (?:true|True)\b/.test(hunk.added[0]?.code ?? '');
  return rule && (waves || steps(hunk.removed) > steps(hunk.added)) ? { rule, name } : undefined;
};

/** The weakest sign: code gets shorter by a protection's name, by a condition on a secret or a session, or in a file that is named after one. */
const lostLogic: Detector = (line, loss) => {
  const { removed, added } = loss.hunk;
  const size = (lines: Line[]) => sumOf(lines, (line) => line.tokens.length);
  const dropped = line.tokens.filter((token) => (isName(token) || isString(token)) && isDropped(loss, token));
  if (!dropped.length || size(removed) <= size(added)) return undefined;
  const isAboutSecret = line.tokens.some((token) => senseOf(token).sensitive);
  const isGuard = (token: string) =>
    senseOf(token).protects && senseOf(token).protects !== 'escaping-removed';
  const name =
    dropped.find(
      (token) =>
        isGuard(token) ||
        (isCondition(line) && senseOf(token).sensitive) ||
        (isAboutSecret && /expir/i.test(token)),
    ) ?? (line.indent > 0 ? loss.file.path.split('/').at(-1)?.split('.').find(isGuard) : undefined);
  return name ? { rule: 'security-logic-removed', name } : undefined;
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
  const [lost, gained] = [tallyTokens(file.removed), tallyTokens(file.added)];
  const isFocused = file.removed.length + file.added.length <= FOCUSED.file && change.size <= FOCUSED.change;
  // In a rewrite, a protection that one file loses has usually gone to another under a new name.
  const falling = fallingKinds(lost, gained).filter((rule) => isFocused || change.falling.includes(rule));
  const meaningOf: Meaning = (token) => {
    const rule = senseOf(token).protects;
    return rule && falling.includes(rule) ? rule : unnamed.get(token);
  };
  const byName = lostProtection(meaningOf);
  const byShape = [
    lostRefusal,
    changedCheck,
    lostScope,
    lostUnnamedEscape,
    lostMethod,
    lostInside,
    lostLogic,
  ];
  const stillWarns = file.added.some(({ comment }) => NAMES_ATTACK.test(comment));

  return file.hunks.flatMap((hunk) => {
    const loss = lossOf(file, hunk, change);
    const isSmall = hunk.removed.length <= FOCUSED.hunk;
    const detectors =
      isSmall && isFocused
        ? [byName, ...byShape]
        : [byName, ...(isSmall && !hunk.added.length ? [lostRefusal] : [])];
    const spared = withTheirDefinition(hunk, change);
    const isGone = (line: Line) =>
      line.changed && line.code !== '' && !change.moved.has(line) && !isImport(line);
    const warns = !stillWarns && hunk.removed.some(isGone);
    return hunk.before.flatMap((line, index): FileFinding[] => {
      if (warns && line.changed && NAMES_ATTACK.test(line.comment))
        return [{ rule: 'guard-removed', line: line.number }];
      if (!isGone(line) || spared.has(line)) return [];
      for (const detect of detectors) {
        const found = detect(line, loss, index);
        if (found) return [{ ...found, line: line.number }];
      }
      return [];
    });
  });
}
