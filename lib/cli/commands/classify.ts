import type { Command } from 'commander';
import { readLimits } from '@/lib/core/limits';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { classify } from '@/lib/core/tiers/classify';
import { readChange, type Change } from '@/lib/core/tiers/example';
import { learnConfig } from '@/lib/workspace/known-config';
import { collect, parseNumber, readJsonLines, readText } from '../input';
import { addModelOption, chosenModel, type ModelOption } from '../model/option';
import { withModelTier } from '../model/tier';
import { printJson, printResult } from '../output';
import { verdictText } from '../verdict-text';
import { noticeStaleRules } from '../stale-rules';

interface Options extends ModelOption {
  path?: string[];
  files?: number;
  lines?: number;
  diff?: string;
  jsonl?: string;
  json?: boolean;
}

async function run(
  words: string[],
  { path: paths, files, lines, diff, jsonl, json, ...options }: Options,
): Promise<void> {
  const limits = readLimits(process.env);
  const { rules } = await learnConfig();
  const stale = noticeStaleRules(rules);
  const model = await chosenModel(options);
  // Reasons quote the text, and end up in logs.
  const judge = async (input: Change) => ({
    ...(await withModelTier(model, classify({ ...input, text: maskSecrets(input.text) }, rules), input)),
    ...stale,
  });

  if (jsonl !== undefined) {
    if (words.length || [paths, files, lines, diff].some((option) => option !== undefined)) {
      throw new Problem(
        'invalid',
        'With --jsonl, give the text, paths, sizes and diff on each line of the file.',
      );
    }
    for (const input of await readJsonLines(jsonl, (row) => readChange(row, limits)))
      printJson(await judge(input));
    return;
  }
  if (!words.length && !paths && !diff) {
    throw new Problem(
      'invalid',
      'Describe the task, or give - to read it from standard input, or --jsonl FILE.',
    );
  }
  const isPiped = words.length === 1 && words[0] === '-';
  if (isPiped && diff === '-')
    throw new Problem('invalid', 'Standard input can hold the text or the diff, not both.');
  const text = isPiped ? await readText('-') : words.join(' ');
  const row = { text, paths, files, lines, diff: diff && (await readText(diff)) };
  if (row.diff?.trim() === '')
    throw new Problem('invalid', 'The diff is empty, so there is no change to read.');
  printResult({ json }, await judge(readChange(row, limits)), verdictText);
}

export function define(command: Command): void {
  addModelOption(command, 'read it when the rules are unsure');
  command
    .argument('[text...]', 'what the task is, or - to read that from standard input')
    .option('--path <path>', 'a file that it touches; may be repeated', collect)
    .option('--files <count>', 'how many files it changes, if not all are named', parseNumber)
    .option('--lines <count>', 'how many lines have changed', parseNumber)
    .option('--diff <file>', 'a unified diff of the change, or - for standard input')
    .option(
      '--jsonl <file>',
      'classify each line {text, paths?, files?, lines?, diff?} and print a line of JSON for it',
    )
    .option('--json', 'print the verdict as JSON')
    .addHelpText(
      'after',
      '\nExamples:\n  git diff main | plumbline classify "simplify the decorator" --diff -\n  plumbline classify "expire idle sessions" --path src/auth/session.ts',
    )
    .action(run);
}
