import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Problem } from '@/lib/core/problem';
import type { Config } from './config';
import { dataPaths } from './data-folder';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** The key stays outside the database, so that a backup or a copy of it gives away no credential. */
function encryptionKey({ dataFolder, encryptionKey }: Config, { create }: { create: boolean }): Buffer {
  const file = dataPaths(dataFolder).encryptionKey;
  if (create && !encryptionKey && !existsSync(file))
    writeFileSync(file, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
  return createHash('sha256')
    .update(encryptionKey ?? readFileSync(file, 'utf8').trim())
    .digest();
}

/** For a credential that Plumbline must use again. Keep it in a column named `encrypted…`, which exports leave out. */
export function encrypt(config: Config, credential: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, encryptionKey(config, { create: true }), nonce);
  const body = Buffer.concat([cipher.update(credential, 'utf8'), cipher.final()]);
  return Buffer.concat([nonce, body, cipher.getAuthTag()]).toString('base64url');
}

/** `what` names the credential in the refusal, such as "The model's key". */
export function decrypt(config: Config, stored: string, what: string): string {
  const bytes = Buffer.from(stored, 'base64url');
  try {
    const key = encryptionKey(config, { create: false });
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
      decipher.final(),
    ]).toString();
  } catch {
    throw new Problem(
      'conflict',
      `${what} was stored under another encryption key, as happens when a backup is restored on another machine. Enter it again, or have the administrator bring back the earlier encryption.key file or PLUMBLINE_ENCRYPTION_KEY.`,
    );
  }
}

export const isEncryptedColumn = (name: string) => name.startsWith('encrypted');
