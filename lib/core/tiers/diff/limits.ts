import { unitNamed } from '../../language/quantities/units';
import type { FileFinding } from './finding';
import { senseOf, wordsOf } from './names';
import type { Hunk, Line, ParsedFile } from './parse';

/** An amount that is safer the lower it is, and one that is safer the higher it is. */
const CEILING =
  /\b(?:max\w*|limit\w*|attempts|tries|ttl|expir\w+|lifetime|age|timeout|valid\w*|per|rate|burst|points)\b/;
const MINIMUM =
  /\b(?:min\w*|bcrypt|rounds|cost|iterations|bits|strength|(?:key|salt|token) (?:size|length|bytes)|lock ?out (?:duration|time|period|minutes|seconds)|window\w*|period|interval)\b/;
const GUARDED =
  /\b(?:log ?in|sign ?in|auth\w*|passwords?|sessions?|cookies?|tokens?|jwt|t?otp|mfa|2fa|rsa|bcrypt|salt|secrets?)\b/;
const SIZE_LIMIT = /\blimit\W{1,5}\d+[kmg]b\b/i;
const AMOUNT = /(?<![A-Za-z\d])\d[\d_]*(?:,\d{3})*(?:\.\d+)?/g;
const PERIOD = /\b(?:milli)?(?:second|minute|hour|day|week|month|year)s?\b|(?<=\/|\d)(?:[smhd]|[kmg]b)\b/gi;

const shapeOf = ({ code }: Line) =>
  code
    .replace(PERIOD, '')
    .replace(AMOUNT, '#')
    .replace(/#(?: ?\* ?#)+/g, '#');

/** The amounts on a line, with products multiplied out. A period scales the amount before it, or divides a rate. */
function amountsOf({ code }: Line, isRate: boolean): number[] {
  const products = code.match(new RegExp(`${AMOUNT.source}(?: ?\\* ?${AMOUNT.source})*`, 'g')) ?? [];
  const unit = unitNamed(code.match(PERIOD)?.[0].toLowerCase())?.factor ?? 1;
  return products.map((product, index) => {
    const amount = product.split('*').reduce((total, part) => total * Number(part.replace(/[_,]/g, '')), 1);
    return index > 0 ? amount : amount * (isRate ? 1 / unit : unit);
  });
}

/** What an amount guards, by the names on its line, just above it, or of its function or file. */
function guardedName(above: Line[], { heading }: Hunk, path: string): string | undefined {
  const around = [...above.flatMap(({ tokens }) => tokens), ...heading.split(/\W+/), ...path.split(/[/.]/)];
  return (
    around.find((token) => senseOf(token).protects === 'limit-loosened') ??
    around.find((token) => token.length < 60 && !token.includes(' ') && GUARDED.test(wordsOf(token)))
  );
}

function loosenedIn(hunk: Hunk, path: string): FileFinding[] {
  const hasAmount = ({ code }: Line) => /\d/.test(code) && !/\d\.\d+\.\d|max_?length/i.test(code);
  const earlier = new Map(hunk.removed.filter(hasAmount).map((line) => [shapeOf(line), line]));
  if (!earlier.size) return [];
  return hunk.after.flatMap((line, index): FileFinding[] => {
    const old = line.changed && hasAmount(line) && earlier.get(shapeOf(line));
    if (!old || old.code === line.code) return [];
    const above = hunk.after.slice(Math.max(0, index - 4), index + 1).reverse();
    const name = guardedName(above, hunk, path) ?? (SIZE_LIMIT.test(line.code) ? 'limit' : undefined);
    if (!name) return [];

    const words = wordsOf(line.code);
    const isRate = /\bper\b|\d ?\/ ?\d*[a-z]|\d, ["'][a-z]/i.test(line.code);
    const isMinimum = !isRate && MINIMUM.test(words.replace(/\bminutes?\b/g, ''));
    // An amount that is handed to a protection needs no label to say what it is.
    const isProtection = [name, ...line.tokens].some((token) => senseOf(token).protects);
    const isCeiling = isRate || CEILING.test(`${words} ${above[1]?.comment}`) || (!isMinimum && isProtection);
    const before = amountsOf(old, isRate);
    const loosens = amountsOf(line, isRate).some((amount, at) => {
      const was = before[at] ?? amount;
      // A limit of 0 usually means none.
      if (amount === 0 || was === 0) return was > 0 && (isMinimum || isCeiling);
      return amount > was ? isCeiling : amount < was && isMinimum;
    });
    return loosens ? [{ rule: 'limit-loosened', line: line.number, name }] : [];
  });
}

/** Lines that stay as they are but for an amount, which now lets more through. */
export function loosenedLimits({ hunks, path }: ParsedFile): FileFinding[] {
  return hunks.flatMap((hunk) => loosenedIn(hunk, path));
}
