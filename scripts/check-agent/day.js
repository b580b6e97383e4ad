// Runs inside the network namespace: sets up a repository as a user would, and has Claude Code work in it.
import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { execa, execaSync } from 'execa';
import { serveScript } from './endpoint.js';

const [claude, scratch] = process.argv.slice(2);
const [home, root] = ['home', 'shop'].map((name) => join(scratch, name));
const worktree = join(root, '.claude/worktrees/hashing');
const env = { HOME: home, PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
const run = (program, ...args) => execaSync(program, args, { cwd: root, env, extendEnv: false });

const PACKET = `# --- SPEC ---
version: 1
intent: Hash passwords with argon2
assertions:
  - id: A1
    positive: hash() MUST return a string that starts with "argon2"
    negative: hash() MUST NOT return the password
constraints: []
file_scope: [src/auth/]
# --- END SPEC ---
`;

function write(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

function setUp() {
  mkdirSync(home);
  write({
    'src/auth/hash.js': 'export const hash = (password) => `md5:${password.length}`;\n',
    'src/cart.js': 'export const limit = 50;\n',
    'src/notes.js': 'export const notes = [];\n',
    '.gitignore': 'node_modules\n',
    'plumbline.yaml': 'verify:\n  test: grep -q argon2 src/auth/hash.js\n',
  });
  // As a project that has Plumbline among its dependencies.
  mkdirSync(join(root, 'node_modules/.bin'), { recursive: true });
  symlinkSync(join(import.meta.dirname, '../..'), join(root, 'node_modules/plumbline'));
  symlinkSync('../plumbline/bin/plumbline.js', join(root, 'node_modules/.bin/plumbline'));
  run('git', 'init', '--quiet', '--initial-branch=main');
  run('node_modules/.bin/plumbline', 'init', '--claude');
  run('git', 'add', '--all');
  run(
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--quiet',
    '--message',
    'Start',
  );
  run('git', 'checkout', '--quiet', '-b', 'work');
  appendFileSync(join(root, 'src/notes.js'), '// The person’s own experiment.\n');
}

function check(what, heard, wanted, unwanted) {
  assert.match(heard, wanted, `${what}: ${wanted} is not in ${heard.slice(-3000)}`);
  if (unwanted) assert.doesNotMatch(heard, unwanted, `${what}: ${unwanted} is in ${heard.slice(-3000)}`);
  console.log(`ok  ${what}`);
}

function* edit(file, from, to) {
  yield { tool: 'Read', input: { file_path: file } };
  return yield { tool: 'Edit', input: { file_path: file, old_string: from, new_string: to } };
}

function* day() {
  check('a prompt gets a short brief', yield, /STRICT \(.*call start_task/, /Personas/);

  const started = yield { tool: 'mcp__plumbline__start_task', input: { text: 'Hash passwords with argon2' } };
  check('an MCP call joins that task and drafts its packet', started, /spec\.md/, /Context7/);
  const [folder] = /\.plumbline\/tasks\/[\w-]+/.exec(started);
  write({ [`${folder}/spec.md`]: PACKET });

  check(
    'an edit outside the scope is denied',
    yield* edit(join(root, 'src/cart.js'), '50', '60'),
    /outside the file scope/,
  );
  assert.match(readFileSync(join(root, 'src/cart.js'), 'utf8'), /50/);

  check(
    'the agent moves to a worktree',
    yield { tool: 'EnterWorktree', input: { name: 'hashing' } },
    /worktrees\/hashing/,
  );
  check(
    'an edit outside the scope is denied there too',
    yield* edit(join(worktree, 'src/cart.js'), '50', '60'),
    /outside the file scope/,
  );
  const hash = join(worktree, 'src/auth/hash.js');
  check(
    'an edit inside the scope goes through',
    yield* edit(hash, 'md5', 'bcrypt'),
    /updated/,
    /outside the file scope/,
  );

  check(
    'Stop sends it back with its own findings alone',
    yield { text: 'Finished.' },
    /gates fail.*verdict-missing/,
    /notes\.js|Undo/,
  );
  write({ [`${folder}/evidence.md`]: '- A1: PASS — src/auth/hash.js:1 (the prefix)\n' });

  const verify = { tool: 'mcp__plumbline__verify', input: { submit: true } };
  check('verify runs the tests in the worktree, where they fail', yield verify, /tests_failed/);
  yield* edit(hash, 'bcrypt', 'argon2');
  check('and then pass', yield verify, /review_pending/);
}

assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'The network has more than loopback.');
setUp();
const script = day();
script.next();
const endpoint = await serveScript(script);
const tools = 'Read,Edit,EnterWorktree,mcp__plumbline';
const { stdout } = await execa(
  claude,
  ['-p', 'Hash passwords with argon2', '--allowedTools', tools, '--mcp-config', '.mcp.json'],
  {
    cwd: root,
    env: {
      ...env,
      ANTHROPIC_BASE_URL: endpoint.url,
      ANTHROPIC_API_KEY: 'placeholder',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    },
    extendEnv: false,
    stdin: 'ignore',
    timeout: 300_000,
  },
).finally(endpoint.close);

if (endpoint.state.error) throw endpoint.state.error;
assert.ok(endpoint.state.finished, `Claude Code ended before the script did: ${stdout}`);
assert.match(readFileSync(join(root, 'src/notes.js'), 'utf8'), /own experiment/);
console.log(`${run(claude, '--version').stdout} works with Plumbline.`);
