import { z } from 'zod';
import { describeAccess, isReadOnly, routeOf, successStatus, type Contract } from '@/lib/contracts/contract';
import { download } from '@/lib/contracts/fields';
import { OPERATIONS } from '@/lib/operations/areas';
import { version } from '@/package.json';
import { inputSchemaOf, jsonSchemaOf } from './routes';
import { SESSION_ROUTES } from './session-routes';

const problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.number(),
  detail: z.string(),
  errors: z.record(z.string(), z.string()).optional(),
});

const asJson = (schema: object) => ({ 'application/json': { schema } });
const refusal = { $ref: '#/components/responses/Problem' };
const idempotencyKey = { $ref: '#/components/parameters/IdempotencyKey' };

function describe(contract: Contract) {
  const { method, path } = routeOf(contract);
  const { properties = {}, required = [], ...rest } = inputSchemaOf(contract);
  const inPath = (name: string) => path.includes(`{${name}}`);
  const hasBody = method === 'POST' || method === 'PUT';
  const fields = Object.entries(properties);

  const parameters = fields
    .filter(([name]) => inPath(name) || !hasBody)
    .map(([name, schema]) => ({
      name,
      in: inPath(name) ? 'path' : 'query',
      required: required.includes(name),
      schema,
    }));
  const body = {
    ...rest,
    properties: Object.fromEntries(fields.filter(([name]) => !inPath(name))),
    required: required.filter((name) => !inPath(name)),
  };
  const answer =
    contract.output === download
      ? { description: 'A file.', content: { '*/*': { schema: { type: 'string' } } } }
      : { description: 'The result.', content: asJson(jsonSchemaOf(contract.output, 'output')) };

  return {
    operationId: contract.name,
    tags: [contract.name.split('.')[0]],
    summary: contract.description,
    description: `Who may call it: ${describeAccess(contract)}.`,
    ...(contract.access === 'public' && { security: [] }),
    parameters:
      isReadOnly(contract) || !OPERATIONS.has(contract.name) ? parameters : [...parameters, idempotencyKey],
    ...(hasBody && { requestBody: { content: asJson(body) } }),
    responses: { [successStatus(contract)]: answer, default: refusal },
  };
}

const OWN_ROUTE = {
  operationId: 'openapi',
  summary: 'This document.',
  security: [],
  responses: { 200: { description: 'Done.' }, default: refusal },
};

export function openApiDocument(baseUrl: string) {
  const paths: Record<string, object> = { '/api/v1/openapi.json': { get: OWN_ROUTE } };
  for (const { contract } of [...SESSION_ROUTES, ...OPERATIONS.values()]) {
    const { method, path } = routeOf(contract);
    paths[`/api/v1${path}`] = { ...paths[`/api/v1${path}`], [method.toLowerCase()]: describe(contract) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Plumbline', version, license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url: baseUrl }],
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      parameters: {
        IdempotencyKey: {
          name: 'Idempotency-Key',
          in: 'header',
          description: 'A request sent again with the same key counts once, and gets the first answer.',
          schema: { type: 'string', maxLength: 255 },
        },
      },
      responses: {
        Problem: {
          description: 'A refusal, as an RFC 9457 problem document.',
          content: { 'application/problem+json': { schema: jsonSchemaOf(problem, 'output') } },
        },
      },
    },
  };
}
