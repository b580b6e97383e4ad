import { expect, it } from 'vitest';
import { after } from './time';
import { breakerStatus, CALLS, CLOSED_BREAKER, recordCall } from './breaker';

const OUTCOMES = { s: 'success', f: 'failure', t: 'timeout' };

/** Plays a script of successes, failures and time-outs. `w` waits for as long as the breaker stays open. */
function play(call, script) {
  let [breaker, now] = [CLOSED_BREAKER, '2026-01-01T00:00:00.000Z'];
  for (const step of script) {
    if (step === 'w') now = after(now, CALLS[call].waitMs);
    else breaker = recordCall(breaker, OUTCOMES[step], CALLS[call], now);
  }
  return [breakerStatus(breaker, now), breaker.trips];
}

it.each([
  ['reviewer', 'ff', 'closed', 0],
  ['reviewer', 'fff', 'open', 1],
  ['reviewer', 'ffsff', 'closed', 0],
  ['reviewer', 'fffs', 'open', 1],
  ['reviewer', 'fffw', 'half_open', 1],
  ['reviewer', 'fffws', 'half_open', 1],
  ['reviewer', 'fffwss', 'closed', 1],
  ['reviewer', 'fffwsf', 'open', 2],
  ['reviewer', 'ttttt', 'closed', 0],
  ['reviewer', 'tttttt', 'open', 1],
  ['memory', 'ftst', 'closed', 0],
  ['memory', 'ftt', 'open', 1],
  ['form', 'fffffws', 'closed', 1],
])('%s after %s is %s', (call, script, status, trips) => {
  expect(play(call, script)).toEqual([status, trips]);
});
