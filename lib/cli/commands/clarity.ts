import type { Command } from 'commander';
import { parseNumber, readJsonLines, readText } from '@/lib/cli/input';
import { modelReading, modelReadingText } from '@/lib/cli/model/clarity';
import { addModelOption, chosenModel, type ModelOption } from '@/lib/cli/model/option';
import { EXIT, notice, printJson, printResult } from '@/lib/cli/output';
import { assess } from '@/lib/core/clarity/assess';
import { reportOf, reportText } from '@/lib/core/clarity/report';
import { enforceLimit, readLimits } from '@/lib/core/limits';
import { Problem } from '@/lib/core/problem';

interface Options extends ModelOption {
  jsonl?: string;
  min?: number;
  json?: boolean;
}

function checked(text: unknown): string {
  if (typeof text !== 'string') throw new Problem('invalid', 'expected {"text": "…"}');
  if (!text.trim()) throw new Problem('invalid', 'The story is empty.');
  enforceLimit(readLimits(process.env), 'textLength', text.length);
  return text;
}

async function storiesOf(file: string | undefined, jsonl: string | undefined): Promise<string[]> {
  if (file && !jsonl) return [checked(await readText(file))];
  if (jsonl && !file) return readJsonLines(jsonl, ({ text }) => checked(text));
  throw new Problem('invalid', 'Give one story as FILE (- for standard input), or many with --jsonl FILE.');
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const { jsonl, min = 0 } = options;
  if (min > 100) throw new Problem('invalid', `--min is a score from 0 to 100, not ${min}.`);
  const stories = await storiesOf(file, jsonl);
  if (stories.length === 0) throw new Problem('invalid', 'The file holds no stories.');
  const model = await chosenModel(options);
  let lowest = 100;
  for (const text of stories) {
    const rules = reportOf(assess({ text }));
    const report = { ...rules, model: model ? await modelReading(model, text, rules.questions) : undefined };
    if (jsonl) printJson(report);
    else printResult(options, report, () => reportText(report) + modelReadingText(report.model));
    lowest = Math.min(lowest, report.score);
  }
  if (lowest < min) {
    notice(`A score of ${lowest} is under the minimum of ${min}.`);
    process.exitCode = EXIT.checkFailed;
  }
}

export function define(command: Command): void {
  addModelOption(command, 'write the questions that matter');
  command
    .argument('[file]', 'the story as text or Markdown, or - for standard input')
    .option('--jsonl <file>', 'read one {"text": …} a line, and print one JSON result a line')
    .option('--min <score>', 'exit 1 if a story scores less', parseNumber)
    .option('--json', 'print the result as JSON')
    .action(run);
}
