import type { Command } from 'commander';
import { readLimits } from '@/lib/core/limits';
import { Problem } from '@/lib/core/problem';
import { formatCount } from '@/lib/core/text';
import { classify } from '@/lib/core/tiers/classify';
import { evaluate, type Evaluation } from '@/lib/core/tiers/evaluate';
import { readExample, type Example } from '@/lib/core/tiers/example';
import { TIERS } from '@/lib/core/tiers/tier';
import { readConfig } from '@/lib/workspace/config';
import { readJsonLines } from '../input';
import { modelFigures, modelFiguresText, ratedExamples } from '../model/eval';
import { addModelOption, chosenModel, type ModelOption } from '../model/option';
import { withModelTier } from '../model/tier';
import { printResult } from '../output';

const percent = (share: number | null) => (share === null ? '-' : `${(share * 100).toFixed(1)}%`);

function row(label: string, cells: readonly string[]): string {
  return label.padEnd(18) + cells.map((cell) => cell.padStart(11)).join('');
}

function render(result: Evaluation): string {
  const confusion = TIERS.map((expected) => {
    const counts = TIERS.map((given) => formatCount(result.confusion[expected][given]));
    return row(expected, [...counts, percent(result.recall[expected]), percent(result.precision[expected])]);
  });
  const bands = result.calibration.map(({ from, to, count, confidence, accuracy }) =>
    row(`${from.toFixed(1)} to ${to.toFixed(1)}`, [
      formatCount(count),
      percent(confidence),
      percent(accuracy),
    ]),
  );
  return [
    `Accuracy: ${percent(result.accuracy)} (${formatCount(result.correct)} of ${formatCount(result.total)})`,
    `STRICT called LIGHT or EXEMPT: ${percent(result.strictWavedThrough)}`,
    `Calibration error: ${result.calibrationError?.toFixed(3)}`,
    '',
    row('Label \\ verdict', [...TIERS, 'Recall', 'Precision']),
    ...confusion,
    '',
    row('Confidence', ['Verdicts', 'Stated', 'Right']),
    ...bands,
  ].join('\n');
}

interface Options extends ModelOption {
  ratings?: boolean;
  json?: boolean;
}

async function examplesOf(file: string | undefined, { ratings }: Options): Promise<Example[]> {
  if (Boolean(file) === Boolean(ratings))
    throw new Problem('invalid', 'Give a FILE of labelled tasks, or --ratings.');
  const limits = readLimits(process.env);
  const examples = file
    ? await readJsonLines(file, (line) => readExample(line, limits))
    : await ratedExamples();
  if (examples.length) return examples;
  const source = file === '-' ? 'Standard input' : file;
  throw new Problem(
    'invalid',
    source ? `${source} holds no labelled tasks.` : 'The team has rated no task yet.',
  );
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const model = await chosenModel(options);
  const { rules } = await readConfig();
  const rows = [];
  for (const example of await examplesOf(file, options))
    rows.push({ ...(await withModelTier(model, classify(example, rules), example)), expected: example.tier });

  const result = { ...evaluate(rows), model: model ? modelFigures(rows) : undefined };
  printResult(
    options,
    result,
    () => (result.model ? modelFiguresText(result.model, result.total) : '') + render(result),
  );
}

export function define(command: Command): void {
  addModelOption(command, 'read the tasks on which the rules are unsure, and say what it changed');
  command
    .argument('[file]', 'lines of {text, tier, paths?, files?, lines?, diff?}, or - for standard input')
    .option('--ratings', 'in place of a file, the tasks that your team has rated on its server')
    .option('--json', 'print the figures as JSON')
    .action(run);
}
