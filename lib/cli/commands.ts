import type { Command } from 'commander';

export interface CommandEntry {
  summary: string;
  /** Imported only when the command runs, so that no command pays for another's code. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

export const COMMANDS: Record<string, CommandEntry> = {
  // Tiers and tasks
  task: {
    summary: 'Record a task and print its brief; tick, show or finish one',
    load: () => import('./commands/task'),
  },
  rules: {
    summary: "Show the team's rules, or pull them into plumbline.yaml",
    load: () => import('./commands/rules'),
  },
  'task-mcp': { summary: 'The older name of task', load: () => import('./commands/task') },
  scan: { summary: 'Read a repository’s history into tasks', load: () => import('./commands/scan') },
  history: {
    summary: 'Show which changes needed a fix or a revert, and where',
    load: () => import('./commands/history'),
  },
  classify: { summary: 'Say which tier a task needs, and why', load: () => import('./commands/classify') },
  eval: { summary: 'Measure the classifier on labelled tasks', load: () => import('./commands/eval') },

  // Stories
  clarity: {
    summary: 'Score a story and list what it leaves open',
    load: () => import('./commands/clarity'),
  },
  import: { summary: 'Import a backlog file as scored stories', load: () => import('./commands/import') },
  story: { summary: 'Start, answer and fetch stories', load: () => import('./commands/story') },
  overlay: {
    summary: 'Lay hand edits (X.overrides.md) over X.generated.md, writing X.md',
    load: () => import('./commands/overlay'),
  },

  // Plans
  plan: { summary: 'Submit, review and follow plans', load: () => import('./commands/plan') },
  gate: {
    summary: 'Send a decision brief, answer a gate, or wait for its answer',
    load: () => import('./commands/gate'),
  },

  // Checks
  verify: {
    summary: 'Run the gates, then the tests and review that the change needs',
    load: () => import('./commands/verify'),
  },
  lint: { summary: 'Check a spec packet', load: () => import('./commands/lint') },
  doctor: {
    summary: 'Check the set-up and show the circuit breakers',
    load: () => import('./commands/doctor'),
  },

  // Agents and CI
  init: {
    summary: 'Write plumbline.yaml, and set up Claude Code, AGENTS.md or GitHub',
    load: () => import('./commands/init'),
  },
  mcp: { summary: 'Serve the MCP tools on standard input and output', load: () => import('./commands/mcp') },
  hook: { summary: 'Answer one of Claude Code’s hook events', load: () => import('./commands/hook') },
  ci: { summary: 'Classify a pull request and run its gates', load: () => import('./commands/ci') },

  // Running a server
  serve: { summary: 'Run the web app and the API', load: () => import('./commands/serve') },
  login: {
    summary: 'Store the server and the agent token that commands use',
    load: () => import('./commands/login'),
  },
  admin: { summary: 'Add members and tokens, and reset passwords', load: () => import('./commands/admin') },
  backup: {
    summary: 'Copy the database to a file, also while the server runs',
    load: () => import('./commands/backup'),
  },
  restore: {
    summary: 'Check a backup, then replace the database with it',
    load: () => import('./commands/restore'),
  },
};
