import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_FILE } from '@/lib/workspace/config';
import { readState } from '@/lib/workspace/state';
import { newFile, type Setup } from './files';

/** The file that gives a toolchain away, and how it runs its tests. */
const TEST_COMMANDS = {
  'Cargo.toml': 'cargo test',
  'go.mod': 'go test ./...',
  'pytest.ini': 'pytest',
  'mix.exs': 'mix test',
  'pom.xml': 'mvn test',
  gradlew: './gradlew test',
};

function testCommand(root: string): string | undefined {
  const script = readState<{ scripts?: { test?: unknown } }>(join(root, 'package.json'))?.scripts?.test;
  if (typeof script === 'string' && !script.includes('no test specified')) return 'npm test';
  return Object.entries(TEST_COMMANDS).find(([file]) => existsSync(join(root, file)))?.[1];
}

export function configSetup(root: string): Setup {
  return newFile(CONFIG_FILE, () => {
    const test = testCommand(root);
    return `# Plumbline's settings for this repository. Checks read them from the base branch, so commit this file.

verify:
  # Runs without a shell. {paths} stands for the changed files.
  ${test ? `test: ${test}` : '# test: npx vitest related --run {paths}'}
  # Answers APPROVE, ADVISE or BLOCK for a CRITICAL change. Without one, a person reviews.
  # reviewer: [claude, -p]
  # Whether STRICT work without a spec packet fails, or is only warned about.
  requirePacket: false

ci:
  # STRICT work fails \`plumbline ci\` until someone other than its author has approved it. \`none\` only reports.
  hold: strict

# \`plumbline rules pull\` writes the team's rules here. With no server, write your own:
# rules:
#   criticalPaths: [src/billing/**]
#   keywords:
#     STRICT: [ledger]
`;
  });
}
