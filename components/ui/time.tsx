'use client';

import { useSyncExternalStore } from 'react';
import { DAY, HOUR, MINUTE, type Instant } from '@/lib/core/time';

const TICK = MINUTE / 4;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const DATE_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const RELATIVE = new Intl.RelativeTimeFormat('en');
const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

function subscribe(onTick: () => void) {
  const timer = setInterval(onTick, TICK);
  return () => clearInterval(timer);
}

/** The reader's clock in milliseconds. It is null on the server and while the page hydrates. */
export function useNow(): number | null {
  return useSyncExternalStore(
    subscribe,
    () => Math.floor(Date.now() / TICK) * TICK,
    () => null,
  );
}

function relative(date: Date, now: number): string {
  const ahead = date.getTime() - now;
  if (Math.abs(ahead) >= 30 * DAY) return DATE.format(date);
  const unit = UNITS.find(([, length]) => Math.abs(ahead) >= length);
  return unit ? RELATIVE.format(Math.round(ahead / unit[1]), unit[0]) : 'just now';
}

const FORMATS = {
  relative,
  date: (date: Date) => DATE.format(date),
  dateTime: (date: Date) => DATE_TIME.format(date),
};

/** A time in the reader's zone. The server does not know that zone, so it renders the UTC date. */
export function Time({ value, format = 'relative' }: { value: Instant; format?: keyof typeof FORMATS }) {
  const now = useNow();
  const date = new Date(value);
  return (
    <time dateTime={value} title={now ? DATE_TIME.format(date) : undefined} className="whitespace-nowrap">
      {now ? FORMATS[format](date, now) : value.slice(0, 10)}
    </time>
  );
}
