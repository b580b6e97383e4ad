import type { Command } from 'commander';
import { readLimits } from '@/lib/core/limits';
import { Problem } from '@/lib/core/problem';
import { formatCount } from '@/lib/core/text';
import { classify } from '@/lib/core/tiers/classify';
import { evaluate, judge, type Evaluation } from '@/lib/core/tiers/evaluate';
import { readExample } from '@/lib/core/tiers/example';
import { TIERS } from '@/lib/core/tiers/tier';
import { readConfig } from '@/lib/workspace/config';
import { readJsonLines } from '../input';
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

async function run(file: string, options: { json?: boolean }): Promise<void> {
  const limits = readLimits(process.env);
  const { rules } = await readConfig();
  const examples = await readJsonLines(file, (line) => readExample(line, limits));
  if (!examples.length)
    throw new Problem('invalid', `${file === '-' ? 'Standard input' : file} holds no labelled tasks.`);
  printResult(options, evaluate(judge(examples, (input) => classify(input, rules))), render);
}

export function define(command: Command): void {
  command
    .argument('<file>', 'lines of {text, tier, paths?, files?, lines?, diff?}, or - for standard input')
    .option('--json', 'print the figures as JSON')
    .action(run);
}
