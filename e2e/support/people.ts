import { randomUUID } from 'node:crypto';
import { httpCaller } from '@/lib/client/http';
import type { Role, TokenKind } from '@/lib/core/people';

export const PASSWORD = 'correct horse battery';

export async function post(url: string, path: string, body: object, cookie = '') {
  const response = await fetch(`${url}/api/v1${path}`, {
    method: 'POST',
    headers: { origin: url, cookie },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`POST ${path}: ${await response.text()}`);
  return response;
}

export async function signIn(url: string, email: string, password = PASSWORD) {
  const response = await post(url, '/session', { email, password });
  return response.headers.getSetCookie()[0]!.split(';')[0]!;
}

/** A signed-in member, with a token of each kind. */
export async function personIn(
  url: string,
  team: string,
  account: { name: string; email: string; cookie: string },
) {
  const tokenOf = async (kind: TokenKind) =>
    (await post(url, `/tokens?team=${team}`, { name: `${kind} token`, kind }, account.cookie)).json();
  const [personal, agent] = [await tokenOf('personal'), await tokenOf('agent')];
  return {
    ...account,
    id: personal.memberId as string,
    token: personal.token as string,
    agentToken: agent.token as string,
    call: httpCaller({ url, token: personal.token }),
    agent: httpCaller({ url, token: agent.token }),
    /** For the CLI, as this person. */
    env: { PLUMBLINE_URL: url, PLUMBLINE_TOKEN: personal.token as string },
    /** For the CLI, as their agent. */
    agentEnv: { PLUMBLINE_URL: url, PLUMBLINE_TOKEN: agent.token as string },
  };
}

export type Person = Awaited<ReturnType<typeof personIn>>;

export async function invite(url: string, team: string, owner: Person, role: Role, name: string) {
  const invitation = await (await post(url, `/invitations?team=${team}`, { role }, owner.cookie)).json();
  const email = `${role}.${randomUUID().slice(0, 8)}@example.test`;
  const account = { name, email, password: PASSWORD };
  await post(url, '/invitations/accept', { token: invitation.url.split('/').at(-1), account });
  return personIn(url, team, { name, email, cookie: await signIn(url, email) });
}
