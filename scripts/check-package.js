// Installs the committed code outside the checkout in each documented way, and uses each copy.
// Usage: npm run check:package [-- NODE/NPM...], such as 22/11. Each Node comes from conda-forge, through micromamba.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';

const OLDEST_AND_NEWEST = ['20/10', '24/12'];
const GIT_URL = `git+${pathToFileURL(process.cwd())}`;

const scratch = mkdtempSync(join(tmpdir(), 'plumbline-package-'));

function newFolder(name) {
  const folder = mkdtempSync(join(scratch, `${name}-`));
  mkdirSync(join(folder, 'data'));
  return folder;
}

/** Runs commands with this Node and this npm, and with nothing that the npm around this script has set. */
async function toolchain(nodeVersion, npmVersion) {
  const [node, npm] = [join(scratch, `node-${nodeVersion}`), newFolder('npm')];
  if (!existsSync(node))
    await execa('micromamba', ['create', '-y', '-p', node, '-c', 'conda-forge', `nodejs=${nodeVersion}`]);
  await execa('npm', ['install', '--prefix', npm, `npm@${npmVersion}`]);
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(?:npm_|INIT_CWD$|NODE$|PLUMBLINE_)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [join(npm, 'node_modules/.bin'), join(node, 'bin'), process.env.PATH].join(delimiter),
    npm_config_nodedir: node,
    // Where SQLite is compiled, optimising it would take most of this script's time.
    CFLAGS: '-O0',
    CXXFLAGS: '-O0',
  };
  return (cwd, command, ...args) =>
    execa(command, args, {
      cwd,
      env: { ...env, XDG_DATA_HOME: join(cwd, 'data') },
      extendEnv: false,
      detached: true,
    });
}

async function addressOf(server) {
  for await (const line of createInterface({ input: server.stdout })) {
    const [, url] = /running at (\S+)/.exec(line) ?? [];
    if (url) return url;
  }
  await server;
  throw new Error('The server ended before it was ready.');
}

async function useServer(server, folder) {
  const ended = server.catch(() => {});
  const url = await addressOf(server);
  try {
    const page = await fetch(`${url}/sign-in`);
    assert.equal(page.status, 200);
    const [script] = /\/_next\/static\/[^"]+\.js/.exec(await page.text());
    assert.equal((await fetch(url + script)).status, 200);
    assert.equal((await fetch(`${url}/api/health`)).status, 200);
    assert.ok(
      existsSync(join(folder, 'data/plumbline/plumbline.db')),
      "The database is not in the user's data folder.",
    );
  } finally {
    // The whole group, since npm does not pass a signal on.
    process.kill(-server.pid);
    await ended;
  }
}

async function useCommand(run, folder, bin) {
  const { stdout } = await run(
    folder,
    join(folder, bin),
    'classify',
    'fix security vulnerability in auth',
    '--json',
  );
  assert.equal(JSON.parse(stdout).tier, 'STRICT');

  // The prompts are read from the package as files.
  const reply = JSON.stringify({ reason: 'It is risky.', tier: 'STRICT', instructed: false });
  const model = [
    `PLUMBLINE_MODEL_COMMAND=grep -q 'how much process' && echo '${reply}'`,
    `PLUMBLINE_CONFIG=${folder}`,
  ];
  const asked = await run(folder, 'env', ...model, join(folder, bin), 'classify', 'do it', '--json');
  assert.equal(JSON.parse(asked.stdout).tier, 'STRICT');
  await useServer(run(folder, join(folder, bin), 'serve', '--port', '0'), folder);
}

const WAYS = {
  async 'npm start in a clone, and its tarball installed globally'(run) {
    const [clone, prefix] = [newFolder('clone'), newFolder('global')];
    rmSync(join(clone, 'data'), { recursive: true });
    await execa('git', ['clone', '.', clone]);
    await useServer(run(clone, 'npm', 'start', '--', '--port', '0'), clone);
    await run(clone, 'npm', 'pack', '--pack-destination', prefix);
    const tarball = join(
      prefix,
      readdirSync(prefix).find((name) => name.endsWith('.tgz')),
    );
    await run(prefix, 'npm', 'install', '--global', '--prefix', prefix, tarball);
    await useCommand(run, prefix, 'bin/plumbline');
    return `The tarball has ${(statSync(tarball).size / 2 ** 20).toFixed(1)} MB.`;
  },

  async 'a git URL installed in a project'(run) {
    const project = newFolder('project');
    writeFileSync(join(project, 'package.json'), '{"private": true}');
    await run(project, 'npm', 'install', '--allow-git=all', GIT_URL);
    await useCommand(run, project, 'node_modules/.bin/plumbline');
    return '';
  },
};

try {
  for (const pair of process.argv.length > 2 ? process.argv.slice(2) : OLDEST_AND_NEWEST) {
    const run = await toolchain(...pair.split('/'));
    const versions = await Promise.all(
      ['node', 'npm'].map(async (tool) => (await run(scratch, tool, '--version')).stdout),
    );
    for (const [way, check] of Object.entries(WAYS))
      console.log(`Node ${versions[0]}, npm ${versions[1]}: ${way} works. ${await check(run)}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
