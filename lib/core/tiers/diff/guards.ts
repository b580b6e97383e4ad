import { isName, isString } from './lexer';
import { isDropped, isEdited, type Detector, type Loss } from './loss';
import { senseOf } from './names';
import type { Line } from './parse';
import { bodyOf, closingBracket, enclosing, isAnnotation, isCondition, linesAbove } from './statements';

const REFUSES =
  /\b(?:throw|raise|[Aa]bort\w*|die|deny|reject|[Rr]edirect\w*|bail|halt|Err\w*|errors\.New\w*|\w*40[0-49]|429|\w*(?:NotFound|BadRequest)\w*|not_found|bad_request|AddModelError|ValidationResult|errors\.add|return (?:false|False))\b/;
export const DENIES =
  /(?:\W |[(:,]|return )40[13]\b|Forbid(?![A-Z])|\bforbidden|FORBID|[Uu]nauthori[sz]ed|UNAUTHORI|(?:[Aa]ccess|[Pp]ermission)[ _]?[Dd]enied/;
const REFUSES_REQUEST =
  /(?<![\w-])(?:40[04]|41[35]|422|429)\b|NotFound|BadRequest|not_found|bad_request|BAD_REQUEST|Http404|AddModelError/;
/** Asks where a path or an address leads, or which characters a value has. */
const INSPECTS_INPUT =
  /["'`]\/?\.\.[/\\]*["'`]|javascript:|\b(?:realpath|IsLocal|is_?[Pp]rivate\w*|IsPrivate\w*|[Ii]s_?[Ll]oopback|netloc)\b|\^\[[\w\\. -]+\][+*]\$/;

/** A condition on one of these handles a failure, and judges nobody. */
const FAILURE = /^(?:err|nil|null|None|undefined)$/;

const LOGIC = ['||', 'or', '!', 'not', 'true', 'True', 'false', 'False', 'except'];

const dropsWord = ({ tokens }: Line, loss: Loss) =>
  tokens.some((token) => (isName(token) || isString(token)) && isDropped(loss, token));

export const blockAt = (lines: Line[], index: number) =>
  [lines[index], ...bodyOf(lines, index)].map((line) => line?.code).join(' ');

export const refuses = (code: string) => REFUSES.test(code) || DENIES.test(code);

/** Whether a block refuses, or just goes no further. */
export const stops = (block: string) => refuses(block) || /\b(?:return|continue|next)\b/.test(block);

/** A condition that refused a request, and is gone or now asks something else. */
export const lostRefusal: Detector = (line, loss, index) => {
  if (!isCondition(line)) return undefined;
  const { hunk } = loss;
  const dropped = line.tokens.filter((token) => isDropped(loss, token));
  const name =
    dropped.find((token) => senseOf(token).sensitive) ?? dropped.find((token) => senseOf(token).caller);
  const block = blockAt(hunk.before, index);
  if (DENIES.test(block) && (dropped.length || isEdited(line, loss)))
    return { rule: 'access-check-removed', name };
  if (!dropped.length) return undefined;
  if (name && REFUSES.test(block)) return { rule: 'guard-removed', name };

  const isReplaced = hunk.added.filter(isCondition).length >= hunk.removed.filter(isCondition).length;
  if (isReplaced) return undefined;
  const turnsAway = REFUSES_REQUEST.test(block) && !line.tokens.some((token) => FAILURE.test(token));
  const inspects = INSPECTS_INPUT.test(line.code) && stops(block);
  return turnsAway || inspects ? { rule: 'guard-removed' } : undefined;
};

/** A call of `name` that ends on this line, with what it is called on and what it is given. */
function callOf({ tokens }: Line, name: string): string | undefined {
  const at = tokens.indexOf(name);
  const open = tokens[at + 1] === '?' ? at + 2 : at + 1;
  const end = at >= 0 && tokens[open] === '(' ? closingBracket(tokens, open) : -1;
  let start = at;
  while (/^(?:\.|->)$/.test(tokens[start - 1] ?? '')) start -= 2;
  return end < 0 ? undefined : tokens.slice(start, end).join(' ');
}

/** A check that is still there, but asks for something else or can no longer fail. */
export const changedCheck: Detector = (line, loss) => {
  const name = line.tokens.find((token) => senseOf(token).protects);
  const rule = name && senseOf(name).protects;
  const isCheck =
    isCondition(line) || isAnnotation(line) || (name === line.tokens[0] && line.tokens[1] !== '=');
  if (!rule || rule === 'escaping-removed' || !isCheck || !isEdited(line, loss)) return undefined;
  const isShifted = (token: string) => loss.removed.count(token) !== loss.added.count(token);
  if (LOGIC.some(isShifted)) return { rule, name };
  const call = callOf(line, name);
  const standsAsItWas =
    call && !['&&', 'and'].some(isShifted) && loss.hunk.added.some((added) => callOf(added, name) === call);
  return dropsWord(line, loss) && !standsAsItWas ? { rule, name } : undefined;
};

/** A filter or decorator that stays, but no longer names all that it covered. Its list may run over several lines. */
export const narrowedFilter: Detector = (line, loss, index) => {
  const { before, after } = loss.hunk;
  const above = linesAbove(before, index);
  const head = [line, ...above].find((_, at) => !/[,([]$/.test(above[at]?.code ?? ''));
  const name = head && isAnnotation(head) && head.tokens.find((token) => senseOf(token).protects);
  const rule = name && after.some(({ tokens }) => tokens.includes(name)) && senseOf(name).protects;
  return rule && dropsWord(line, loss) ? { rule, name } : undefined;
};

/** A protection that stays, and now says yes to all. */
export const wavesThrough: Detector = (_, { hunk }, index) => {
  if (!/^(?:return )?(?:true|True);?$/.test(hunk.added[0]?.code ?? '')) return undefined;
  const name = enclosing(hunk, index).find((token) => senseOf(token).protects);
  const rule = name && senseOf(name).protects;
  return rule ? { rule, name } : undefined;
};

const QUERY =
  /\b(?:[Ww]here|WHERE|AND)\b|\b(?:[Ff]ilter\w*|[Ff]ind\w*|[Gg]et_?\w+|[Qq]uery\w*|[Ff]irst\w*|objects|eq|[Dd]elete\w*|[Rr]emove\w*|[Uu]pdate\w*)\b(?! [a-z])/;
const SCOPED_LOOKUP =
  /(?:Of|For|By|And|_of_|_for_|_by_|_and_)(?:user|owner|org|account|tenant|team|store|project|repo)/i;

/** A query that stays, but no longer keeps to the caller's records. */
export const lostScope: Detector = (line, loss) => {
  if (loss.file.kind === 'config' || !QUERY.test(line.code)) return undefined;
  const isScope = (token: string) => senseOf(token).caller || (isName(token) && SCOPED_LOOKUP.test(token));
  const name = line.tokens.find((token) => isScope(token) && isDropped(loss, token));
  const isFilter = /^(?:\.|->|&& |AND )/.test(line.code) && loss.hunk.removed.length <= 3;
  const isKept = loss.hunk.added.some(({ tokens }) =>
    tokens.some((token) => isScope(token) && !loss.removed.has(token)),
  );
  return name &&
    !isKept &&
    (isFilter ||
      isEdited(line, loss) ||
      (loss.hunk.added.some(({ code }) => QUERY.test(code)) && loss.hunk.removed.length <= 3))
    ? { rule: 'access-check-removed', name }
    : undefined;
};

/** A route that needed a POST, and now answers a GET that any other site can cause. */
export const lostMethod: Detector = ({ code }, { hunk }) => {
  const asGet = code
    .replace(/\b(?:post|delete|put|patch)(?=\(| ["':])|(?<=Http)Post\b/i, 'get')
    .toLowerCase();
  return asGet !== code.toLowerCase() && hunk.added.some((line) => line.code.toLowerCase() === asGet)
    ? { rule: 'csrf-removed' }
    : undefined;
};
