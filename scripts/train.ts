import { train } from '@/lib/core/tiers/training/train';
import { clonesFolder, readCommits, readRequests, writeWeights } from './examples';

const examples = [...(await readRequests()), ...readCommits(clonesFolder('npm run train -- CLONES'))];
const weights = train(examples);
await writeWeights('weights.json', weights);

const [signals, words] = [weights.read, weights.words].map((rows) => Object.keys(rows).length);
console.log(
  `Weights ${weights.id}: ${signals} signals and ${words} words, from ${examples.length} examples.`,
);
