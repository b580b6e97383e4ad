import { isLost, tallyTokens, type Change, type Tally } from './change';
import type { DiffRule, FileFinding } from './finding';
import { isName } from './lexer';
import { senseOf } from './names';
import type { Hunk, Line, ParsedFile } from './parse';
import { bodyOf, isAnnotation, isCondition, isImport, wholeDefinitions } from './statements';

const REFUSES =
  /\b(?:throw|raise|abort|panic|die|deny|reject|redirect\w*|bail|halt|Err|errors?\.\w+|Errorf|40[0-49]|429|NotFound|BadRequest|return (?:false|False))\b/;
const DENIES =
  /\b40[13]\b|[Ff]orbid|FORBID|[Uu]nauthori[sz]ed|UNAUTHORI|(?:[Aa]ccess|[Pp]ermission)[ _]?[Dd]enied/;
const NAMES_ATTACK =
  /\b(?:CVE-\d|GHSA-|[CX]SRF|XSS|SSRF|XXE|ReDoS|DoS\b|[Aa]ttack|[Mm]alicious|[Vv]ulnerab|[Ee]xploit|(?:SQL|[Hh]eader|[Cc]ommand|[Ff]ormula|HTML|[Ss]cript|[Ll]og) injection|(?:[Pp]ath|[Dd]irectory) traversal|[Ss]ide-channel|[Ss]poof|[Uu]ntrusted|[Hh]ijack|[Oo]pen redirect|[Ss]ecurity (?:risk|reason|issue|measure)|[Ff]or security|(?:[Uu]ser|[Ee]mail|[Aa]ccount) enumeration|[Pp]rivilege escalation|[Bb]rute.force)/;
/** Template helpers that escape, whose names are too short to say so. */
const SHORT_ESCAPE = /(?:->|<%=|\{\{|<\?=) ?[eh]\(|<%= h |\| ?e\b/g;
const QUERY =
  /\b(?:[Ww]here|WHERE|[Ff]ilter\w*|[Ff]ind\w*|[Gg]et_?\w+|[Qq]uery\w*|[Ff]irst\w*|objects|[Dd]elete\w*|[Rr]emove\w*|[Uu]pdate\w*)\b/;

/** One hunk, seen from the code that it loses. */
interface Loss {
  hunk: Hunk;
  change: Change;
  /** The tokens of the hunk's removed and added lines. */
  removed: Tally;
  added: Tally;
}

const namesOf = ({ tokens }: Line) => tokens.filter(isName);
const isDropped = ({ removed, added, change }: Loss, token: string) =>
  removed.count(token) > added.count(token) && isLost(change, token);

/** Whether most of a removed line is written again, so that it was edited and not deleted. */
function stays(line: Line, { added }: Loss): boolean {
  const names = namesOf(line).filter((name) => !senseOf(name).protects);
  return names.filter((name) => added.has(name)).length * 2 >= Math.max(1, names.length);
}

const countProtections = (tokens: Tally, rule: DiffRule) =>
  [...tokens].reduce((sum, [token, count]) => sum + (senseOf(token).protects === rule ? count : 0), 0);

/** A protection that is called, asked, declared or set, and is now gone with nothing of its kind in its place. */
function lostProtection(
  line: Line,
  loss: Loss,
  falls: (rule: DiffRule) => boolean,
): Omit<FileFinding, 'line'> | undefined {
  for (const [index, name] of line.tokens.entries()) {
    const rule = senseOf(name).protects;
    if (!rule || !isDropped(loss, name) || !falls(rule)) continue;
    const isCall = line.tokens[index + 1] === '(' || line.tokens[index + 1] === '!';
    const reassigns = line.tokens[1] === '=' && line.tokens.lastIndexOf(line.tokens[0] ?? '') > 0;
    // Output that is deleted needs no escaping.
    const isAtWork =
      rule === 'escaping-removed'
        ? stays(line, loss) || reassigns || isCondition(line)
        : rule !== 'access-check-removed' ||
          isCall ||
          isCondition(line) ||
          isAnnotation(line) ||
          stays(line, loss) ||
          index === 0;
    if (isAtWork) return { rule, name };
  }
  return undefined;
}

/** A condition that refused, or asked about a protection, and has lost a term or is gone. */
function lostGuard(line: Line, index: number, loss: Loss): Omit<FileFinding, 'line'> | undefined {
  if (!isCondition(line)) return undefined;
  const dropped = line.tokens.filter((token) => isDropped(loss, token));
  const name =
    dropped.find((token) => senseOf(token).sensitive) ?? dropped.find((token) => senseOf(token).caller);
  const block = [line, ...bodyOf(loss.hunk.before, index)].map(({ code }) => code).join(' ');
  if (dropped.length && DENIES.test(block)) return { rule: 'access-check-removed', name };
  if (name && REFUSES.test(block)) return { rule: 'guard-removed', name };
  const asked = line.tokens.find((token) => senseOf(token).protects);
  const rule = asked && senseOf(asked).protects;
  return rule &&
    rule !== 'escaping-removed' &&
    dropped.some((token) => isName(token) || /^(?:!|&&|\|\||[!=]==?)$/.test(token)) &&
    stays(line, loss)
    ? { rule, name: asked }
    : undefined;
}

/** A query that stays, but no longer keeps to the caller's records. */
function lostScope(line: Line, loss: Loss): Omit<FileFinding, 'line'> | undefined {
  const name = line.tokens.find((token) => senseOf(token).caller && isDropped(loss, token));
  if (!name || !QUERY.test(line.code) || !loss.hunk.added.length) return undefined;
  return [...loss.added.keys()].some((token) => senseOf(token).caller) || !stays(line, loss)
    ? undefined
    : { rule: 'access-check-removed', name };
}

function lostShortEscape(line: Line, loss: Loss): Omit<FileFinding, 'line'> | undefined {
  if (!line.code.match(SHORT_ESCAPE) || !['e', 'h'].some((name) => isDropped(loss, name))) return undefined;
  const escaped = /[eh][( ]([^()]{2,80})\)/.exec(line.code)?.[1];
  const isKept = escaped ? loss.hunk.added.some(({ code }) => code.includes(escaped)) : stays(line, loss);
  return isKept ? { rule: 'escaping-removed' } : undefined;
}

/** Protections that the file's removed lines held, where what they protected is still there. */
export function removedProtections(file: ParsedFile, change: Change): FileFinding[] {
  if (file.status === 'deleted' || !file.removed.length) return [];
  const [lost, gained] = [tallyTokens(file.removed), tallyTokens(file.added)];
  const balances = new Map<DiffRule, boolean>();
  const falls = (rule: DiffRule) => {
    if (!balances.has(rule))
      balances.set(rule, countProtections(lost, rule) > countProtections(gained, rule));
    return balances.get(rule) === true;
  };
  const stillWarns = file.added.some(({ comment }) => NAMES_ATTACK.test(comment));

  return file.hunks.flatMap((hunk) => {
    const loss = { hunk, change, removed: tallyTokens(hunk.removed), added: tallyTokens(hunk.added) };
    const whole = wholeDefinitions(hunk.before, change.added.definitions);
    const isGone = (line: Line) =>
      line.changed && line.code !== '' && !change.moved.has(line) && !isImport(line);
    const losesCode = hunk.removed.some(isGone);
    return hunk.before.flatMap((line, index): FileFinding[] => {
      if (line.changed && losesCode && !stillWarns && NAMES_ATTACK.test(line.comment))
        return [{ rule: 'guard-removed', line: line.number }];
      if (!isGone(line) || whole.has(line)) return [];
      const found =
        lostProtection(line, loss, falls) ??
        lostGuard(line, index, loss) ??
        lostScope(line, loss) ??
        lostShortEscape(line, loss);
      return found ? [{ ...found, line: line.number }] : [];
    });
  });
}
