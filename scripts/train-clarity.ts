import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readJsonLines } from '@/lib/cli/input';
import { train, type Example } from '@/lib/core/clarity/fitted/train';

const FOLDER = join(import.meta.dirname, '../lib/core/clarity/fitted');

const examples = await readJsonLines(join(FOLDER, 'requests.jsonl'), (row) => row as Example);
await writeFile(join(FOLDER, 'weights.json'), `${JSON.stringify(train(examples))}\n`);
console.log(`Fitted the weights to ${examples.length} requests.`);
