import { z } from 'zod';
import { Problem } from '../problem';
import { ruleSetSchema } from '../tiers/rule-set-schema';
import { readYaml } from '../verification/yaml';

export const CONFIG_FILE = 'plumbline.yaml';

export function parseConfig(text: string, name: string) {
  const yaml = readYaml(text);
  if (!yaml.ok) throw new Problem('invalid', `${name}, line ${yaml.line}: ${yaml.reason}.`);
  const result = z.object({ rules: ruleSetSchema.nullish() }).safeParse(yaml.value ?? {});
  if (!result.success) throw new Problem('invalid', `${name}: ${result.error.issues[0]?.message}.`);
  return result.data;
}
