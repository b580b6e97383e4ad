import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { exportStory, type EXPORT_FORMATS } from '@/lib/contracts/stories/document';
import { getStory } from '@/lib/contracts/stories/stories';
import { Problem } from '@/lib/core/problem';
import { readText } from '../input';
import { notice, printResult } from '../output';
import { describeFlags, mergeFiles, overlayFiles, writeMerge } from '../overlay-files';
import { requireServer } from '../server';
import { storyIdOf } from './show';

interface Options {
  dir: string;
  format: (typeof EXPORT_FORMATS)[number][];
  json?: boolean;
}

/** Files are named by the id alone, so that hand edits still find their story after its title has changed. */
export async function pullStory(typedId: string, options: Options): Promise<void> {
  const server = requireServer();
  const { id, status, score } = await server.call(getStory, { id: storyIdOf(typedId) });
  await mkdir(options.dir, { recursive: true });

  const files: string[] = [];
  for (const format of options.format) {
    const { content } = await server.call(exportStory, { id, format });
    const text = typeof content === 'string' ? content : [...content].join('');
    const file = join(options.dir, `${id}.${format}`);
    await (format === 'md' ? writeWithOverlay(file, text) : writeFile(file, text));
    files.push(file);
  }
  printResult(options, { id, status, files }, () => files.join('\n'));
  if (status !== 'ready') notice(`${id} is ${status} at ${score}, so this is a draft.`);
}

async function writeWithOverlay(file: string, generated: string): Promise<void> {
  const files = overlayFiles(file);
  const isUntouched =
    !existsSync(files.output) ||
    existsSync(files.overrides) ||
    (existsSync(files.generated) && (await readText(files.output)) === (await mergeFiles(files)).markdown);
  if (!isUntouched) {
    throw new Problem(
      'conflict',
      `${files.output} was edited by hand. Move those sections to ${files.overrides}, or delete the file.`,
    );
  }
  await writeFile(files.generated, generated);
  const result = await mergeFiles(files);
  await writeMerge(files, result);
  if (existsSync(files.overrides))
    notice(`No signature in ${files.output} covers the edits from ${files.overrides}.`);
  describeFlags(result).forEach((flag) => notice(flag));
}
