import { TZDate } from '@date-fns/tz';
import { excerpt } from '../text';
import type { Instant } from '../time';
import { LONGEST_TITLE } from './batches';
import type { ImportItem } from './types';

/** What is remembered of an imported item. */
interface Trace {
  source: string;
  url: string | null;
  titleHash: string;
  bodyHash: string | null;
}

export function titleOf(text: string): string {
  const [firstLine = ''] = text.split('\n', 1);
  return firstLine.length > LONGEST_TITLE
    ? excerpt(firstLine.slice(0, 10 * LONGEST_TITLE), LONGEST_TITLE)
    : firstLine.trim();
}

/** The request that an item becomes. */
export function requestText({ title, body }: Pick<ImportItem, 'title' | 'body'>): string {
  return titleOf(body) === title ? body : `${title}\n\n${body}`.trim();
}

/** Two items with one id can still be strangers: every repository has an issue 1, and every sheet a row 1. */
export function isSameItem(a: Trace, b: Trace, externalId?: string | null): boolean {
  const sameTitle = a.titleHash === b.titleHash;
  const sameBody = a.bodyHash !== null && a.bodyHash === b.bodyHash;
  if (a.url && b.url) return a.url === b.url || (sameTitle && sameBody);
  const namesItsProject = /^(?!US-|REQ-|ID-)[A-Z][A-Z\d]+-\d+$/.test(externalId ?? '');
  return a.source === b.source || namesItsProject || sameTitle || sameBody;
}

/** A time without an offset is read in the team's zone. */
export function instantOf(time: string, timeZone: string): Instant {
  if (/(?:Z|[+-]\d\d:\d\d)$/.test(time)) return new Date(time).toISOString();
  const [year = 0, month = 1, day = 1, hour = 0, minute = 0, second = 0] = time.split(/\D/).map(Number);
  return new Date(new TZDate(year, month - 1, day, hour, minute, second, timeZone).getTime()).toISOString();
}
