import { z } from 'zod';
import { routeOf, type Contract } from '@/lib/contracts/contract';
import { oncePer } from '@/lib/core/memoize';
import { Problem } from '@/lib/core/problem';
import { excerpt, listOf } from '@/lib/core/text';
import { OPERATIONS } from '@/lib/operations/areas';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const isParameter = (segment: string) => segment.startsWith('{');

// Fixed segments sort before parameters, so /tasks/search is never taken for /tasks/{id}.
const ROUTES = [...OPERATIONS.values()]
  .map(({ contract }) => ({ contract, ...routeOf(contract) }))
  .map((route) => ({ ...route, segments: route.path.split('/') }))
  .sort((a, b) => a.segments.filter(isParameter).length - b.segments.filter(isParameter).length);

export function matchRoute(
  method: string,
  path: string,
): { contract: Contract; parameters: Record<string, string> } {
  const given = path.replace(/\/$/, '').split('/');
  const atPath = ROUTES.filter(
    ({ segments }) =>
      segments.length === given.length &&
      segments.every((part, at) => isParameter(part) || part === given[at]),
  );
  const route = atPath.find((candidate) => candidate.method === method);
  if (!route) {
    const hint = atPath.length
      ? `It takes ${listOf([...new Set(atPath.map((other) => other.method))], 'or')}.`
      : 'GET /api/v1/openapi.json lists them all.';
    throw new Problem('not_found', `There is no route ${method} ${excerpt(path)}. ${hint}`);
  }
  const parameters = route.segments.flatMap((part, at) =>
    isParameter(part) ? [[part.slice(1, -1), decodeSegment(given[at] ?? '')]] : [],
  );
  return { contract: route.contract, parameters: Object.fromEntries(parameters) };
}

function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new Problem('malformed', 'The path has a broken percent escape.');
  }
}

export function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return rest;
}

export const inputSchemaOf = oncePer((contract: Contract) => jsonSchemaOf(contract.input, 'input'));

/** A URL holds only strings, so its values are turned into the types that the contract asks for. */
export function inputFromUrl(contract: Contract, values: URLSearchParams): Record<string, unknown> {
  const fields = Object.entries(inputSchemaOf(contract).properties ?? {}).flatMap(([name, schema]) => {
    const given = values.getAll(name).filter(Boolean);
    const last = given.at(-1);
    if (last === undefined || typeof schema !== 'object') return [];
    return [[name, schema.type === 'array' ? given : typed(last, schema.type)]];
  });
  return Object.fromEntries(fields);
}

function typed(value: string, type: unknown): unknown {
  if ((type === 'number' || type === 'integer') && !Number.isNaN(Number(value))) return Number(value);
  if (type === 'boolean' && /^(?:true|false)$/.test(value)) return value === 'true';
  return value;
}
