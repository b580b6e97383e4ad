// Prints the labelled commits with their diffs, as lines that `plumbline eval` reads.
import { clonesFolder, labelledCommits } from './examples';

for (const row of labelledCommits(clonesFolder('npx tsx scripts/commit-rows.ts CLONES')))
  console.log(JSON.stringify(row));
