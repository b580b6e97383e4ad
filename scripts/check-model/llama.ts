import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Serves a GGUF file on loopback with the `llama-server` on the PATH: one thread, short and repeatable replies. */
export async function startLlama(file: string, key: string) {
  const port = await freePort();
  const settings = {
    port,
    host: '127.0.0.1',
    threads: 1,
    parallel: 1,
    'ctx-size': 4096,
    predict: 900,
    seed: 1,
  };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const server = execa('llama-server', ['--model', file, '--api-key', key, ...flags], { reject: false });
  let ended: string | undefined;
  void server.then(({ message = 'llama-server ended.' }) => (ended = message.slice(-2000)));

  const url = `http://127.0.0.1:${port}/v1`;
  while (!(await fetch(`${url}/health`).catch(() => null))?.ok) {
    if (ended) throw new Error(ended);
    await sleep(200);
  }
  return { url, stop: () => void server.kill() };
}
