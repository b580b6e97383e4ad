import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readJsonLines } from '@/lib/cli/input';
import type { Example } from '@/lib/core/clarity/fitted/train';

export const FITTED_FOLDER = join(import.meta.dirname, '../lib/core/clarity/fitted');

/** The model-written, model-labelled requests of one file, or of all. */
export async function readClarityExamples(...files: string[]): Promise<Example[]> {
  const folder = join(FITTED_FOLDER, 'examples');
  const read = (file: string) => readJsonLines(join(folder, file), (row) => row as Example);
  return (await Promise.all((files.length > 0 ? files : readdirSync(folder)).map(read))).flat();
}
