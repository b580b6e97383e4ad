import { dirname } from 'node:path';
import type { Command } from 'commander';
import { getRules } from '@/lib/contracts/learning/rules';
import { describeChange, linesOf } from '@/lib/core/learning/change';
import { compareRules } from '@/lib/core/learning/compare-rules';
import { describeCorrection } from '@/lib/core/tiers/corrections';
import { DEFAULT_RULES, type RuleSet } from '@/lib/core/tiers/rule-set';
import { TIERS } from '@/lib/core/tiers/tier';
import { CONFIG_FILE, findConfigFile, readConfig } from '@/lib/workspace/config';
import { writeConfig } from '@/lib/workspace/config-writer';
import { findRepository } from '@/lib/workspace/repository';
import { noteRulesVersion } from '@/lib/workspace/rules-version';
import { notice, printResult } from '../output';
import { requireServer } from '../server';
import { noticeStaleRules } from '../stale-rules';

interface Flags {
  json?: boolean;
  local?: boolean;
}

async function fetchRules(): Promise<RuleSet> {
  const rules = await requireServer().call(getRules, {});
  noteRulesVersion(rules.version);
  return rules;
}

async function localRules(): Promise<RuleSet> {
  return (await readConfig()).rules ?? DEFAULT_RULES;
}

function renderRules(rules: RuleSet): string {
  const rows: [string, string][] = [
    ...TIERS.map((tier): [string, string] => [`${tier} words`, rules.keywords[tier].join(', ')]),
    ['Ignored words', rules.droppedKeywords.join(', ')],
    ['Critical paths', rules.criticalPaths.join(', ')],
    ['Default tier', rules.defaultTier ?? ''],
    ['Confirm under', String(rules.confirmationThreshold)],
    ['STRICT from risk', String(rules.riskThreshold ?? '')],
    ['Fitted lines', (rules.corrections ?? []).map(describeCorrection).join(`\n${' '.repeat(20)}`)],
  ];
  const lines = rows.map(([label, value]) => `  ${label.padEnd(18)}${value || 'none'}`);
  return [`Rule set version ${rules.version}`, ...lines].join('\n');
}

async function show(flags: Flags): Promise<void> {
  const local = await localRules();
  const rules = flags.local ? local : await fetchRules();
  printResult(flags, rules, renderRules);
  if (flags.local) noticeStaleRules(local);
  else if (compareRules(local, rules).length > 0) {
    const state = local.version < rules.version ? 'is stale' : 'differs from the server';
    notice(`${CONFIG_FILE} has version ${local.version} and ${state}. Run \`plumbline rules pull\`.`);
  }
}

async function pull(flags: Flags): Promise<void> {
  const rules = await fetchRules();
  const changes = compareRules(await localRules(), rules);
  const existing = findConfigFile();
  const file = writeConfig(existing ? dirname(existing) : (findRepository()?.root ?? process.cwd()), {
    rules,
  });
  printResult(flags, { file, version: rules.version, changes }, () =>
    [
      `${file} has rule set version ${rules.version}.`,
      ...changes.flatMap((change) => [
        `  ${describeChange(change)}`,
        ...linesOf(change).map((line) => `    ${line}`),
      ]),
    ].join('\n'),
  );
}

export function define(command: Command): void {
  command
    .command('show', { isDefault: true })
    .description("Print the team's rules, and say whether this repository has them")
    .option('--local', `print the rules in ${CONFIG_FILE}, without asking the server`)
    .option('--json', 'print JSON')
    .action(show);
  command
    .command('pull')
    .description(`Write the team's rules into ${CONFIG_FILE}, for the commands that work offline`)
    .option('--json', 'print JSON')
    .action(pull);
}
