import { assess } from '@/lib/core/clarity/assess';
import { formatCount } from '@/lib/core/text';
import { classify } from '@/lib/core/tiers/classify';
import { withDiff } from '@/lib/core/tiers/diff/read';
import { prose, REQUESTS, sampleDiff } from './texts';
import { median, ms, percentile, row, timesOf } from './timing';

/** Ten times the text may take this much longer and still count as linear. */
const LINEAR = 15;

async function growth(what: string, read: (text: string) => unknown): Promise<void> {
  const long = prose(50_000);
  // The same words in ten parts, because one short text read again and again stays in the processor's cache.
  const parts = long.match(/[^]{5000}/g) ?? [];
  const shortTime = (await median(41, () => parts.forEach((part) => read(part)))) / parts.length;
  const longTime = await median(41, () => read(long));
  row(
    `${what}, 5,000 and 50,000 characters`,
    `${ms(shortTime)}, ${ms(longTime)}`,
    'linear',
    longTime < LINEAR * shortTime,
  );
}

async function measureDiff(lines: number): Promise<void> {
  const diff = sampleDiff(lines);
  const times = await timesOf(41, () => classify(withDiff({ text: 'Simplify the code' }, diff)));
  const [time, target] = [percentile(times, 0.5), lines / 100];
  const measured = `${ms(time)} (the first: ${ms(times[0] ?? NaN)})`;
  row(`Classify a diff of ${formatCount(lines)} lines`, measured, ms(target), time <= target);
}

export async function measureInProcess(): Promise<void> {
  const rate =
    (1000 * REQUESTS.length) / (await median(101, () => REQUESTS.forEach((input) => classify(input))));
  row('Classify', `${formatCount(Math.round(rate))} a second`, '20,000', rate >= 20_000);
  await growth('Classify', (text) => classify({ text }));
  await measureDiff(2000);
  await measureDiff(20_000);

  const story = prose(2000);
  const reading = await median(101, () => assess({ text: story }));
  row('Read and score a 2,000-character story', ms(reading), 'under 10 ms', reading < 10);
  await growth('Read and score', (text) => assess({ text }));
}
