import { setFlagsFromString } from 'node:v8';
import { Option, type Command } from 'commander';
import { lockDataFolder } from '@/db/folder-lock';
import { startServer } from '@/lib/http/server';
import { openApp } from '@/lib/operations/open-app';
import { issueSetupLink } from '@/lib/operations/teams';
import { startBackgroundWork } from '@/lib/platform/background';
import { localUrl } from '@/lib/platform/config';
import type { App } from '@/lib/platform/context';
import { configFrom, dataOption } from '../data-folder';
import { notice, print } from '../output';

type Options = Parameters<typeof configFrom>[0] & { demo?: boolean; dev?: boolean };

async function addDemo(app: App): Promise<string> {
  const { ensureDemoTeam } = await import('@/lib/demo');
  const { password, people } = await ensureDemoTeam(app, notice);
  const rows = people.map(({ role, email }) => `  ${role.padEnd(12)}${email}`);
  return ['Sign in to the sample team:', ...rows, `  ${'password'.padEnd(12)}${password}`].join('\n');
}

async function serve(options: Options): Promise<void> {
  // On a machine with much memory, V8 would let garbage reach three times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const config = configFrom(options);
  const lock = lockDataFolder(
    config.dataFolder,
    'a server that is starting',
    'Stop it, or name another folder with --data.',
  );
  const app = openApp(config);
  const signIns = options.demo && (await addDemo(app));
  const server = await startServer(app, options.dev ? 'development' : 'production');
  lock.rename(`the server at ${localUrl(config)}`);
  const background = startBackgroundWork(app);

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, async () => {
      await Promise.all([server.close(), background.stop()]);
      app.db.$client.close();
      process.exit(0);
    });
  }

  const setupLink = issueSetupLink(app);
  const lines = [
    `Plumbline is running at ${localUrl(app.config)}`,
    app.config.publicUrl && `People reach it through ${app.config.publicUrl}`,
    `Its data is in ${app.config.dataFolder}`,
    setupLink && `\nSet it up within an hour at ${setupLink}`,
    signIns && `\n${signIns}`,
  ];
  print(lines.filter(Boolean).join('\n'));
}

export function define(command: Command): void {
  command
    .option('--port <number>', 'the port; else PLUMBLINE_PORT, or 3000')
    .option('--host <address>', 'the address to listen on; else PLUMBLINE_HOST, or 127.0.0.1')
    .option('--public-url <url>', 'the address that people use, behind a proxy; else PLUMBLINE_PUBLIC_URL')
    .option('--demo', 'add a team of sample data, and print a sign-in for each role')
    .addOption(dataOption())
    .addOption(new Option('--dev').hideHelp())
    .action(serve);
}
