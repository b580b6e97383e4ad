// Runs every job against a real llama.cpp server. It proves the protocol, and that a weak model does no harm.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { checkCommands } from './commands';
import { startLlama } from './llama';
import { checkServerJobs } from './server-jobs';

const [file] = process.argv.slice(2);
if (!file || !existsSync(file)) {
  console.error(
    'Name a small instruct model: npm run check:model -- FILE.gguf. llama-server must be on the PATH.',
  );
  process.exit(2);
}

const key = 'placeholder';
const llama = await startLlama(file, key);
const scratch = mkdtempSync(join(tmpdir(), 'plumbline-model-'));
try {
  const endpoint = { url: llama.url, model: basename(file, '.gguf'), key };
  await checkServerJobs(join(scratch, 'data'), endpoint);
  await checkCommands(join(scratch, 'commands'), endpoint);
  console.log('Every job got a reply, and none did harm.');
} finally {
  llama.stop();
  rmSync(scratch, { recursive: true, force: true });
}
