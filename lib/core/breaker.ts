import { after, MINUTE, SECOND, type Instant } from './time';

export interface BreakerPolicy {
  label: string;
  /** Failures in a row that open the breaker. */
  failures: number;
  /** How long it stays open before a call may try again. */
  waitMs: number;
  callLimitMs: number;
  /** Successes in a row that close it again. */
  successes: number;
  fallback: string;
}

function policy(label: string, failures: number, waitMs: number, callLimitMs: number, fallback: string) {
  return { label, failures, waitMs, callLimitMs, successes: 2, fallback };
}

/** Every kind of outside call. */
export const CALLS = {
  reviewer: policy('Reviewer command', 3, 30 * SECOND, 90 * SECOND, 'tests, then a person'),
  reasoning: policy('Reasoning server', 3, 30 * SECOND, 15 * SECOND, "the agent's own reasoning"),
  docs: policy('Library docs server', 3, 60 * SECOND, 10 * SECOND, 'web search'),
  memory: policy('Memory server', 2, 45 * SECOND, 8 * SECOND, 'no lasting memory'),
  browser: policy('Browser server', 2, 120 * SECOND, 30 * SECOND, 'a manual test'),
  form: {
    ...policy('Question form', 5, 5 * MINUTE, 10 * MINUTE, 'text mode'),
    successes: 1,
    retryDelaysMs: [0, 5 * SECOND, 15 * SECOND],
  },
  mail: policy('Mail', 5, 5 * MINUTE, 10 * SECOND, 'stays in the outbox and the inbox'),
  webhook: policy('Webhook', 5, 5 * MINUTE, 30 * SECOND, 'stays in the outbox and the inbox'),
} satisfies Record<string, BreakerPolicy & { retryDelaysMs?: number[] }>;

export type CallName = keyof typeof CALLS;
export const CALL_NAMES = Object.keys(CALLS) as [CallName, ...CallName[]];

export const BREAKER_STATUSES = ['closed', 'open', 'half_open'] as const;
export type BreakerStatus = (typeof BREAKER_STATUSES)[number];
export type CallOutcome = 'success' | 'failure' | 'timeout';

/** Plain JSON, to be stored as it is. The first three counts are of outcomes in a row. */
export interface Breaker {
  failures: number;
  timeouts: number;
  successes: number;
  /** Null while closed. Open before this time, half open from it. */
  retryAt: Instant | null;
  trips: number;
}

export const CLOSED_BREAKER: Breaker = { failures: 0, timeouts: 0, successes: 0, retryAt: null, trips: 0 };

const TIMEOUTS_PER_FAILURE = 2;

/** A call may go ahead unless this says `open`. */
export function breakerStatus({ retryAt }: Breaker, now: Instant): BreakerStatus {
  if (retryAt === null) return 'closed';
  return now < retryAt ? 'open' : 'half_open';
}

export function recordCall(
  breaker: Breaker,
  outcome: CallOutcome,
  policy: BreakerPolicy,
  now: Instant,
): Breaker {
  const status = breakerStatus(breaker, now);
  // A call that began before the breaker opened says nothing about recovery.
  if (status === 'open') return breaker;

  const reset = { ...CLOSED_BREAKER, trips: breaker.trips };
  if (outcome === 'success') {
    const successes = breaker.successes + 1;
    const recovering = status === 'half_open' && successes < policy.successes;
    return recovering ? { ...reset, successes, retryAt: breaker.retryAt } : reset;
  }
  if (outcome === 'timeout' && breaker.timeouts + 1 < TIMEOUTS_PER_FAILURE) {
    return { ...breaker, timeouts: breaker.timeouts + 1, successes: 0 };
  }

  const failures = breaker.failures + 1;
  if (status === 'closed' && failures < policy.failures) return { ...reset, failures };
  return { ...reset, failures, retryAt: after(now, policy.waitMs), trips: breaker.trips + 1 };
}
