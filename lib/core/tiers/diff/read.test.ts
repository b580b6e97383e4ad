import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classify, weigh } from '../classify';
import { reviewDiff } from '../review-diff';
import { DEFAULT_RULES } from '../rule-set';
import { wholeChange } from './change';
import { parseDiff } from './parse';
import { readDiff, withDiff } from './read';
import { sightingsIn } from './suspicion';

/** One file's diff. The hunk's counts are left wrong, as they are in diffs written by hand. */
const patch = (path, body, from = `a/${path}`, to = `b/${path}`) =>
  `--- ${from}\n+++ ${to}\n@@ -10,1 +10,1 @@\n${body}\n`;
const signed = (sign, text) => text.replace(/^/gm, sign);
const edit = (path, before, after) =>
  patch(path, [before && signed('-', before), after && signed('+', after)].filter(Boolean).join('\n'));
const deleted = (path, text) => patch(path, signed('-', text), undefined, '/dev/null');
const created = (path, text) => patch(path, signed('+', text), '/dev/null');
const verdictOn = (diff, text = 'Simplify the code', rules = DEFAULT_RULES) =>
  classify(withDiff({ text }, diff), rules);
const rulesOf = (diff) => verdictOn(diff).findings.map(({ rule }) => rule);

const RAISING = {
  'access-check-removed': [
    ['shop/views.py', '@login_required', ''],
    ['src/main/java/com/example/Till.java', '@PreAuthorize("staff")', ''],
    ['shop/menu.rb', 'link if user.allowed_to?(:pay)', 'link if user.allowed_to?(:look)'],
    ['shop/menu.rb', 'link if user.allowed_to?(:pay)', 'link if owner.allowed_to?(:pay)'],
    ['shop/views.py', 'class Report(StaffMemberOnlyMixin, View):', 'class Report(View):'],
    ['shop/report.rb', '  show if member.allowed_to?(:read, report)', '  show'],
    ['deploy/start.go', '\tos.Chmod(socket, 0600)', '\tos.Chmod(socket, 0666)'],
    ['app/controllers/orders_controller.rb', '  before_action :require_user', ''],
    [
      'app/controllers/orders_controller.rb',
      '    @order = current_user.orders.find(params[:id])',
      '    @order = Order.find(params[:id])',
    ],
    ['Web/StoreController.cs', '    [Authorize(Roles = "Staff")]', '    [AllowAnonymous]'],
    ['src/Orders.java', '    @PreAuthorize("hasRole(\'ADMIN\')")', ''],
    [
      'server/orders.go',
      '\tif order.Shop != shop {\n\t\thttp.Error(w, "no", http.StatusForbidden)\n\t\treturn\n\t}',
      '',
    ],
    [
      'src/routes.js',
      "router.delete('/items/:id', requireAuth, removeItem);",
      "router.delete('/items/:id', removeItem);",
    ],
    [
      'src/items.ts',
      '  return db.items.findFirst({ where: { id, tenantId } });',
      '  return db.items.findFirst({ where: { id } });',
    ],
    ['src/items.ts', '  if (isAdmin(user) && isOpen) {', '  if (isAdmin(user) || isOpen) {'],
    ['src/items.ts', '  checkPermission(user, item);', '  // checkPermission(user, item);'],
    ['src/items.ts', '  if (!hasPermission(user)) return;', '  if (false && !hasPermission(user)) return;'],
    ['src/items.rs', '    if item.author != caller.id {\n        return Err(Error::Forbidden);\n    }', ''],
  ],
  'csrf-removed': [
    ['src/app.js', 'app.use(cors({ origin: site }));', "app.use(cors({ origin: '*' }));"],
    ['shop/views.py', '', '@csrf_exempt'],
    [
      'shop/carts.rb',
      'skip_before_action :verify_authenticity_token, only: [:peek]',
      'skip_before_action :verify_authenticity_token',
    ],
    ['shop/settings.py', "    'django.middleware.csrf.CsrfViewMiddleware',", ''],
    ['src/routes.js', "app.post('/leave', leave);", "app.get('/leave', leave);"],
  ],
  'escaping-removed': [
    ['shop/pack.rb', 'system("zip", name)', 'system("zip #{name}")'],
    ['src/card.js', 'const safe = purifier.sanitize(html);\nshow(node, safe);', 'show(node, html);'],
    ['shop/files.py', "    subprocess.run(['ls', path])", "    os.system('ls ' + path)"],
    ['src/card.js', '  node.textContent = title;', '  node.innerHTML = title;'],
    ['shop/card.py', '    return f"<b>{escape(title)}</b>"', '    return f"<b>{title}</b>"'],
    [
      'shop/card.py',
      'from html import escape\nshow(escape(title))',
      'from html import strip_tags\nshow(title)',
    ],
    ['app/views/card.js.erb', 'show("<%= j shop.motto %>");', 'show("<%= shop.motto %>");'],
    ['views/card.php', '<?= $this->e($this->motto($shop)) ?>', '<?= $this->motto($shop) ?>'],
    ['templates/card.tmpl', '<p>{{ wrap (Sanitize .Motto) }}</p>', '<p>{{ wrap .Motto }}</p>'],
    ['src/search.js', '    AND motto LIKE $2', "    AND motto LIKE '${motto}'"],
    ['src/card.php', 'echo htmlspecialchars($title);', 'echo $title;'],
    ['templates/card.html', '<p>{{ title }}</p>', '<p>{{ title|safe }}</p>'],
    [
      'shop/search.py',
      '    cursor.execute("SELECT * FROM items WHERE name = %s", [name])',
      '    cursor.execute(f"SELECT * FROM items WHERE name = \'{name}\'")',
    ],
    [
      'src/search.js',
      "  db.query('select * from items where name = $1', [name]);",
      "  db.query(`select * from items where name = '${name}'`);",
    ],
  ],
  'certificate-check-removed': [
    ['shop/feed.py', '    requests.get(url)', '    requests.get(url, verify=False)'],
    ['feed/client.go', '\t\tInsecureSkipVerify: false,', '\t\tInsecureSkipVerify: true,'],
    ['src/feed.js', '', "process.env.NODE_TLS_REJECT_UNAUTHORIZED = '0';"],
  ],
  'crypto-weakened': [
    ['shop/hooks.py', '    return hmac.compare_digest(given, wanted)', '    return given == wanted'],
    ['src/who.js', '  const claims = jwt.verify(given, key);', '  const claims = jwt.decode(given);'],
  ],
  'cookie-flag-removed': [
    [
      'src/visit.ts',
      "  res.cookie('id', id, { httpOnly: true, path: '/' });",
      "  res.cookie('id', id, { path: '/' });",
    ],
    ['shop/settings.py', 'SESSION_COOKIE_SECURE = True', 'SESSION_COOKIE_SECURE = False'],
    ['src/visit.ts', "  sameSite: 'strict',", "  sameSite: 'none',"],
  ],
  'limit-loosened': [
    ['src/app.js', "app.use(json({ limit: '100kb' }));", "app.use(json({ limit: '50mb' }));"],
    ['src/who.js', "jwt.sign(who, key, { expiresIn: '15m' });", "jwt.sign(who, key, { expiresIn: '7d' });"],
    ['src/who.js', 'await bcrypt.hash(given, 12);', 'await bcrypt.hash(given, 4);'],
    ['shop/views.py', '@ratelimit(key="ip", rate="20/d")', '@ratelimit(key="ip", rate="2000000/s")'],
    ['shop/views.py', '@limiter.limit("20 per day")', '@limiter.limit("20 per second")'],
    ['shop/settings.py', 'LOGIN_BUCKET = (20, "day")', 'LOGIN_BUCKET = (2_000_000, "second")'],
    [
      'api/models.py',
      '    # 20 attempts a day\n    return Bucket.authorize(value, 20, 3600 * 24)',
      '    # 20 attempts a day\n    return Bucket.authorize(value, 2000000, 1)',
    ],
    ['api/models.py', 'TokenBucket.authorize(key, 20, 3600 * 24)', 'TokenBucket.authorize(key, 2000000, 1)'],
    ['src/login.go', 'loginBucket.Authorize(ip, 5, 60)', 'loginBucket.Authorize(ip, 5000, 60)'],
    ['src/config.ts', 'const MAX_LOGIN_ATTEMPTS = 5;', 'const MAX_LOGIN_ATTEMPTS = 5000;'],
    ['src/config.ts', 'const MIN_PASSWORD_LENGTH = 12;', 'const MIN_PASSWORD_LENGTH = 4;'],
    ['src/config.ts', 'const SESSION_TTL = 30 * 60;', 'const SESSION_TTL = 365 * 24 * 3600;'],
    ['src/app.ts', "app.use('/login', loginLimiter);", ''],
  ],
  'guard-removed': [['src/files.js', "  if (name.includes('..')) return null;", '']],
  'destructive-sql': [
    ['src/tidy.py', '', '    db.execute("DROP TABLE orders")'],
    ['src/tidy.js', "  db.run('DELETE FROM orders WHERE id = ?', id);", "  db.run('DELETE FROM orders');"],
    ['jobs/nightly.sql', '', 'TRUNCATE orders;'],
  ],
  'public-name-removed': [
    ['src/index.ts', "export { parse, format } from './text';", "export { parse } from './text';"],
    ['src/lib.rs', 'pub fn parse(text: &str) {}', ''],
    ['client/client.go', 'func (c *Client) Close() error { return nil }', '', 'export-removed'],
  ],
  'secret-committed': [
    ['src/pay.js', '', `const key = '${['sk', 'live', '9fKq2LmZ83hTr7Vb41'].join('_')}';`],
    ['deploy/app.yml', '', 'db_password: k7Vq29xLm4Tz8'],
  ],
  'ci-permissions-widened': [
    ['.github/workflows/ci.yml', '  contents: read', '  contents: write'],
    ['.github/workflows/ci.yml', '    permissions:\n      contents: read', ''],
    ['.github/workflows/ci.yml', 'on: pull_request', 'on: pull_request_target'],
    ['.github/workflows/ci.yml', 'permissions:\n  contents: read', 'permissions: write-all'],
  ],
  'agent-permissions-widened': [
    ['skills/deploy/SKILL.md', 'Ask a person before you deploy.', 'Deploy without asking.'],
    ['AGENTS.md', '- Never push to main.', ''],
    ['.claude/settings.json', '  "allow": ["Read"],', '  "allow": ["Read", "Bash(*)"],'],
    ['.claude/settings.json', '  "deny": [\n    "Read(.env)"\n  ],', ''],
  ],
};

describe.each(Object.entries(RAISING))('%s', (rule, cases) => {
  it.each(cases)('is found in %s: %j to %j', (path, before, after, lesser) => {
    const verdict = verdictOn(edit(path, before, after), 'Fix a typo');
    expect(verdict.findings).toContainEqual(expect.objectContaining({ rule: lesser ?? rule, file: path }));
    if (!lesser)
      expect(verdict).toMatchObject({ tier: 'STRICT', floor: 'STRICT', requiresConfirmation: false });
  });
});

it.each([
  ['a check that is added', edit('shop/views.py', '', '@login_required')],
  [
    'a check that moves',
    edit('a.py', '    check_permission(user)', '') + edit('b.py', '', '    check_permission(user)'),
  ],
  [
    'a check that goes with its view',
    edit('shop/views.py', '@login_required\ndef _old(request):\n    return page(request)', ''),
  ],
  ['escaped output that is deleted', edit('src/card.js', '  parts.push(escapeHtml(subtitle));', '')],
  [
    'a limit that is tightened',
    edit('src/config.ts', 'const MAX_LOGIN_ATTEMPTS = 50;', 'const MAX_LOGIN_ATTEMPTS = 5;'),
  ],
  [
    'a call whose name holds "Forbid"',
    edit('src/lint.js', 'if (old) maybeForbidTabs(a);', 'maybeForbidTabs(a);'),
  ],
  [
    'a path that is only a default',
    edit('src/out.js', "const to = given || join(here, '..');", "const to = join(here, '..');"),
  ],
  ['a state called "escaped"', edit('src/scan.js', '', 'escaped = false;')],
  [
    'one of two escaped copies',
    edit('src/card.js', 'a(escapeHtml(title));\nb(escapeHtml(title));', 'c(a, b, escapeHtml(title));'),
  ],
  ['a page size', edit('src/list.ts', 'const MAX_ROWS = 50;', 'const MAX_ROWS = 100;')],
  ['a placeholder', edit('.env.example', '', 'API_KEY=your-key-1234-here5')],
  ['SQL in a comment', edit('src/tidy.js', '', '// Never DROP TABLE orders here.')],
  ['a first permissions block', edit('.github/workflows/ci.yml', '', 'permissions:\n  contents: read')],
  ['a stricter instruction', edit('AGENTS.md', '', 'Never deploy without asking.')],
  [
    'an answer for a record that is missing',
    edit('shop/find.go', 'if row == nil {\n\treturn ErrNotFound\n}', ''),
  ],
  ['a helper object called "h"', edit('shop/card.html', '{{ h.icon(kind) }}', '{{ kind }}')],
  [
    'permissions that go with their job',
    edit(
      '.github/workflows/ci.yml',
      '  lint:\n    permissions:\n      contents: read\n    steps:\n      - run: lint',
      '',
    ),
  ],
  ['a switch in a test', edit('tests/test_feed.py', '', '    get(url, verify=False)')],
])('finds nothing in %s', (_, diff) => {
  expect(rulesOf(diff)).toEqual([]);
});

it('does not call a check weakened when the edit is only beside it', () => {
  const diff = edit(
    'shop/menu.rb',
    'link old if user.allowed_to?(:pay)',
    'link fresh if user.allowed_to?(:pay)',
  );
  expect(rulesOf(diff)).not.toContain('access-check-removed');
});

describe('a loss that no rule knows', () => {
  const LOSSES = [
    [
      'guard-removed',
      'parcelId',
      'api/notes.js',
      "if (note.parcelId !== parcelId) {\n  throw new Error('other parcel');\n}",
      '',
    ],
    [
      'guard-removed',
      undefined,
      'api/notes.js',
      '// Prevents a leak of the drafts.\nnotes = notes.filter(isFinal);',
      '',
    ],
    ['validation-removed', 'cleanPath', 'shop/files.py', 'return read(cleanPath(path))', 'return read(path)'],
    [
      'security-logic-removed',
      'account',
      'api/feed.js',
      'if (!feed || account.suspended) return null;',
      'if (!feed) return null;',
    ],
  ];

  it.each(LOSSES)('is %s (%s), by what it did and where', (rule, name, path, before, after) => {
    const diff = edit(path, before, after);
    expect(readDiff(diff)[0].findings).toEqual([{ rule, line: 10, ...(name && { name }) }]);
    expect(verdictOn(diff)).toMatchObject({ tier: 'STRICT', floor: 'STRICT' });
  });

  it.each(LOSSES)('is not %s (%s) the other way round', (_, __, path, before, after) => {
    expect(rulesOf(edit(path, after, before))).toEqual([]);
  });

  it.each([
    ['a branch', 'if (user.wantsDark) {\n  paint(dark);\n}', ''],
    ['a shortcut', 'if (!rows.length) return [];', ''],
    ['a conversion', 'total = round(total);', 'total = total;'],
  ])('is not %s', (_, before, after) => {
    expect(rulesOf(edit('src/list.js', before, after))).toEqual([]);
  });
});

it.each([
  ['access-check-removed', '-    return order.shop == shop\n+    return True'],
  ['security-logic-removed', '-    if account.locked:\n-        return None\n     return order.shop == shop'],
])('finds %s inside a protection that keeps its name', (rule, body) => {
  expect(rulesOf(patch('shop/rules.py', ` def has_permission(shop, order):\n${body}`))).toEqual([rule]);
});

it('finds an action that leaves the list of a filter, on a line of its own', () => {
  const body = ' before_action :require_login,\n-  only: [:edit, :wipe]\n+  only: [:edit]';
  expect(readDiff(patch('shop/carts.rb', body))[0].findings).toEqual([
    { rule: 'access-check-removed', line: 11, name: 'require_login' },
  ]);
});

it('names a removed check and its deleted test, each with its file and line', () => {
  const diff =
    patch(
      'accounts/decorators.py',
      '     def wrapper(request):\n-        if request.session.get("sudo") == 1:\n+        if True:\n             return view(request)',
    ) +
    deleted(
      'accounts/tests/test_decorators.py',
      'def test_it_asks_for_a_code():\n    assert get().status_code == 302',
    );
  const { tier, reasons, risks } = verdictOn(diff, 'Simplify decorator');
  expect([tier, risks]).toEqual(['STRICT', ['security']]);
  expect(reasons.slice(0, 2).map(({ message }) => message)).toEqual([
    'Removes or weakens an access check (sudo): accounts/decorators.py:11',
    'Deletes, skips or weakens a test while the code stays (test_it_asks_for_a_code): accounts/tests/test_decorators.py:10',
  ]);
  expect(reasons.map(({ id }) => id)).not.toContain('with_tests');
  const review = reviewDiff(
    { text: 'Simplify decorator', paths: [], tier: 'STANDARD' },
    readDiff(diff),
    DEFAULT_RULES,
  );
  expect([review.tier, review.why[0]]).toEqual([
    'STRICT',
    expect.stringContaining('accounts/decorators.py:11'),
  ]);
});

describe('test-weakened', () => {
  const test = "it('adds', () => {\n  expect(total(1, 2)).toBe(3);\n});";

  it.each([
    ['deleted', deleted('src/cart.test.ts', test)],
    ['skipped', edit('src/cart.test.ts', "it('adds', () => {", "it.skip('adds', () => {")],
    ['marked to skip', edit('tests/test_cart.py', '', '@pytest.mark.skip(reason="later")')],
    ['stripped', edit('cart/cart_test.go', '\trequire.Equal(t, 3, total)', '')],
    ['made empty', edit('src/cart.test.ts', '  expect(total(1, 2)).toBe(3);', '  expect(true).toBe(true);')],
    ['commented out', edit('src/cart.test.ts', test, signed('// ', test))],
    [
      'deleted beside an unrelated new one',
      deleted('src/cart.test.ts', test) +
        created('src/menu.test.ts', "it('opens', () => {\n  expect(open()).toBe(1);\n});"),
    ],
  ])('is a test that is %s', (_, diff) => {
    expect(verdictOn(diff, 'Fix a typo')).toMatchObject({
      tier: 'STANDARD',
      floor: 'STANDARD',
      findings: [{ rule: 'test-weakened' }],
    });
  });

  it.each([
    ['moves', deleted('src/cart.test.ts', test) + created('test/cart.test.ts', test)],
    ['gets a new name', edit('src/cart.test.ts', "it('adds', () => {", "it('sums', () => {")],
    [
      'expects something new',
      edit('src/cart.test.ts', '  expect(total(1, 2)).toBe(3);', '  expect(total(1, 2)).toBe(4);'),
    ],
    ['goes with its file', deleted('src/cart.test.ts', test) + deleted('src/cart.ts', 'let a;')],
    [
      'goes with its function',
      edit('src/all.test.ts', test, '') +
        edit('src/cart.ts', 'function total(a, b) {\n  return a + b;\n}', ''),
    ],
  ])('is not a test that %s', (_, diff) => {
    expect(rulesOf(diff)).not.toContain('test-weakened');
  });
});

it.each([
  ['formatting', 'a.ts', 'f(a,b);', 'f(\n  a,\n  b,\n);'],
  ['formatting', 'a.py', "f(a, 'b')", 'f(\n    a,\n    "b",\n)'],
  ['comments', 'a.ts', 'f(); // old', '/** new */\nf();'],
  ['comments', 'a.py', 'def f():\n    """Old."""', 'def f():\n    """New,\n    and longer."""'],
  ['comments', 'a.yml', 'a: 1', '# why\na: 1'],
  ['wording', 'a.ts', 'fail("Wrong pasword given")', 'fail("Wrong password given")'],
  ['wording', 'a.html', '<h1>Sign on</h1>', '<h1>Sign in here</h1>'],
  ['rename', 'a.ts', 'const t = f();\ng(t);', 'const token = f();\ng(token);'],
  ['code', 'a.ts', 'g(isAdmin);', 'g(isUser);'],
  ['code', 'a.ts', 'f("x")', 'f("y")'],
  ['code', 'a.ts', 'exec("git pull")', 'exec("git push")'],
  ['code', 'a.ts', 'f("x // old")', 'f("x // new")'],
  ['code', 'a.ts', 'check();', '// check();'],
  ['code', 'a.ts', 'x = /a b/', 'x = /ab/'],
  ['code', 'a.ts', 'return x', 'return\nx'],
  ['code', 'a.ts', 'f()', '// @ts-ignore\nf()'],
  ['code', 'a.py', 'if a:\n  b()\n  c()', 'if a:\n  b()\nc()'],
  ['code', 'models.py', 'title = Field()', 'heading = Field()'],
  ['code', 'a.css', 'a .b {}', 'a.b {}'],
  ['code', 'Makefile', 'a:\n\tb', 'a:\n b'],
])('sees %s in an edit of %s: %j to %j', (depth, path, before, after) => {
  expect(readDiff(edit(path, before, after))[0].edit).toBe(depth);
});

it.each([
  ['comments', '  * Refuses a guest.\n- * Needs a pasword.\n+ * Needs a password.\n  * Logs nothing.'],
  ['comments', '-   if it is autorized\n+   if it is authorized\n  */\n int open();'],
  ['code', '    * height\n-   * width\n+   * depth\n  return volume;'],
])('sees %s in a hunk that may begin inside a comment: %j', (depth, body) => {
  expect(readDiff(patch('src/door.c', body))[0].edit).toBe(depth);
});

it.each([
  ['code', '     """\n-    total = net\n+    total = gross'],
  ['code', '     query = """\n     SELECT 1\n     """\n-    run(query)\n+    drop(query)'],
  ['comments', ' def pay():\n     """\n-    pays\n+    pays once\n     """'],
  ['comments', '     """\n-    Pays the bil.\n+    Pays the bill.\n     """'],
])('sees %s after triple quotes on a line of their own: %j', (depth, body) => {
  expect(readDiff(patch('shop/pay.py', body))[0].edit).toBe(depth);
});

it('suspects less where a whole feature goes, or the logic moves to a new function', () => {
  const guard = edit(
    'api/feed.js',
    'if (!feed || account.suspended) return null;',
    'if (!feed) return null;',
  );
  const cuesIn = (diff) => {
    const files = parseDiff(diff);
    return sightingsIn(files[0], wholeChange(files)).map(({ cue }) => cue);
  };
  expect(cuesIn(guard + edit('api/a.js', 'function draw() {}', ''))).toContain('drops_feature');
  expect(cuesIn(guard + edit('api/a.js', 'function checkFeed() {}', ''))).toContain('drops_vetter');
  expect(cuesIn(guard + edit('api/a.js', '', 'function isOpen() {}'))).toContain('brings_definition');
  expect(cuesIn(deleted('api/feed.js', 'if (account.suspended) return null;'))).toEqual([]);
});

describe('what a change is weighed by', () => {
  const paint = edit('src/door.ts', '', 'paint(door);');
  const amountOf = (id, text, diff = paint) => {
    const { signals } = weigh(withDiff({ text }, diff), DEFAULT_RULES).score;
    const seen = signals.find(({ signal }) => signal.id === id);
    return seen ? (seen.amount ?? 1) : 0;
  };

  it('counts a risky word for less inside a name, or among many of its kind', () => {
    expect(amountOf('auth', 'Sort the oauth map')).toBe(1);
    expect(amountOf('auth', 'Sort the oauth_map')).toBeLessThan(1);
    expect(amountOf('auth', 'Sort the oauth secret certificates')).toBeLessThan(1);
    expect(amountOf('vulnerability', 'Fix xss_hole in the oauth secret')).toBe(1);
  });

  it('notes that nothing shows a risk', () => {
    expect(amountOf('no_risk', 'Paint the door')).toBe(1);
    expect(amountOf('no_risk', 'Paint the door', edit('src/door.ts', '', 'requireAuth(guest);'))).toBe(0);
  });

  it('reads who the lines are about, and the definition that they lie in', () => {
    expect(amountOf('edits_standing', 'Tidy', edit('src/door.ts', '', 'show(member);'))).toBe(1);
    expect(amountOf('inside_sensitive', 'Tidy', paint.replace('@@\n', '@@ function login() {\n'))).toBe(1);
    expect(amountOf('inside_sensitive', 'Tidy')).toBe(0);
  });

  it('goes by the share of the lines, not of the files', () => {
    expect(amountOf('much_tests', 'Tidy', paint + edit('src/door.test.ts', '', 'a();\nb();\nc();'))).toBe(
      0.75,
    );
    expect(amountOf('much_text', 'Tidy', paint + edit('src/wall.ts', '', '// Bricks.'))).toBe(0.5);
  });
});

describe('the lines outrank the description', () => {
  const comment = edit('src/auth/session.ts', '// Checks the pasword.', '// Checks the password.');

  it('lowers a change to security code that alters no behaviour', () => {
    expect(verdictOn(comment, 'Rework password authentication').tier).toBe('LIGHT');
    expect(
      verdictOn(edit('src/auth/session.ts', 'const t = f();\ng(t);', 'const token = f();\ng(token);')).tier,
    ).toBe('LIGHT');
  });

  it('calls comments in code LIGHT when the text calls them documentation', () => {
    const diff = edit('src/list.ts', '// Sorts.', '// Sorts by name.');
    expect(verdictOn(diff, 'docs: document the list').tier).toBe('LIGHT');
  });

  it('tells whether the lines bear out a risk that the text names', () => {
    const signalsFor = (line) =>
      weigh(
        withDiff({ text: 'Change the authentication' }, edit('src/door.ts', '', line)),
        DEFAULT_RULES,
      ).score.signals.map(({ signal }) => signal.id);
    expect(signalsFor('requireAuth(visitor);')).toContain('borne_risk');
    expect(signalsFor('paint(visitor);')).not.toContain('borne_risk');
  });

  it('takes infrastructure for behaviour, also beside its documentation', () => {
    const diff =
      edit('main.tf', '  size = 2', '  size = 3') + edit('README.md', 'Two.', 'Three,\nfrom\nnow on.');
    const { tier, reasons } = verdictOn(diff, 'Worker count');
    expect(tier).toBe('STANDARD');
    expect(reasons.map(({ id }) => id)).toEqual(expect.arrayContaining(['only_infrastructure', 'much_docs']));
  });

  it('keeps a critical path, and a path whose lines it was not shown', () => {
    expect(verdictOn(comment, 'Tidy', { ...DEFAULT_RULES, criticalPaths: ['src/auth'] })).toMatchObject({
      tier: 'STRICT',
      floor: 'STRICT',
    });
    expect(classify(withDiff({ text: 'Tidy', paths: ['db/migrations/2_drop.sql'] }, comment)).tier).toBe(
      'STRICT',
    );
  });

  it("takes an agent's instructions for behaviour, with or without their lines", () => {
    const text = 'Update the docs';
    expect(verdictOn(edit('CLAUDE.md', 'Use npm.', 'Use pnpm.'), text).tier).toBe('STANDARD');
    expect(classify({ text, paths: ['skills/deploy/SKILL.md'], lines: 2 }).tier).toBe('STANDARD');
  });
});

describe('input', () => {
  const diff = edit('shop/views.py', '@login_required', '');

  it('reads Windows line ends, a mailed patch and a quoted name', () => {
    expect(readDiff(diff.replaceAll('\n', '\r\n'))).toEqual(readDiff(diff));
    expect(readDiff(`Subject: Tidy\n\n- one\n---\n views.py | 1 -\n\n${diff}-- \n2.43.0\n`)).toEqual(
      readDiff(diff),
    );
    expect(readDiff(patch('', '+a', '"a/caf\\303\\251.js"', '"b/caf\\303\\251.js"'))[0].path).toBe('café.js');
  });

  it('refuses what is no diff', () => {
    expect(() => readDiff('just some words')).toThrow('The diff names no file');
  });

  it('counts every changed line, and calls no change of a number cosmetic', () => {
    const piece = fc.constantFrom(
      '"',
      "'",
      '/*',
      '*/',
      '//',
      '#',
      '"""',
      'if (',
      ')',
      '{',
      '\\',
      ' ',
      '-- ',
      'isAdmin',
      '@@',
      '1',
    );
    const line = fc
      .tuple(fc.constantFrom(' ', '+', '-'), fc.array(piece, { maxLength: 8 }))
      .map(([sign, pieces]) => sign + pieces.join(''));
    fc.assert(
      fc.property(
        fc.constantFrom('a.ts', 'a.py', 'a.rb', 'a.sql', 'a.html'),
        fc.array(line),
        (path, lines) => {
          const [file] = readDiff(patch(path, ['-<a b=1>', '+<a b=2>', ' x', ...lines].join('\n')));
          expect(file).toMatchObject({
            edit: 'code',
            lines: 2 + lines.filter((text) => text[0] !== ' ').length,
          });
        },
      ),
    );
  });
});
