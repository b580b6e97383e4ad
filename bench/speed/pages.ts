import { chromium, type Browser } from '@playwright/test';
import { findChromium } from '@/e2e/support/chromium';
import { PASSWORD, personIn, signIn } from '@/e2e/support/people';
import { scratchFolder, startServer } from '@/e2e/support/processes';
import { listConflicts } from '@/lib/contracts/conflicts/conflicts';
import { addStakeholder, copyGuestLink, listStakeholders } from '@/lib/contracts/conflicts/stakeholders';
import type { Call } from '@/lib/contracts/contract';
import { row } from './timing';

/** Lighthouse's mobile profile: slow 4G, and a processor four times slower. */
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_638_400 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
const GUEST_LIMIT_KB = 200;

/** The large parts, each known by a string that survives minifying. */
const HEAVY = {
  playbooks: /precedence:"fallback"/,
  weights: /"played_down":\[/,
  charts: /recharts-wrapper/,
};
type Heavy = keyof typeof HEAVY;

/** Each main page, and the large parts that it uses as it opens. */
const PAGES: Record<string, Heavy[]> = {
  inbox: [],
  dashboard: [],
  tasks: ['weights'],
  'tasks/T-1': [],
  stories: [],
  'stories/S-1': [],
  'conflicts/C-1': [],
  'plans/P-1': [],
  calibration: ['charts'],
  'settings/team': [],
};

/** Loads a page with an empty cache. It is usable once React has taken over its last button. */
async function load(browser: Browser, url: string, cookie?: string) {
  const context = await browser.newContext({ viewport: { width: 375, height: 740 }, hasTouch: true });
  const [name = '', value = ''] = cookie?.split('=') ?? [];
  if (cookie) await context.addCookies([{ name, value, url: new URL(url).origin }]);
  const page = await context.newPage();
  const scripts: Promise<{ bytes: number; text: string }>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() !== 'script') return;
    scripts.push(
      Promise.all([response.request().sizes(), response.text()]).then(([sizes, text]) => ({
        bytes: sizes.responseBodySize,
        text,
      })),
    );
  });
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });

  await page.goto(url, { waitUntil: 'commit' });
  const usable = await page.waitForFunction(
    () => {
      const last = [...document.querySelectorAll('main h1, main button')].at(-1);
      return last && Object.keys(last).some((key) => key.startsWith('__react')) && performance.now();
    },
    null,
    { timeout: 120_000 },
  );
  const usableMs = Number(await usable.jsonValue());
  await page.waitForLoadState('networkidle');
  const loaded = await Promise.all(scripts);
  await context.close();

  const kB = Math.round(loaded.reduce((total, { bytes }) => total + bytes, 0) / 1000);
  const heavy = (Object.keys(HEAVY) as Heavy[]).filter((part) =>
    loaded.some(({ text }) => HEAVY[part].test(text)),
  );
  const measured = [`${kB} kB`, `usable after ${(usableMs / 1000).toFixed(1)} s`, ...heavy].join(', ');
  return { kB, heavy, measured };
}

async function linkToAVote(call: Call): Promise<string> {
  const [conflict] = (await call(listConflicts, { status: 'open' })).items;
  if (!conflict) throw new Error('The sample team has no open conflict.');
  const id = conflict.storyId;
  await call(addStakeholder, { id, name: 'Bench guest', function: 'other' });
  const guest = (await call(listStakeholders, { id })).items.find(({ name }) => name === 'Bench guest');
  return (await call(copyGuestLink, { id, personId: guest?.id ?? '' })).url;
}

export async function measurePages(): Promise<void> {
  const folder = scratchFolder();
  const { url, stop } = await startServer(folder.path, {
    args: ['--demo'],
    env: { PLUMBLINE_DEMO_PASSWORD: PASSWORD },
  });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const email = 'owner@sample.invalid';
    const { cookie, call } = await personIn(url, 'sample', {
      name: 'Owner',
      email,
      cookie: await signIn(url, email),
    });
    const guest = await load(browser, await linkToAVote(call));
    row(
      "A guest's vote",
      guest.measured,
      `under ${GUEST_LIMIT_KB} kB`,
      guest.kB < GUEST_LIMIT_KB && guest.heavy.length === 0,
    );
    for (const [path, used] of Object.entries(PAGES)) {
      const { heavy, measured } = await load(browser, `${url}/t/sample/${path}`, cookie);
      row(
        `The page \`${path}\``,
        measured,
        'nothing large that it does not use',
        heavy.every((part) => used.includes(part)),
      );
    }
  } finally {
    await browser.close();
    await stop();
    folder.remove();
  }
}
