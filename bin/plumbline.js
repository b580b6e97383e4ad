#!/usr/bin/env node
// CommonJS, because starting Node's module loader would add a third to the time of `classify` and the prompt hook.
const [command, ...args] = process.argv.slice(2);
const isPrompt = command === 'hook' && args.join() === 'UserPromptSubmit';
const answered =
  (command === 'classify' && require('../dist/quick-classify.cjs').quickClassify(args)) ||
  (isPrompt && require('../dist/quick-prompt.cjs').quickPrompt());

if (!answered) {
  // A command that is cut short must not pass for one that succeeded. 13 is Node's own code for that.
  const unfinished = () => (process.exitCode = 13);
  process.once('beforeExit', unfinished);
  import('../dist/cli.js').then(() => process.off('beforeExit', unfinished));
}
