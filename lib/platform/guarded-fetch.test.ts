import { expect, test } from 'vitest';
import { startReceiver } from '@/test/receiver';
import { readConfig } from './config';
import { guardedFetch } from './guarded-fetch';

test('a private address is refused before anything is sent', async () => {
  const { url, requests } = await startReceiver();
  await expect(guardedFetch(readConfig({}))(url)).rejects.toThrow('127.0.0.1 is a private address');
  expect(requests).toEqual([]);
});

test('an allowed host is reached by name, and its redirect is not followed', async () => {
  const { url, requests, answer } = await startReceiver();
  answer.status = 307;
  const send = guardedFetch(readConfig({ PLUMBLINE_WEBHOOK_PRIVATE_HOSTS: 'localhost' }));
  const response = await send(url.replace('127.0.0.1', 'localhost'), { method: 'POST', body: 'hello' });
  expect(response.status).toBe(307);
  expect(requests).toMatchObject([{ path: '/hook', body: 'hello' }]);
});
