import { createPrivateKey } from 'node:crypto';
import type { ForgeKind } from '@/lib/core/forge/types';
import { Problem } from '@/lib/core/problem';
import type { Instant } from '@/lib/core/time';
import { ForgeError, type Credentials, type Forge } from '@/lib/forge';

type Given = Partial<Record<'token' | 'appId' | 'installationId' | 'privateKey', string>>;

/** Null if none were given. */
export function credentialsIn(
  kind: ForgeKind,
  { token, appId, installationId, privateKey }: Given,
): Credentials | null {
  if (!appId && !installationId && !privateKey) return token ? { token } : null;
  if (kind !== 'github') throw new Problem('invalid', 'Only GitHub has apps. Give a token.');
  if (token || !appId || !installationId || !privateKey) {
    throw new Problem('invalid', "Give either a token, or an app's id, installation id and private key.");
  }
  try {
    createPrivateKey(privateKey);
  } catch {
    const advice = 'Paste the whole .pem file, with its BEGIN and END lines.';
    throw new Problem('invalid', `That is not a private key. ${advice}`, { privateKey: advice });
  }
  return { appId, installationId, privateKey };
}

/** Reads what Plumbline will need to, and gives the repository's name as the forge spells it. Nothing is written. */
export async function checkRepository(forge: Forge, given: string, now: Instant): Promise<string> {
  const repository = forge.repository(given);
  const { name, canWrite } = await repository.describe();
  if (!canWrite)
    throw new ForgeError(
      `The account has no write access to ${name}, which statuses and labels need.`,
      'forbidden',
    );
  await repository.poll({ since: now });
  return name;
}

/** A few at a time, so that hundreds neither take minutes nor flood the forge. */
export async function forEachRepository<T>(
  names: string[],
  check: (name: string) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  for (let at = 0; at < names.length; at += 5)
    results.push(...(await Promise.all(names.slice(at, at + 5).map(check))));
  return results;
}
