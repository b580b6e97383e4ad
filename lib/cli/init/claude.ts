import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { EDIT_TOOLS, OWN_TOOL_PREFIX } from '../hooks/tools';
import { asObject, jsonFile, newFile, type JsonObject, type Setup } from './files';

const LOCAL_PROGRAM = 'node_modules/.bin/plumbline';

/** Spelled so that PowerShell reads it as a POSIX shell does. */
const LOCAL_HOOK = 'node "${CLAUDE_PROJECT_DIR}/node_modules/plumbline/bin/plumbline.js"';

const MATCHERS = {
  UserPromptSubmit: undefined,
  PreToolUse: [...EDIT_TOOLS, `${OWN_TOOL_PREFIX}.*`].join('|'),
  Stop: undefined,
};

const TASK_COMMAND = `---
description: Run a task with as much process as its risk deserves
argument-hint: "[operation] [target] [--strategy S] [--compliance TIER] [--verify ROUTE] [--force-strict] [--skip-compliance] [--reason TEXT] [--parallel] [--delegate]"
---

Run this as a Plumbline task:

$ARGUMENTS

1. Call the \`start_task\` tool of the plumbline server. The words are its \`text\`, and each flag is the field of the same name (\`--force-strict\` is \`forceStrict\`). Add \`paths\` if you know which files will change.
2. Tell the person the tier and its reasons in one line. If the task waits for someone, give them its link and stop.
3. If the request leaves open what to build, call \`start_story\` and get it ready first.
4. Follow the brief. If it drafted a \`spec.md\`, write its assertions before you edit. A blank \`file_scope\` and the citations in \`evidence.md\` are drafted from the diff: check them, and say PASS or FAIL.
5. For STRICT work, call \`verify\` until it passes, and then once with \`submit\`.
6. Call \`report_outcome\` with "done", which runs the checks that are lacking. Tick only items that you really did.
`;

function isInstalledIn(root: string): boolean {
  return existsSync(join(root, LOCAL_PROGRAM));
}

export function claudeSetups(root: string): Setup[] {
  const isLocal = isInstalledIn(root);
  // Hooks go round npx, which would take longer than they do.
  const program = isLocal ? LOCAL_HOOK : 'plumbline';
  const server = isLocal
    ? { command: 'npx', args: ['--no', 'plumbline', 'mcp'] }
    : { command: 'plumbline', args: ['mcp'] };
  return [
    newFile('.claude/commands/sc/task.md', () => TASK_COMMAND),
    jsonFile('.claude/settings.json', (settings) => addHooks(settings, program)),
    jsonFile('.mcp.json', (settings) => {
      asObject((settings.mcpServers ??= {}), '"mcpServers"').plumbline ??= server;
    }),
  ];
}

function addHooks(settings: JsonObject, program: string): void {
  const hooks = asObject((settings.hooks ??= {}), '"hooks"');
  for (const [event, matcher] of Object.entries(MATCHERS)) {
    const groups = (hooks[event] ??= []);
    if (!Array.isArray(groups)) throw new Error(`"hooks.${event}" must be a list`);
    // However the user has come to spell the program, it is the same hook.
    if (new RegExp(`plumbline\\S{0,8} hook ${event}`).test(JSON.stringify(groups))) continue;
    groups.push({ matcher, hooks: [{ type: 'command', command: `${program} hook ${event}` }] });
  }
}
