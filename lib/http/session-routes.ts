import type { z } from 'zod';
import type { Contract, OutputOf } from '@/lib/contracts/contract';
import { parseInput } from '@/lib/contracts/parse';
import * as contracts from '@/lib/contracts/teams/sessions';
import type { WithCookies } from '@/lib/platform/auth/options';
import type { Browser } from '@/lib/platform/auth/sessions';
import { baseUrl } from '@/lib/platform/config';
import type { Exchange } from './exchange';
import { headersOf, readJson, sendJson } from './messages';
import { clientAddress } from './origin';

function route<C extends Contract>(
  contract: C,
  run: (
    exchange: Exchange,
    browser: Browser,
    input: z.output<C['input']>,
  ) => Promise<WithCookies<OutputOf<C>>>,
) {
  async function answer(exchange: Exchange): Promise<void> {
    const { app, request, response } = exchange;
    const input = parseInput<C['input']>(contract.input, await readJson(request, app.config.limits));
    const browser = { headers: headersOf(request), address: clientAddress(request, app.config) };
    const result = await run(exchange, browser, input);
    response.setHeader('set-cookie', result.cookies);
    sendJson(response, result.answer);
  }
  return { contract: contract as Contract, answer };
}

const noCookies = <Answer>(answer: Answer) => ({ answer, cookies: [] });

export const SESSION_ROUTES = [
  route(contracts.signIn, ({ sessions }, browser, account) => sessions.signIn(browser, account)),
  route(contracts.giveSecondFactor, ({ sessions }, browser, { code }) =>
    sessions.giveSecondFactor(browser, code),
  ),
  route(contracts.signInWithProvider, ({ provider }, _browser, input) => provider.start(input)),
  route(contracts.signInWithLink, ({ sessions }, _browser, { token }) => sessions.signInWithLink(token)),
  route(contracts.signOut, ({ sessions }, browser) => sessions.signOut(browser)),
  route(contracts.requestPasswordReset, async ({ sessions }, { address }, { email }) => {
    await sessions.requestPasswordReset(email, address);
    return noCookies({});
  }),
  route(contracts.setUpSecondFactor, ({ sessions }, browser, input) =>
    sessions.setUpSecondFactor(browser, input).then(noCookies),
  ),
  route(contracts.renewRecoveryCodes, ({ sessions }, browser, input) =>
    sessions.renewRecoveryCodes(browser, input).then(noCookies),
  ),
  route(contracts.turnOffSecondFactor, ({ sessions }, browser, input) =>
    sessions.turnOffSecondFactor(browser, input),
  ),
];

export async function answerProviderCallback({
  app,
  provider,
  request,
  response,
  url,
}: Exchange): Promise<void> {
  const address = baseUrl(app.config) + url.pathname + url.search;
  const { headers } = await provider.finish(new Request(address, { headers: headersOf(request) }));
  const location = headers.get('location') ?? '/sign-in?error=failed';
  response
    .writeHead(302, { location, 'set-cookie': headers.getSetCookie(), 'cache-control': 'no-store' })
    .end();
}
