import { and, eq } from 'drizzle-orm';
import type { Database } from '@/db/open';
import { breakers } from '@/db/schema';
import {
  breakerStatus,
  CALLS,
  CLOSED_BREAKER,
  recordCall,
  type Breaker,
  type CallName,
  type CallOutcome,
} from '@/lib/core/breaker';
import type { App } from './context';
import { announce } from './listeners';

export interface BreakerKey {
  call: CallName;
  place: string;
}

export function readBreaker(db: Database, { call, place }: BreakerKey): Breaker {
  const row = db
    .select()
    .from(breakers)
    .where(and(eq(breakers.call, call), eq(breakers.place, place)))
    .get();
  return row?.state ?? CLOSED_BREAKER;
}

export function storeBreaker(app: App, key: BreakerKey, state: Breaker): void {
  const before = readBreaker(app.db, key);
  const now = app.clock();
  app.db
    .insert(breakers)
    .values({ ...key, state, updatedAt: now })
    .onConflictDoUpdate({ target: [breakers.call, breakers.place], set: { state, updatedAt: now } })
    .run();

  const { label, fallback } = CALLS[key.call];
  if (state.trips > before.trips) {
    announce(app, { type: 'breaker.opened', subjectId: key.place, title: `${label}: the breaker opened` });
    announce(app, { type: 'breaker.fallback', subjectId: key.place, title: `${label}: ${fallback}` });
  } else if (before.retryAt && breakerStatus(state, now) === 'closed') {
    announce(app, { type: 'breaker.closed', subjectId: key.place, title: `${label}: the breaker closed` });
  }
}

export function noteOutcome(app: App, key: BreakerKey, outcome: CallOutcome): void {
  storeBreaker(app, key, recordCall(readBreaker(app.db, key), outcome, CALLS[key.call], app.clock()));
}
