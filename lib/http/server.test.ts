import { hashPassword } from 'better-auth/crypto';
import { describe, expect, test } from 'vitest';
import { OPERATIONS } from '@/lib/operations/areas';
import { resetPassword } from '@/lib/operations/teams';
import { newInstallation } from '@/test/installation';

async function served(environment = {}) {
  const site = newInstallation(environment);
  const owner = site.member('owner');
  const url = await site.serve();
  const bearer = { authorization: `Bearer ${owner.token()}` };
  const api = (method, path, body?, headers: object = bearer) =>
    fetch(`${url}/api/v1${path}`, {
      method,
      headers: { ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
  return { site, owner, url, api, bearer };
}

test.each([
  ['POST', '/tasks', '{"text":', 400, 'not valid JSON'],
  ['POST', '/tasks', '[]', 400, 'must be a JSON object'],
  ['POST', '/tasks', {}, 422, 'The text is required'],
  ['POST', '/tasks', { text: 7 }, 422, 'must be a string'],
  ['GET', '/tasks/T-404', undefined, 404, 'no task T-404'],
  ['GET', '/tasks/%E0', undefined, 400, 'percent escape'],
  ['GET', '/events?cursor=nonsense', undefined, 400, 'cursor'],
  ['GET', '/events?limit=many', undefined, 422, 'must be a number'],
  ['DELETE', '/tasks', undefined, 404, 'It takes'],
])('%s %s with %j is a problem document', async (method, path, body, status, cause) => {
  const response = await (await served()).api(method, path, body);
  expect(response.headers.get('content-type')).toBe('application/problem+json');
  expect(await response.json()).toMatchObject({ status, detail: expect.stringContaining(cause) });
  expect(response.status).toBe(status);
});

test('a list is walked by its cursor, and a retried request counts once', async () => {
  const { api, bearer } = await served();
  for (const key of ['a', 'b', 'b', 'c'])
    await api('POST', '/tasks', { text: `Add ${key}` }, { ...bearer, 'idempotency-key': key });
  const first = await (await api('GET', '/tasks?limit=2')).json();
  const second = await (await api('GET', `/tasks?limit=2&cursor=${first.nextCursor}`)).json();
  expect([...first.items, ...second.items].map(({ text }) => text)).toEqual(['Add c', 'Add b', 'Add a']);
  expect(second.nextCursor).toBeNull();
});

test('the OpenAPI document describes every operation once, with its path parameters', async () => {
  const { paths } = await (await (await served()).api('GET', '/openapi.json', undefined, {})).json();
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.values(methods).map((operation) => ({ path, ...operation })),
  );
  expect(described.map(({ operationId }) => operationId)).toEqual(
    expect.arrayContaining([...OPERATIONS.keys()]),
  );
  for (const { path, parameters = [] } of described) {
    const declared = parameters.filter((parameter) => parameter.in === 'path').map(({ name }) => `{${name}}`);
    expect(declared.sort(), path).toEqual((path.match(/\{\w+\}/g) ?? []).sort());
  }
});

describe('cookies', () => {
  const password = 'a long password';

  async function withPassword(environment = {}) {
    const server = await served(environment);
    resetPassword(server.site.app, server.owner.email, await hashPassword(password));
    const signIn = (given = password) =>
      server.api('POST', '/session', { email: server.owner.email, password: given }, {});
    return { ...server, signIn };
  }

  test('change something only from this origin, and end at sign-out', async () => {
    const { api, url, signIn } = await withPassword();
    const [cookie] = (await signIn()).headers.getSetCookie()[0].split(';');
    const create = async (headers) =>
      (await api('POST', '/tasks?team=acme', { text: 'Add a filter' }, { cookie, ...headers })).status;

    expect(await create({ origin: url })).toBe(201);
    expect(await create({ origin: 'https://elsewhere.test' })).toBe(403);
    expect(await create({})).toBe(403);
    await api('DELETE', '/session', undefined, { cookie, origin: url });
    expect(await create({ origin: url })).toBe(401);
  });

  test('are secure under an https public URL', async () => {
    const { site, owner } = await withPassword();
    site.app.config.publicUrl = 'https://work.test';
    site.app.config.port = 0;
    await site.serve();
    const body = JSON.stringify({ email: owner.email, password });
    const response = await fetch(`http://127.0.0.1:${site.app.config.port}/api/v1/session`, {
      method: 'POST',
      body,
    });
    expect(response.headers.getSetCookie()[0]).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  });

  test('sign-in is refused after ten failures, also with the right password', async () => {
    const { signIn } = await withPassword();
    for (let attempt = 0; attempt < 10; attempt++) expect((await signIn('wrong')).status).toBe(401);
    expect((await signIn()).status).toBe(429);
  });
});

test('health is open, and metrics need their token or the administrator', async () => {
  const token = 'a-token-for-prometheus';
  const { site, url, api, bearer } = await served({ PLUMBLINE_METRICS_TOKEN: token });
  const metrics = (headers = {}) => fetch(`${url}/api/metrics`, { headers });
  await api('POST', '/tasks', { text: 'Add a filter' });

  expect(await (await fetch(`${url}/api/health`)).json()).toEqual({ status: 'ok' });
  expect((await metrics()).status).toBe(401);
  expect((await metrics({ authorization: `Bearer ${site.member('owner', 'Other').token()}` })).status).toBe(
    403,
  );
  expect((await metrics(bearer)).status).toBe(200);
  expect(await (await metrics({ authorization: `Bearer ${token}` })).text()).toContain(
    'plumbline_events_total{type="task.created"} 1',
  );
});
