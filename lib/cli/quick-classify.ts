import { parseArgs } from 'node:util';
import { readLimits } from '@/lib/core/limits';
import { maskSecrets } from '@/lib/core/secrets';
import { classify } from '@/lib/core/tiers/classify';
import { readInput } from '@/lib/core/tiers/input';
import { knownConfig } from '@/lib/workspace/known-config';
import { staleRules } from '@/lib/workspace/rules-version';
import { namesModel } from './model/names-model';
import { allowClosedPipe, printResult } from './output';
import { verdictText } from './verdict-text';

const OPTIONS = { path: { type: 'string', multiple: true }, json: { type: 'boolean' } } as const;

/**
 * Answers the plainest `classify TEXT` from a bundle of its own, since loading the whole CLI takes longer
 * than classifying does. Returns false for anything else, mistakes included, which the whole CLI then handles.
 */
export function quickClassify(args: string[]): boolean {
  if (namesModel()) return false;
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const config = knownConfig();
    if (!positionals.length || positionals.includes('-') || !config || staleRules(config.rules)) return false;
    const input = readInput({ text: positionals.join(' '), paths: values.path }, readLimits(process.env));
    allowClosedPipe();
    printResult(values, classify({ ...input, text: maskSecrets(input.text) }, config.rules), verdictText);
    return true;
  } catch {
    return false;
  }
}
