/** What a route gives in place of its usual answer. */
export class Answer {
  constructor(
    readonly status: number,
    readonly body?: unknown,
  ) {}
}

const MISSING = new Answer(404, { message: 'Not Found' });
const REPO = '/repos/{owner}/{repo}';
/** GitHub refuses a diff of more files. */
const MOST_DIFF_FILES = 300;

/** The routes that Plumbline uses, by their names in GitHub's description. Each repository but acme/shop is idle. */
export function routesOf({
  url,
  users,
  items,
  comments,
  statuses,
  repository,
  names,
  newId,
  touch,
  addItem,
}) {
  const user = (login) => ({ id: users[login].id, login, type: users[login].type ?? 'User' });
  const labels = (item) => item.labels.map((name) => ({ id: 1, name }));
  const common = (item) => ({
    number: item.number,
    html_url: `${url}/acme/shop/${item.head ? 'pull' : 'issues'}/${item.number}`,
    title: item.title,
    body: item.body ?? null,
    state: item.state,
    user: user(item.author),
  });
  const issue = (item) => ({
    ...common(item),
    labels: item.labels.map((name) => ({ name })),
    ...(item.head && { pull_request: {} }),
  });
  const comment = ({ id, author, body }) => ({ id, user: user(author), body });
  const withItem = (answer) => (request) => {
    const item = items.get(Number(request.pull_number ?? request.issue_number));
    return item ? answer(item, request) : MISSING;
  };
  const edit = (change) => withItem((item, request) => (touch(item), change(item, request)));

  return {
    'GET /user': ({ login }) => user(login),
    'GET /app': () => ({ slug: 'plumbline-app' }),
    'POST /app/installations/{installation_id}/access_tokens': () =>
      new Answer(201, {
        token: 'installation-token',
        expires_at: new Date(Date.now() + 3_600_000).toISOString(),
      }),
    'GET /installation/repositories': () => ({
      total_count: names.length,
      repositories: names.map((full_name) => ({ full_name })),
    }),
    'GET /user/repos': () => names.map((full_name) => ({ full_name })),
    'GET /users/{username}': ({ username }) =>
      users[username]
        ? { ...user(username), name: users[username].name ?? null, email: users[username].email ?? null }
        : MISSING,

    [`GET ${REPO}`]: ({ owner, repo, login }) => {
      const full_name = names.find((name) => name === `${owner}/${repo}`.toLowerCase());
      return full_name ? { full_name, permissions: { push: users[login].permission === 'write' } } : MISSING;
    },
    [`GET ${REPO}/collaborators/{username}/permission`]: ({ username }) => ({
      permission: users[username].permission ?? 'read',
    }),
    [`GET ${REPO}/contents/{path}`]: ({ path, query }) => {
      if (!repository.tree(query.ref).some((entry) => entry.path === path)) return MISSING;
      return {
        type: 'file',
        content: Buffer.from(repository.read('show', `${query.ref}:${path}`)).toString('base64'),
      };
    },
    [`GET ${REPO}/git/trees/{tree_sha}`]: ({ tree_sha }) => ({
      truncated: false,
      tree: repository.tree(tree_sha),
    }),
    [`GET ${REPO}/commits`]: ({ repo, query }) =>
      repo === 'shop'
        ? repository.commits(query.sha ?? 'main')
        : [{ sha: 'a'.repeat(40), commit: { committer: { date: '2026-01-01T00:00:00Z' } } }],
    [`GET ${REPO}/commits/{ref}`]: ({ ref }) => {
      const files = repository.files(`${ref}^`, ref);
      return {
        sha: ref,
        files,
        stats: { total: files.reduce((sum, file) => sum + file.additions + file.deletions, 0) },
      };
    },
    [`POST ${REPO}/statuses/{sha}`]: ({ sha, body }) => (
      statuses.push({ sha, ...body }),
      new Answer(201, body)
    ),

    [`GET ${REPO}/pulls/{pull_number}`]: withItem((item, { accept }) => {
      const files = repository.files(item.mergeBase, item.head);
      if (accept.includes('diff')) {
        return files.length > MOST_DIFF_FILES
          ? new Answer(406, { message: 'The diff is too large.' })
          : repository.read('diff', item.mergeBase, item.head);
      }
      return {
        ...common(item),
        labels: labels(item),
        head: { ref: item.branch, sha: item.head, repo: { id: item.fork ? 2 : 1 } },
        base: { ref: item.base, sha: item.mergeBase, repo: { id: 1, default_branch: 'main' } },
        changed_files: files.length,
        merged_at: item.mergedAt ?? null,
        merge_commit_sha: item.mergeCommit ?? null,
      };
    }),
    [`GET ${REPO}/pulls/{pull_number}/files`]: withItem((item) =>
      repository.files(item.mergeBase, item.head),
    ),
    [`GET ${REPO}/pulls/{pull_number}/commits`]: withItem((item) =>
      repository.commits('--reverse', `${item.mergeBase}..${item.head}`),
    ),
    [`GET ${REPO}/pulls/{pull_number}/reviews`]: withItem((item) =>
      item.reviews.map(({ author, ...review }) => ({ ...review, user: user(author) })),
    ),

    [`GET ${REPO}/issues`]: ({ repo, query: { state, since } }) =>
      [...(repo === 'shop' ? items.values() : [])]
        .filter(
          (item) =>
            (state === 'all' || item.state === state) && (!since || item.updatedAt >= Date.parse(since)),
        )
        .map(issue),
    [`POST ${REPO}/issues`]: ({ login, body }) => new Answer(201, issue(addItem({ ...body, author: login }))),
    [`GET ${REPO}/issues/{issue_number}`]: withItem(issue),
    [`PATCH ${REPO}/issues/{issue_number}`]: edit((item, { body }) => issue(Object.assign(item, body))),
    [`GET ${REPO}/issues/{issue_number}/labels`]: withItem(labels),
    [`POST ${REPO}/issues/{issue_number}/labels`]: edit(
      (item, { body }) => (item.labels.push(...body.labels), labels(item)),
    ),
    [`DELETE ${REPO}/issues/{issue_number}/labels/{name}`]: edit((item, { name }) => {
      item.labels = item.labels.filter((label) => label !== name);
      return labels(item);
    }),
    [`GET ${REPO}/issues/{issue_number}/comments`]: withItem(({ number }) =>
      comments.filter((each) => each.number === number).map(comment),
    ),
    [`POST ${REPO}/issues/{issue_number}/comments`]: edit(({ number }, { login, body }) => {
      comments.push({ id: newId(), number, author: login, ...body });
      return new Answer(201, comment(comments.at(-1)));
    }),
    [`PATCH ${REPO}/issues/comments/{comment_id}`]: ({ comment_id, body }) =>
      comment(
        Object.assign(
          comments.find(({ id }) => id === Number(comment_id)),
          body,
        ),
      ),
    [`DELETE ${REPO}/issues/comments/{comment_id}`]: ({ comment_id }) => {
      comments.splice(
        comments.findIndex(({ id }) => id === Number(comment_id)),
        1,
      );
      return new Answer(204);
    },
  };
}
