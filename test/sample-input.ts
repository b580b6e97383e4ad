import type { Contract } from '@/lib/contracts/contract';
import { inputSchemaOf } from '@/lib/http/routes';

/** A GitHub App's two ids are GitHub's numbers, and name no record here. */
const isIdField = (name: string) => /^id$|Ids?$/.test(name) && !['appId', 'installationId'].includes(name);

function sample(schema, name: string, id: string) {
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf ?? schema.oneOf) return sample((schema.anyOf ?? schema.oneOf)[0], name, id);
  switch ([schema.type].flat()[0]) {
    case 'object': {
      const wanted = ([field]) => schema.required?.includes(field) || isIdField(field);
      const fields = Object.entries(schema.properties ?? {}).filter(wanted);
      return Object.fromEntries(fields.map(([field, inner]) => [field, sample(inner, field, id)]));
    }
    case 'array':
      return Array.from({ length: Math.max(1, schema.minItems ?? 0) }, () => sample(schema.items, name, id));
    case 'integer':
    case 'number':
      return Math.max(1, schema.minimum ?? 1);
    case 'boolean':
      return true;
    default:
      if (isIdField(name)) return id;
      if (/tier$/i.test(name)) return 'STRICT';
      return schema.format === 'date-time' ? '2030-01-01T00:00:00Z' : 'abcdef12';
  }
}

/** The least input that a contract accepts, with this id in every field that takes one. */
export function sampleInput(contract: Contract, id: string) {
  return sample(inputSchemaOf(contract), '', id);
}
