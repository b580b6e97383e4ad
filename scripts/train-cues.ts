import { trainCues } from '@/lib/core/tiers/training/train-cues';
import { clonesFolder, isOrdinary, readCommits, readFixes, undoneCommits, writeWeights } from './examples';

const clones = clonesFolder('npx tsx scripts/train-cues.ts CLONES');
const fixes = readFixes();
// From the same repositories as the fixes, so that no cue is fitted to tell repositories apart.
const repos = new Set(fixes.map(({ repo }) => repo));
const ordinary = readCommits(clones).filter((commit) => isOrdinary(commit) && repos.has(commit.repo ?? ''));
const diffsOf = (commits: { diff?: string }[]) => commits.map(({ diff = '' }) => diff);

await writeWeights(
  'diff/cue-weights.json',
  trainCues(
    diffsOf(undoneCommits(clones, fixes)),
    diffsOf([...ordinary, ...undoneCommits(clones, ordinary)]),
  ),
);
console.log(`Cue weights from ${fixes.length} fixes and ${ordinary.length} ordinary commits.`);
