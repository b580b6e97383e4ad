import { spawnSync } from 'node:child_process';
import { run, whenLockFileChanged } from './steps.js';

function stop(cause) {
  console.error(`Plumbline needs ${cause}`);
  process.exit(1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) stop(`Node 20.19 or later, and this is ${process.version}.`);

// db/sqlite.ts says why only Node 20 compiles SQLite. No other package needs its install script.
const compilesSqlite = major < 22;

/** npm would find this out a minute later, and say it in a hundred lines. */
function requireCompiler() {
  const { PYTHON = 'python3', CXX = 'c++' } = process.env;
  const missing = [PYTHON, 'make', CXX].filter(
    (tool) => spawnSync(`${tool} --version`, { shell: true }).status !== 0,
  );
  if (missing.length > 0)
    stop(`${missing.join(', ')} to compile SQLite for Node ${major}. Node 22 or later needs none of them.`);
}

whenLockFileChanged(() => {
  if (compilesSqlite && process.platform !== 'win32') requireCompiler();
  run('npm', ['ci', '--include=dev', '--include=optional', `--ignore-scripts=${!compilesSqlite}`]);
});
