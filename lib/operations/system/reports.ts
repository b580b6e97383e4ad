import { reportBreakers, reportUse } from '@/lib/contracts/system/reports';
import { breakerStatus, CALL_NAMES, CALLS } from '@/lib/core/breaker';
import { memberOf } from '@/lib/platform/actor';
import { readBreaker, storeBreaker } from '@/lib/platform/breakers';
import { queueForWebhooks } from '@/lib/platform/outbox/queue';
import { countUse } from '@/lib/platform/usage';
import { operation } from '../operation';

export const reportOperations = [
  operation(reportBreakers, (context, { breakers }) => {
    const place = `the machine of ${memberOf(context.actor).email}`;
    for (const call of CALL_NAMES) {
      const state = breakers[call];
      if (!state) continue;
      const before = readBreaker(context.db, { call, place });
      storeBreaker(context.app, { call, place }, state);
      if (Boolean(before.retryAt) === Boolean(state.retryAt)) continue;
      const type = state.retryAt ? 'breaker.opened' : 'breaker.closed';
      const data = { call, status: breakerStatus(state, context.now), fallback: CALLS[call].fallback };
      queueForWebhooks(context, { type, subjectId: null, title: `${CALLS[call].label} on ${place}`, data }, [
        'json',
      ]);
    }
    return {};
  }),

  operation(reportUse, (context, { use }) => {
    countUse(context, use);
    return {};
  }),
];
