import { format, isValid, parse, type Locale } from 'date-fns';
import { de, enUS, es, fr, it, nl, pl, pt, ru, tr, zhCN } from 'date-fns/locale';
import { memoize } from '../memoize';
import type { DateOrder } from './types';

/** Written with spaces, which stand for any separator. */
const YEAR_FIRST = ['yyyy M d', 'yyyyMMdd', 'yyyy年M月d日', 'yyyy년 M월 d일', 'd M月 yy', 'd M월 yy'];
const YEAR_LAST = { 'day-first': ['d M yy', 'd M yyyy'], 'month-first': ['M d yy', 'M d yyyy'] };
const NAMED_MONTH = ['d MMMM yy', 'do MMMM yyyy', 'd MMMM yyyy', 'MMMM do yyyy', 'MMMM d yy', 'yyyy MMMM d'];
const LOCALES = [enUS, de, fr, es, pt, it, nl, pl, ru, tr, zhCN];
const TIMES = ['H:mm', 'H:mm:ss', 'H:mm:ss.SSS', 'h:mm a', 'h:mm:ss a', 'h:mm:ss.SSS a'];

/** CST and IST are missing because each names several zones. */
const ZONES = new Map(
  `z +00:00, utc +00:00, gmt +00:00, wet +00:00, west +01:00, bst +01:00, cet +01:00, cest +02:00, eet +02:00,
   eest +03:00, msk +03:00, hkt +08:00, sgt +08:00, jst +09:00, kst +09:00, aest +10:00, aedt +11:00, nzst +12:00,
   nzdt +13:00, edt -04:00, est -05:00, cdt -05:00, mdt -06:00, mst -07:00, pdt -07:00, pst -08:00`
    .split(/,\s+/)
    .map((zone) => zone.split(' ') as [string, string]),
);

/** Cuts the time, and the zone after it, out of a date. */
const TIME =
  /(?:^|[T\s,])(?<clock>\d\d?:\d\d(?::\d\d)?)(?:[.,](?<fraction>\d+))?(?: ?(?<half>[ap])\.? ?m\b\.?)?(?: ?\(?(?<zone>z|utc|msk|[a-z]{2,4}t)\b\)?)?(?: ?(?<hours>[+-]\d\d?):?(?<minutes>\d\d)?(?!\d))?/i;
const LONGEST_DATE = 80;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
/** Two-digit years fall within 50 years of it, and no zone changes its clocks on this day. */
const REFERENCE = new Date(2020, 0, 15);

/** A date as ISO 8601, keeping its offset. Null if it is no date, or needs an order and none is given. */
export function readDate(written: string, order?: DateOrder): string | null {
  if (!written || written.length > LONGEST_DATE) return null;
  const text = tidy(written);
  const counted = readCount(text);
  if (counted) return counted;

  const time = TIME.exec(text)?.groups;
  const day = readDay(dayPart(text), order);
  const clock = time ? readClock(time) : '00:00:00';
  return day && clock && `${day}T${clock}`;
}

/** The order that this date can only be in, as 31/01/2026 can. */
export function provenOrder(written: string): DateOrder | null {
  if (written.length > LONGEST_DATE || !/^\W?\d\d?\D{1,2}\d\d?\D{1,2}\d\d/.test(written)) return null;
  const [dayFirst, monthFirst] = inBothOrders(dayPart(tidy(written)));
  if (Boolean(dayFirst) === Boolean(monthFirst)) return null;
  return dayFirst ? 'day-first' : 'month-first';
}

/** The name of a zone that the date gives and `readDate` has to leave out. */
export function unknownZone(written: string): string | undefined {
  const { zone, hours } = TIME.exec(tidy(written.slice(0, LONGEST_DATE)))?.groups ?? {};
  return hours || ZONES.has(zone?.toLowerCase() ?? '') ? undefined : zone;
}

/** A spreadsheet counts days from the end of 1899, and its times have no zone. */
export function fromDayNumber(days: number): string {
  return new Date(SPREADSHEET_EPOCH + Math.round(days * 86_400) * 1000).toISOString().slice(0, 19);
}

function tidy(written: string): string {
  return written
    .normalize('NFKC')
    .replace(
      /(?:(午前|上午|오전)|午後|下午|오후) ?([\d:]*)/,
      (_, morning, time) => `${time} ${morning ? 'am' : 'pm'}`,
    )
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/^(\d{8})T(\d\d)(\d\d)(\d\d)/i, '$1T$2:$3:$4')
    .replace('Mrz', 'Mär') // Jira's short names, which date-fns lacks
    .replace(/февр(?!а)/, 'фев')
    .replace(/日(?=\d)/, '日 ')
    .replace(/^\s*'|\s+/g, ' ')
    .trim();
}

function dayPart(text: string): string {
  return text
    .replace(TIME, ' ')
    .replace(/\(.*\)|\b(?:at|um|uhr|de|of)\b/gi, ' ')
    .replace(/(?<=\d{4})\D+$/, '')
    .trim();
}

/** A spreadsheet's day number, or Unix time in seconds or milliseconds. */
function readCount(text: string): string | null {
  if (/^[2-6]\d{4}(?:[.,]\d+)?$/.test(text)) return fromDayNumber(Number(text.replace(',', '.')));
  if (!/^\d{10}(?:\d{3})?$/.test(text)) return null;
  return new Date(Number(text.padEnd(13, '0'))).toISOString().replace('.000', '');
}

function readDay(text: string, order?: DateOrder): string | null {
  if (/[^\P{L}年月日년월일]|\D月/u.test(text)) return readNamedMonth(text);
  const [dayFirst, monthFirst] = inBothOrders(text);
  if (!dayFirst || !monthFirst) return dayFirst ?? monthFirst ?? parseDay(text, YEAR_FIRST);
  if (order) return order === 'day-first' ? dayFirst : monthFirst;
  // No country that writes dots puts the month first.
  return dayFirst === monthFirst || /^\d+\./.test(text) ? dayFirst : null;
}

/** A file repeats its days, and trying the formats in turn is slow. */
const inBothOrders = memoize((text) => Object.values(YEAR_LAST).map((formats) => parseDay(text, formats)));

const readNamedMonth = memoize((text) => {
  // The weekday is dropped first, since it can look like a month (mardi, martes).
  const withoutWeekday = text.replace(/^[\p{L}-]+[.,]* (?=.*\p{L}{3})/u, '');
  for (const locale of /\d\D+\d/.test(text) ? LOCALES : []) {
    const day = parseDay(withoutWeekday, NAMED_MONTH, locale) ?? parseDay(text, NAMED_MONTH, locale);
    if (day) return day;
  }
  return null;
});

function parseDay(text: string, formats: string[], locale: Locale = enUS): string | null {
  const spaced = text.replace(/[-/., ]+/g, ' ').trim();
  // Some languages' short month names count only with their dot.
  const dotted = spaced.replace(/(?<=\p{L}{3})(?= )/u, '.');
  for (const each of formats) {
    for (const candidate of new Set([spaced, dotted])) {
      const date = parse(candidate, each, REFERENCE, { locale });
      if (date.getFullYear() >= 1900) return format(date, 'yyyy-MM-dd');
    }
  }
  return null;
}

function readClock({
  clock = '',
  fraction,
  half,
  zone = '',
  hours,
  minutes = '00',
}: Partial<Record<string, string>>) {
  // 14:05 PM and 0:05 AM say it twice.
  const needsHalf = half && /^(?:0?[1-9]|1[0-2]):/.test(clock);
  const text = `${clock}${fraction ? `.${fraction.padEnd(3, '0').slice(0, 3)}` : ''}${needsHalf ? ` ${half}m` : ''}`;
  const time = TIMES.map((each) => parse(text, each, REFERENCE)).find(isValid);
  const offset = hours
    ? `${hours[0]}${hours.slice(1).padStart(2, '0')}:${minutes}`
    : ZONES.get(zone.toLowerCase());
  return time
    ? format(time, fraction ? 'HH:mm:ss.SSS' : 'HH:mm:ss') + (offset ?? '').replace(/.00:00/, 'Z')
    : null;
}
