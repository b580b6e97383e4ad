import { hash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { checkedReply, checkRequest } from './description';
import { hostedRepository } from './repository';
import { Answer, routesOf } from './routes';

const API = '/api/v3';

function match(routes, method: string, path: string) {
  for (const route of Object.keys(routes)) {
    const found = new RegExp(`^${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(`${method} ${path}`);
    if (found)
      return {
        route,
        ...Object.fromEntries(
          Object.entries(found.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]),
        ),
      };
  }
  throw new Error(`The stand-in has no ${method} ${path}.`);
}

/**
 * GitHub Enterprise Server on loopback, with the repository acme/shop. Every request and reply is checked against
 * GitHub's OpenAPI description, and `close` throws what did not fit.
 */
export async function startGitHub({ now = () => new Date().toISOString(), files = {} } = {}) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const repository = hostedRepository(mkdtempSync(join(tmpdir(), 'plumbline-github-')));
  repository.commit('Start the shop', { 'README.md': '# Shop\n', ...files });

  let lastId = 100;
  const state = {
    url,
    repository,
    names: ['acme/shop'],
    users: {
      plumbline: { id: 1, permission: 'write' },
      'plumbline-app[bot]': { id: 2, type: 'Bot' },
      ada: { id: 3, permission: 'write' },
      rita: { id: 4, permission: 'write' },
      sam: { id: 5, permission: 'write' },
      visitor: { id: 6, name: 'Vera Visitor', email: 'vera@example.test' },
      'approver[bot]': { id: 7, type: 'Bot', permission: 'write' },
    },
    tokens: { 'test-token': 'plumbline', 'installation-token': 'plumbline-app[bot]' },
    items: new Map(),
    comments: [],
    statuses: [],
    newId: () => ++lastId,
    touch: (item) => Object.assign(item, { updatedAt: Date.parse(now()) }),
    addItem(fields) {
      const item = state.touch({
        number: state.items.size + 1,
        state: 'open',
        labels: [],
        reviews: [],
        ...fields,
      });
      state.items.set(item.number, item);
      return item;
    },
  };
  const routes = routesOf(state);
  const faults = [];
  const requests = [];
  /** `before` may answer in GitHub's place. `after` runs once a request has had its effect, and may drop the reply. */
  const hooks = { before: null, after: null };

  async function answer(request) {
    const address = new URL(request.url, url);
    const body = await text(request).then((sent) => (sent ? JSON.parse(sent) : undefined));
    const found = match(routes, request.method, address.pathname.slice(API.length));
    const { route } = found;
    checkRequest(route, address.searchParams, body);
    const [scheme, token] = request.headers.authorization.split(' ');
    const login = state.tokens[token];
    const isApp = scheme === 'bearer' && /^\w+ \/app\b/.test(route);
    if (!login && !isApp) return { route, status: 401, body: { message: 'Bad credentials' } };
    const instead = hooks.before?.(route, request);
    if (instead) return { route, ...instead };

    const query = Object.fromEntries(address.searchParams);
    const result = routes[route]({ ...found, query, body, login, accept: request.headers.accept });
    if (typeof result === 'string')
      return { route, status: 200, body: result, headers: { 'content-type': 'text/plain; charset=utf-8' } };
    if (result instanceof Answer)
      return { route, status: result.status, body: checkedReply(route, result.status, result.body) };

    const [page, size] = [Number(query.page ?? 1), Number(query.per_page ?? 30)];
    const reply = checkedReply(
      route,
      200,
      Array.isArray(result) ? result.slice((page - 1) * size, page * size) : result,
    );
    const etag = `"${hash('sha1', request.url + JSON.stringify(reply))}"`;
    if (request.headers['if-none-match'] === etag) return { route, status: 304 };
    address.searchParams.set('page', String(page + 1));
    return {
      route,
      status: 200,
      body: reply,
      headers: { etag, ...(result.length > page * size && { link: `<${address}>; rel="next"` }) },
    };
  }

  server.on('request', async (request, response) => {
    const { route, status, body, headers } = await answer(request).catch(
      (error) => (faults.push(error), { status: 500 }),
    );
    requests.push({ route, status });
    if (hooks.after?.(route) === 'drop') return response.destroy();
    response.writeHead(status, {
      'content-type': 'application/json',
      date: new Date(now()).toUTCString(),
      ...headers,
    });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });

  function follow(item) {
    const head = repository.git('rev-parse', item.branch);
    return state.touch(
      Object.assign(item, { head, mergeBase: repository.git('merge-base', item.base, head) }),
    );
  }

  return {
    ...state,
    routes: Object.keys(routes),
    requests,
    hooks,
    follow,

    openPullRequest(title: string, files, fields = {}) {
      const { branch = `change-${state.items.size + 1}`, base = 'main' } = fields;
      repository.git('checkout', '-qb', branch, base);
      repository.commit(title, files);
      return follow(state.addItem({ title, author: 'ada', branch, base, ...fields }));
    },

    push(item, message: string, files) {
      repository.git('checkout', '-q', item.branch);
      repository.commit(message, files);
      return follow(item);
    },

    review(item, author: string, verdict = 'APPROVED', body = '') {
      item.reviews.push({ id: state.newId(), author, state: verdict, commit_id: item.head, body });
      return state.touch(item).reviews.at(-1);
    },

    merge(item, style: 'merge' | 'squash' | 'rebase') {
      const { git } = repository;
      git('checkout', '-q', item.base);
      if (style === 'merge')
        git(
          'merge',
          '-q',
          '--no-ff',
          '-m',
          `Merge pull request #${item.number} from acme/${item.branch}`,
          item.head,
        );
      if (style === 'rebase') git('cherry-pick', '-x', `${item.mergeBase}..${item.head}`);
      if (style === 'squash') {
        git('merge', '-q', '--squash', item.head);
        git('commit', '-qm', `${item.title} (#${item.number})`);
      }
      return state.touch(
        Object.assign(item, { state: 'closed', mergedAt: now(), mergeCommit: git('rev-parse', 'HEAD') }),
      ).mergeCommit;
    },

    statusOf: ({ head }, name = 'plumbline') =>
      state.statuses.findLast(({ sha, context }) => sha === head && context === name),
    commentsOn: ({ number }) =>
      state.comments.filter((comment) => comment.number === number).map(({ body }) => body),
    writes: () =>
      requests.filter(({ route }) => !route.startsWith('GET') && !route.includes('access_tokens')),

    close() {
      server.close().closeAllConnections();
      rmSync(repository.root, { recursive: true, force: true });
      if (faults.length > 0) throw faults[0];
    },
  };
}
