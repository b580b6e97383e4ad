import type { Call } from '@/lib/contracts/contract';
import { reportBreakers } from '@/lib/contracts/system/reports';
import { readBreakers } from '@/lib/workspace/breakers';
import type { Repository } from '@/lib/workspace/repository';

/** Sends this checkout's breakers to the System page. No check fails because that did. */
export async function shareBreakers(call: Call, repository: Repository): Promise<void> {
  const breakers = readBreakers(repository);
  if (Object.keys(breakers).length > 0) await call(reportBreakers, { breakers }).catch(() => {});
}
