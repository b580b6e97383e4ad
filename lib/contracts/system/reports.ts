import { z } from 'zod';
import { USES } from '@/lib/core/running/usage';
import { CALL_NAMES } from '@/lib/core/breaker';
import { contract } from '../contract';
import { instantInput, nothing } from '../fields';

const count = z.number().int().min(0);

export const reportBreakers = contract({
  name: 'system.reportBreakers',
  description: "Send the state of the circuit breakers on the caller's machine, for the System page.",
  route: 'POST /breakers',
  access: { role: 'reviewer', agent: true, reporter: true },
  input: z.object({
    breakers: z.partialRecord(
      z.enum(CALL_NAMES),
      z.object({
        failures: count,
        timeouts: count,
        successes: count,
        retryAt: instantInput.nullable(),
        trips: count,
      }),
    ),
  }),
  output: nothing,
});

export const reportUse = contract({
  name: 'system.reportUse',
  description: 'Count a question form that a client showed or failed to show, or a use of text mode.',
  route: 'POST /usage',
  access: { role: 'reviewer', agent: true },
  input: z.object({ use: z.enum(USES) }),
  output: nothing,
});
