import { readFile, writeFile } from 'node:fs/promises';
import { train, type Example } from '@/lib/core/clarity/fitted/train';

const FOLDER = new URL('../lib/core/clarity/fitted/', import.meta.url);

const lines = (await readFile(new URL('requests.jsonl', FOLDER), 'utf8')).trim().split('\n');
const weights = train(lines.map((line) => JSON.parse(line) as Example));
await writeFile(new URL('weights.json', FOLDER), `${JSON.stringify(weights)}\n`);
console.log(`Fitted the weights to ${lines.length} requests.`);
