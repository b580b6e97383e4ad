import { createHash, randomBytes } from 'node:crypto';

/** The prefix tells what a secret opens, and lets a scanner or a log filter spot it. */
export const SECRET_PREFIX = {
  token: 'plb_',
  guest: 'plg_',
  invitation: 'pli_',
  setup: 'pls_',
  account: 'pla_',
} as const;

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** A secret of 192 random bits, and the hash that alone is stored. */
export function newSecret(kind: keyof typeof SECRET_PREFIX): { secret: string; hash: string } {
  const secret = SECRET_PREFIX[kind] + randomBytes(24).toString('hex');
  return { secret, hash: hashOf(secret) };
}

const OWN_SECRET = new RegExp(`(${Object.values(SECRET_PREFIX).join('|')})[0-9a-f]{48}`, 'g');

export function withoutOwnSecrets(text: string): string {
  return text.replace(OWN_SECRET, '$1[masked]');
}
