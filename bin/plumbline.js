#!/usr/bin/env node
// CommonJS, because starting Node's module loader would add a third to the time of `classify` and the prompt hook.
const { existsSync } = require('node:fs');
const { answerQuickly } = require('./quick.js');

function stop(cause) {
  console.error(`plumbline: ${cause}`);
  process.exit(2);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  stop(`it needs Node 20.19 or later, and this is ${process.version}.`);
if (!existsSync(`${__dirname}/../dist/cli.js`))
  stop(
    'this copy is not built. In a checkout, run `npm run setup`. From a git URL, install as docs/serving.md says.',
  );

const [command, ...args] = process.argv.slice(2);
const isPrompt = command === 'hook' && args.join() === 'UserPromptSubmit';
const answered =
  (command === 'classify' && answerQuickly('quick-classify', ({ quickClassify }) => quickClassify(args))) ||
  (isPrompt && answerQuickly('quick-prompt', ({ quickPrompt }) => quickPrompt()));

if (!answered) {
  // A command that is cut short must not pass for one that succeeded. 13 is Node's own code for that.
  const unfinished = () => (process.exitCode = 13);
  process.once('beforeExit', unfinished);
  import('../dist/cli.js').then(() => process.off('beforeExit', unfinished));
}
