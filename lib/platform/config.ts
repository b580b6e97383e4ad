import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { parseInput } from '@/lib/contracts/parse';
import { readLimits } from '@/lib/core/limits';
import { Problem } from '@/lib/core/problem';

const MB = 1024 * 1024;

const count = (fallback: number) => z.coerce.number().int().min(0).default(fallback);

const hostNames = z
  .string()
  .default('')
  .transform((list) =>
    list
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
  );

const variables = z.object({
  PLUMBLINE_DATA: z.string().default(() => envPaths('plumbline', { suffix: '' }).data),
  PLUMBLINE_HOST: z.string().default('127.0.0.1'),
  PLUMBLINE_PORT: z.coerce.number().int().min(0).max(65535).default(3000),
  PLUMBLINE_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .refine((url) => URL.parse(url)?.pathname === '/', 'must have no path')
    .optional(),
  PLUMBLINE_TRUST_PROXY: z.stringbool().default(false),
  PLUMBLINE_SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// address' })
    .optional(),
  PLUMBLINE_MAIL_FROM: z.string().default('Plumbline <plumbline@localhost>'),
  PLUMBLINE_WEBHOOK_PRIVATE_HOSTS: hostNames,
  PLUMBLINE_ENCRYPTION_KEY: z.string().min(32).optional(),
  PLUMBLINE_OIDC_ISSUER: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .optional(),
  PLUMBLINE_OIDC_CLIENT_ID: z.string().optional(),
  PLUMBLINE_OIDC_CLIENT_SECRET: z.string().optional(),
  PLUMBLINE_OIDC_NAME: z.string().default('single sign-on'),
  PLUMBLINE_OIDC_VERIFIED_DOMAINS: hostNames,
  PLUMBLINE_PASSWORDS: z.stringbool().default(true),
  PLUMBLINE_METRICS_TOKEN: z.string().min(16).optional(),
  PLUMBLINE_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  PLUMBLINE_LIMIT_FREE_DISK_BYTES: count(100 * MB),
  PLUMBLINE_LOW_DISK_BYTES: count(500 * MB),
  PLUMBLINE_CAPACITY: count(1000),
});

export type Environment = Record<string, string | undefined>;

function providerOf(set: z.output<typeof variables>) {
  const {
    PLUMBLINE_OIDC_ISSUER: issuer,
    PLUMBLINE_OIDC_CLIENT_ID: clientId,
    PLUMBLINE_OIDC_CLIENT_SECRET: clientSecret,
  } = set;
  if (issuer && clientId && clientSecret) {
    return {
      issuer,
      clientId,
      clientSecret,
      name: set.PLUMBLINE_OIDC_NAME,
      verifiedDomains: set.PLUMBLINE_OIDC_VERIFIED_DOMAINS,
    };
  }
  if (!issuer && !clientId && !clientSecret && set.PLUMBLINE_PASSWORDS) return null;
  throw new Problem(
    'invalid',
    `${set.PLUMBLINE_PASSWORDS ? 'Single sign-on' : 'With passwords off, signing in'} needs PLUMBLINE_OIDC_ISSUER, PLUMBLINE_OIDC_CLIENT_ID and PLUMBLINE_OIDC_CLIENT_SECRET.`,
  );
}

/** Validates the settings. A variable that is set but empty counts as not set. */
export function readConfig(environment: Environment) {
  const set = parseInput(
    variables,
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  return {
    dataFolder: resolve(set.PLUMBLINE_DATA),
    host: set.PLUMBLINE_HOST,
    port: set.PLUMBLINE_PORT,
    publicUrl: set.PLUMBLINE_PUBLIC_URL && new URL(set.PLUMBLINE_PUBLIC_URL).origin,
    trustProxy: set.PLUMBLINE_TRUST_PROXY,
    smtpUrl: set.PLUMBLINE_SMTP_URL,
    mailFrom: set.PLUMBLINE_MAIL_FROM,
    privateWebhookHosts: set.PLUMBLINE_WEBHOOK_PRIVATE_HOSTS,
    oidc: providerOf(set),
    passwords: set.PLUMBLINE_PASSWORDS,
    encryptionKey: set.PLUMBLINE_ENCRYPTION_KEY,
    metricsToken: set.PLUMBLINE_METRICS_TOKEN,
    logLevel: set.PLUMBLINE_LOG_LEVEL,
    minimumDiskBytes: set.PLUMBLINE_LIMIT_FREE_DISK_BYTES,
    lowDiskBytes: set.PLUMBLINE_LOW_DISK_BYTES,
    capacity: set.PLUMBLINE_CAPACITY,
    limits: readLimits(environment),
  };
}

export type Config = ReturnType<typeof readConfig>;

export function localUrl({ host, port }: Config): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Links are built from settings, never from a request, whose host a caller can choose. */
export function baseUrl(config: Config): string {
  return config.publicUrl ?? localUrl(config);
}

export function teamUrl(config: Config, team: { slug: string }, path: string): string {
  return `${baseUrl(config)}/t/${team.slug}${path}`;
}
