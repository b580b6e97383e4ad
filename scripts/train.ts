import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { format } from 'prettier';
import { train } from '@/lib/core/tiers/training/train';
import { clonesFolder, readCommits, readRequests, TIERS_FOLDER } from './examples';

const examples = [...(await readRequests()), ...readCommits(clonesFolder('npm run train -- CLONES'))];
const weights = train(examples);
await writeFile(
  join(TIERS_FOLDER, 'weights.json'),
  await format(JSON.stringify(weights), { parser: 'json' }),
);

const [signals, words] = [weights.read, weights.words].map((rows) => Object.keys(rows).length);
console.log(
  `Weights ${weights.id}: ${signals} signals and ${words} words, from ${examples.length} examples.`,
);
