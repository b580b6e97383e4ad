import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';

// GitHub's published OpenAPI description, as a judge of requests and replies.

export function readDescription(name: string) {
  const file = createRequire(import.meta.url).resolve(`@octokit/openapi/generated/${name}.json`);
  // OpenAPI allows `nullable` beside a union and an enum without null, and JSON Schema neither.
  return JSON.parse(readFileSync(file, 'utf8'), (_key, value) => {
    if (value?.nullable !== true) return value;
    const { nullable: _nullable, ...schema } = value;
    return { anyOf: [schema, { type: 'null' }] };
  });
}

const { paths, components } = readDescription('api.github.com');
const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  validateSchema: false,
  code: { optimize: false },
});
ajv.addSchema({ components: { schemas: components.schemas } }, 'github');

const resolve = (node) =>
  node?.$ref
    ? resolve(
        node.$ref
          .split('/')
          .slice(2)
          .reduce((at, key) => at[key], components),
      )
    : node;
const validators = new Map();

function faultsIn(schema, value): string | null {
  if (!validators.has(schema)) {
    validators.set(
      schema,
      ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/components', '"github#/components'))),
    );
  }
  const validate = validators.get(schema);
  return validate(value) ? null : ajv.errorsText(validate.errors);
}

function operationOf(route: string) {
  const [method, path] = route.split(' ');
  const operation = paths[path]?.[method.toLowerCase()];
  if (!operation) throw new Error(`GitHub has no ${route}.`);
  return operation;
}

export function checkRequest(route: string, query: URLSearchParams, body): void {
  const { parameters = [], requestBody } = operationOf(route);
  const described = parameters.map(resolve).filter((parameter) => parameter.in === 'query');
  for (const [name, text] of query) {
    const schema = described.find((parameter) => parameter.name === name)?.schema;
    const fault = schema
      ? faultsIn(schema, schema.type === 'integer' ? Number(text) : text)
      : 'is not described';
    if (fault) throw new Error(`${route}: the parameter ${name} ${fault}.`);
  }

  const schema = requestBody?.content['application/json'].schema;
  if (body === undefined ? requestBody?.required : !schema)
    throw new Error(`${route}: a body is missing or not wanted.`);
  if (body === undefined) return;
  const unknown = schema.properties && Object.keys(body).find((name) => !(name in schema.properties));
  const fault = unknown ? `has no field ${unknown}` : faultsIn(schema, body);
  if (fault) throw new Error(`${route}: the body ${fault}.`);
}

/** Adds a dull value for each required field that is left out. A field that GitHub does not have is an error. */
function filled(node, value) {
  const schema = resolve(node);
  const choices = schema.anyOf ?? schema.oneOf;
  if (value === null || (value === undefined && choices?.at(-1).type === 'null')) return null;
  if (choices) {
    const fits = (choice) => (resolve(choice).type === 'array') === Array.isArray(value);
    return filled(choices.find(fits) ?? choices[0], value);
  }
  if (schema.allOf) return filled(schema.allOf[0], value);
  if (schema.type === 'array') return (value ?? []).map((item) => filled(schema.items, item));
  if (!schema.properties || (value !== undefined && typeof value !== 'object')) {
    return (
      value ?? schema.enum?.[0] ?? { string: '', integer: 0, number: 0, boolean: false }[schema.type] ?? {}
    );
  }
  const names = new Set([...(schema.required ?? []), ...Object.keys(value ?? {})]);
  return Object.fromEntries(
    [...names].map((name) => {
      if (!schema.properties[name] && value?.[name] !== undefined)
        throw new Error(`GitHub's ${schema.title} has no field ${name}.`);
      return [name, filled(schema.properties[name] ?? {}, value?.[name])];
    }),
  );
}

/** The whole reply of which `fields` are the part that matters. */
export function checkedReply(route: string, status: number, fields) {
  const response = resolve(operationOf(route).responses[status]);
  if (!response) throw new Error(`${route} never answers ${status}.`);
  const schema = response.content?.['application/json']?.schema;
  if (!schema) return undefined;
  const reply = filled(schema, fields);
  const fault = faultsIn(schema, reply);
  if (fault) throw new Error(`${route}: the reply ${fault}.`);
  return reply;
}
