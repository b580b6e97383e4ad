import type { Setup } from './files';

const MARKER = '<!-- plumbline -->';

const SECTION = `${MARKER}

## Plumbline

This repository gives each task the process that its risk deserves. Use Plumbline's MCP tools if you have them (\`plumbline mcp\`), and otherwise these commands.

1. Before you change anything, run \`plumbline task "what is to be done"\` and follow the brief. A branch has one task, which later requests join. Unrelated work gets its own with \`--separate\`. A question needs none.
2. If it is unclear what to build, \`plumbline clarity FILE\` lists what is open. Ask the person; do not guess.
3. LIGHT work needs nothing more. Finish STANDARD work with \`plumbline task done --note "what changed and why"\`, which runs the tests.
4. For STRICT work, write the assertions in \`.plumbline/tasks/ID/spec.md\` first. \`plumbline verify\` drafts a blank \`file_scope\` and the citations in \`evidence.md\` from the diff: check them, and say PASS or FAIL.
5. Hand that in with \`plumbline verify --submit\`, which has one retry. Once it is reviewed, run \`plumbline task done --tick callers,failure_paths\`, ticking only what you did.

Only a person confirms a story, approves a gate or lowers a tier. Give them the link, and wait.
`;

export const agentsSetup: Setup = {
  path: 'AGENTS.md',
  merge(before) {
    if (before?.includes(MARKER)) return before;
    if (!before) return SECTION;
    return `${before}${before.endsWith('\n') ? '\n' : '\n\n'}${SECTION}`;
  },
};
