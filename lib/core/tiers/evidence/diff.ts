import type { Reading } from '../reading/read';
import { PATH_SIGNALS as SIGNALS } from '../signals/shape';
import type { Span } from '../../language/phrases';
import { sumOf } from '../../numbers';
import { stem } from '../../language/stem';
import { saw, type Evidence } from './evidence';
import { BEHAVING } from './files';

const AREA = /^[\w./-]{1,60}: /;
/** A word, with the characters around it, that is part of a name in code. */
const JOINED = /[_`]|[a-z][A-Z]|\w\.\w|^\./;
const PLACE_AMOUNT = 0.4;
/** The sum of priors up to which risky words count in full. */
const FULL_RISK = 3;
const SMALL_VIEW_LINES = 20;

const SHAPING_VERBS = new Set(
  'add implement check enforce require prevent restrict disable enable allow introduce support validate verify make'
    .split(' ')
    .map(stem),
);

const mayFade = ({ signal }: Evidence) => signal.risk && signal.id !== 'vulnerability';

/** The "auth" of "auth: rename a field" or of "sort auth_map" says where, which the paths have said already. */
function discountPlaces({ text, words, prefix }: Reading, said: Evidence[]): Evidence[] {
  const areaEnd = prefix.type ? 0 : (AREA.exec(text)?.[0].length ?? 0);
  const isPlace = ({ from }: Span) => {
    const { start = 0, end = 0 } = words[from] ?? {};
    return start < areaEnd || JOINED.test(text.slice(Math.max(0, start - 1), end + 2));
  };
  return said.map((item) =>
    mayFade(item) && item.spans?.length && item.spans.every(isPlace)
      ? { ...item, amount: PLACE_AMOUNT }
      : item,
  );
}

/** A subject that is full of risky words mostly names one thing several times. */
function discountRepeats(said: Evidence[]): Evidence[] {
  const total = sumOf(said.filter(mayFade), ({ signal, amount = 1 }) => signal.prior * amount);
  if (total <= FULL_RISK) return said;
  const share = Math.sqrt(FULL_RISK / total);
  return said.map((item) => (mayFade(item) ? { ...item, amount: (item.amount ?? 1) * share } : item));
}

function shapesBehaviour({ text, words, prefix }: Reading): boolean {
  const start = prefix.end + (AREA.exec(text.slice(prefix.end))?.[0].length ?? 0);
  return SHAPING_VERBS.has(words.find((word) => word.start >= start)?.stem ?? '');
}

/** What a commit's subject `said`, weighed against what its diff has `shown`. */
export function besideDiff(reading: Reading, said: Evidence[], shown: Evidence[], lines: number): Evidence[] {
  const joint: Evidence[] = [];
  const namesRisk = said.some(({ signal }) => signal.risk);
  if (namesRisk && saw(shown, ...BEHAVING) && shapesBehaviour(reading))
    joint.push({ signal: SIGNALS.shapes_risk });
  if (lines <= SMALL_VIEW_LINES && saw(shown, 'only_views', 'only_markup'))
    joint.push({ signal: SIGNALS.small_view });
  return discountRepeats(discountPlaces(reading, said)).concat(joint);
}
