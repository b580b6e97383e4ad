// Prints the speed table of docs/speed.md. Usage: npm run bench [-- PART...], where a part is a name below.
import { measureCommands } from './speed/commands';
import { growHistory, seedHistory } from './speed/history';
import { measureInProcess } from './speed/in-process';
import { benchInstallation } from './speed/installation';
import { measurePages } from './speed/pages';
import { measureParsers } from './speed/parsers';
import { measureReplay, measureReports } from './speed/reports';
import { measureHistory, measureScan } from './speed/scan';
import { measureWaits } from './speed/waits';
import { measureWrites } from './speed/writes';

const REPLAY_SIZE = 100_000;

async function measureServer(size: number): Promise<void> {
  const installation = benchInstallation();
  try {
    await seedHistory(installation);
    growHistory(installation, size);
    const server = await installation.serve();
    try {
      await measureReports(server, size);
      if (size === REPLAY_SIZE) await measureReplay(server, size);
      await measureWrites(server, size);
    } finally {
      await server.stop();
    }
  } finally {
    installation.remove();
  }
}

const PARTS: Record<string, () => Promise<void>> = {
  core: measureInProcess,
  parsers: measureParsers,
  commands: measureCommands,
  pages: measurePages,
  waits: measureWaits,
  scan: measureScan,
  history: measureHistory,
  '10k': () => measureServer(10_000),
  '100k': () => measureServer(100_000),
  '1m': () => measureServer(1_000_000),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
console.log('| What | Measured | Target | Met |\n|---|---|---|---|');
for (const name of wanted) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part ${name}. Choose from ${Object.keys(PARTS).join(', ')}.`);
  await part();
}
