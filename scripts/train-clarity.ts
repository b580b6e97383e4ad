import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { train } from '@/lib/core/clarity/fitted/train';
import { FITTED_FOLDER, readClarityExamples } from './clarity-examples';

const examples = await readClarityExamples();
await writeFile(join(FITTED_FOLDER, 'weights.json'), `${JSON.stringify(train(examples))}\n`);
console.log(`Fitted the weights to ${examples.length} requests.`);
