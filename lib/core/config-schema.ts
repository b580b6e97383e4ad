import { z } from 'zod';
import { Problem } from './problem';
import { ruleSetSchema } from './tiers/rule-set-schema';
import { isMapping } from './verification/packet';
import { BATCH_CEILINGS, DEFAULT_VERIFY_SETTINGS as DEFAULTS } from './verification/settings';
import { splitLines } from './verification/lines';
import { readYaml } from './verification/yaml';
import type { Config } from './config';

const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const SHELL_OPERATOR = /^(?:&&|\|\|?|;|\d?>>?|<|2>&1)$/;

function toWords(command: string | string[]): string[] {
  if (Array.isArray(command)) return command;
  return (command.match(WORD) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

const command = z
  .union([z.string(), z.array(z.coerce.string())], { error: 'expected a command line or a list of words' })
  .refine((line) => Array.isArray(line) || !line.match(WORD)?.some((word) => SHELL_OPERATOR.test(word)), {
    error: 'commands run without a shell, so put &&, | and > in a script and name that',
  })
  .transform(toWords)
  .refine((words) => Boolean(words[0]), { error: 'the command is empty' })
  .nullable()
  .default(null);

const count = z.int().positive();
const seconds = z.number().positive().max(86_400);

const batch = z.strictObject({
  targetChanges: count.max(BATCH_CEILINGS.maxChanges).default(DEFAULTS.batch.targetChanges),
  maxChanges: count.max(BATCH_CEILINGS.maxChanges).default(DEFAULTS.batch.maxChanges),
  maxFiles: count.default(DEFAULTS.batch.maxFiles),
  maxTokens: count.default(DEFAULTS.batch.maxTokens),
  changeSeconds: seconds.default(DEFAULTS.batch.changeSeconds),
  batchSeconds: seconds.default(DEFAULTS.batch.batchSeconds),
  concurrency: count.max(BATCH_CEILINGS.concurrency).default(DEFAULTS.batch.concurrency),
});

const verify = z.strictObject({
  base: z.string().min(1).nullable().default(null),
  test: command,
  reviewer: command,
  testSeconds: seconds.default(DEFAULTS.testSeconds),
  reviewerSeconds: seconds.default(DEFAULTS.reviewerSeconds),
  reviewerRetries: z.int().min(0).max(10).default(DEFAULTS.reviewerRetries),
  criticalSourceFiles: count.default(DEFAULTS.criticalSourceFiles),
  requirePacket: z.boolean().default(DEFAULTS.requirePacket),
  batch: batch.prefault({}),
});

const ci = z.strictObject({
  hold: z
    .preprocess((value) => String(value || 'none').toLowerCase(), z.enum(['strict', 'none']))
    .default('none'),
});

/** Unknown sections are left alone, for newer releases. Inside a known one, a misspelt key is an error. */
const config = z.object({
  rules: z.preprocess((section) => section ?? undefined, ruleSetSchema.optional()),
  verify: z.preprocess((section) => section ?? {}, verify),
  ci: z.preprocess((section) => section ?? undefined, ci.optional()),
});

const SECTIONS = Object.keys(config.shape);

/** The section that a key names in any letter case. */
export const sectionNamed = (key: string) => SECTIONS.find((name) => name === key.toLowerCase());

function readDocument(text: string, name: string) {
  const yaml = readYaml(splitLines(text).join('\n'));
  if (!yaml.ok) throw new Problem('invalid', `${name}, line ${yaml.line}: ${yaml.reason}.`);
  return { ...yaml, keys: isMapping(yaml.value) ? Object.keys(yaml.value) : [] };
}

/** The top-level keys that this release does not read. */
export function unknownSections(text: string, name: string): string[] {
  return readDocument(text, name).keys.filter((key) => !sectionNamed(key));
}

export function parseConfig(text: string, name: string): Config {
  const yaml = readDocument(text, name);
  const written = (section: PropertyKey) => yaml.keys.filter((key) => sectionNamed(key) === section);
  const [, twice] = SECTIONS.map(written).find((keys) => keys.length > 1) ?? [];
  if (twice)
    throw new Problem(
      'invalid',
      `${name}, line ${yaml.lineOf([twice])}: The section "${twice}" appears twice.`,
    );

  const sections =
    isMapping(yaml.value) && Object.entries(yaml.value).map(([key, value]) => [sectionNamed(key), value]);
  const result = config.safeParse(sections ? Object.fromEntries(sections) : (yaml.value ?? {}));
  if (result.success) return result.data;
  const mistakes = result.error.issues.map(({ path, message }) =>
    [`line ${yaml.lineOf([...written(path[0] ?? ''), ...path.slice(1)])}`, path.join('.'), message]
      .filter(Boolean)
      .join(': '),
  );
  throw new Problem('invalid', `${name}, ${mistakes.join('; ')}.`);
}
