import { isName } from './lexer';
import { isDropped, isEdited, type Detector, type Loss } from './loss';
import { senseOf } from './names';
import type { Line } from './parse';
import { closingBracket, isCondition } from './statements';

/** Template helpers whose names are too short to say that they escape. */
const SHORT_ESCAPE = /^[ehj]$/;
/** Ways to write a value as text. */
const AS_TEXT = /\bv-(pre|text)|\b(Safe)\.|\b(text|textContent|innerText)(?=\([^)'"]| =)/;
const REPLACES_DANGER =
  /\b(\w*[Rr]eplace\w*|g?sub|tr)!?\((?:\/\[\^|r?["'/]\[?(?:[<>]|\.\.|\\r|\\?["']{2}|\\\.\\\.))/;

/** The names in the value that the helper at `index` is given: `f(value)`, `f value` or `value | f`. */
function valueOf({ tokens }: Line, index: number): string[] {
  if (tokens[index - 1] === '|') return tokens.slice(0, index).filter(isName).slice(-1);
  if (tokens[index + 1] !== '(') return tokens.slice(index + 1, index + 3).filter(isName);
  const end = closingBracket(tokens, index + 1);
  return tokens.slice(index + 1, end < 0 ? undefined : end).filter(isName);
}

/** Whether a value that was escaped is still used as often. */
function keepsValue(line: Line, index: number, { removed, added }: Loss): boolean {
  const name = valueOf(line, index).at(-1);
  return name !== undefined && added.count(name) >= removed.count(name);
}

/** Whether the value went as often as its escaping did. */
function goesWithValue(line: Line, index: number, { removed, added }: Loss): boolean {
  const fall = (token = '') => removed.count(token) - added.count(token);
  return fall(valueOf(line, index).at(-1)) >= Math.max(1, fall(line.tokens[index]));
}

/** Whether the escaping that is named at `index` of a removed line was applied to something that stays. */
export function leavesValueBare(line: Line, index: number, loss: Loss): boolean {
  const { tokens } = line;
  const [previous = '', next = ''] = [tokens[index - 1], tokens[index + 1]];
  const isApplied = index === 0 || /^[|=:.(]$/.test(previous) || /^[(!?=\w@:]/.test(next);
  const equals = tokens.indexOf('=');
  const reassigns = equals > 0 && tokens.includes(tokens[equals - 1] ?? '', equals);
  const passesOn = next === '(' && isName(tokens[index + 2] ?? '') && loss.added.has(tokens[index + 2] ?? '');
  const stays = (passesOn || isEdited(line, loss)) && !goesWithValue(line, index, loss);
  return isApplied && (reassigns || stays || isCondition(line));
}

/** Output that is deleted needs no escaping. */
export function isDeletedOutput(line: Line, loss: Loss): boolean {
  const at = line.tokens.findIndex((token) => senseOf(token).protects === 'escaping-removed');
  const isPassedOn = at > 0 && (loss.file.syntax.markup || line.tokens.slice(0, at).includes('('));
  return isPassedOn && goesWithValue(line, at, loss) && !isCondition(line);
}

function lostShortEscape(line: Line, loss: Loss): boolean {
  const isOutput = loss.file.syntax.markup || /<\/?\w|html|_tag\b|link_to/i.test(line.code);
  return line.tokens.some(
    (token, index) =>
      SHORT_ESCAPE.test(token) &&
      (line.tokens[index + 1] === '(' || (isOutput && line.tokens[index + 1] !== '.')) &&
      isDropped(loss, token) &&
      keepsValue(line, index, loss),
  );
}

function lostEscapingCall({ code }: Line, loss: Loss): boolean {
  const found = AS_TEXT.exec(code) ?? REPLACES_DANGER.exec(code);
  if (!found || !isDropped(loss, found.slice(1).find(Boolean) ?? '')) return false;
  const written = found[3] && /^\(?([^()]{2,80})\)/.exec(code.slice(found.index + found[0].length))?.[1];
  return !found[3] || loss.hunk.added.some((line) => written && line.code.includes(written));
}

/** Escaping that does not go by that name. */
export const lostUnnamedEscape: Detector = (line, loss) =>
  loss.hunk.added.length && (lostShortEscape(line, loss) || lostEscapingCall(line, loss))
    ? { rule: 'escaping-removed' }
    : undefined;
