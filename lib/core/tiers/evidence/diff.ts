import type { Reading } from '../reading/read';
import { PATH_SIGNALS as SIGNALS } from '../signals/shape';
import { stem } from '../../language/stem';
import { saw, type Evidence } from './evidence';
import { BEHAVING } from './files';

const AREA = /^[\w./-]{1,60}: /;
const AREA_AMOUNT = 0.4;
const SMALL_VIEW_LINES = 20;

const SHAPING_VERBS = new Set(
  'add implement check enforce require prevent restrict disable enable allow introduce support validate verify make'
    .split(' ')
    .map(stem),
);

/** The "auth" of "auth: rename a field" says where, which the paths have said already. */
function discountArea({ text, words, prefix }: Reading, said: Evidence[]): Evidence[] {
  const end = prefix.type ? 0 : (AREA.exec(text)?.[0].length ?? 0);
  if (end === 0) return said;
  const isArea = ({ signal, spans = [] }: Evidence) =>
    signal.risk &&
    signal.id !== 'vulnerability' &&
    spans.length > 0 &&
    spans.every(({ from }) => (words[from]?.start ?? end) < end);
  return said.map((item) => (isArea(item) ? { ...item, amount: AREA_AMOUNT } : item));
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
  return discountArea(reading, said).concat(joint);
}
