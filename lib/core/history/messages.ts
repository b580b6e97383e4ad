import type { Message } from '../tasks/references';

const CONVENTIONAL_TYPE = /^(feat|fix|docs?|style|refactor|perf|tests?|build|ci|chore)(?:\(([^)]*)\))?!?:/i;
const REPAIR = /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|regression|crash(?:es)?|broken|repair(?:s|ed)?)\b/i;
const COSMETIC =
  /\b(?:typos?|spelling|grammar|lint(?:ing|er)?|eslint|prettier|rubocop|whitespace|indentation)\b/i;

/** Whether a subject says that something was wrong. Mending a typo or pleasing a linter does not count. */
export function saysFix(subject: string): boolean {
  if (COSMETIC.test(subject) || /^revert\b/i.test(subject)) return false;
  const [, type, scope] = CONVENTIONAL_TYPE.exec(subject) ?? [];
  // Dependency bots title an upgrade "fix(deps)".
  return type ? type.toLowerCase() === 'fix' && !scope?.startsWith('deps') : REPAIR.test(subject);
}

/** By address or account, since Claude, Devin and Jules are people's names too. */
const AGENT =
  /noreply@(?:anthropic\.com|openai\.com|aider\.chat|opencode\.ai)|codex@openai\.com|cursoragent@|@ampcode\.com|openhands@|\+copilot@|\(aider\)|^(?:copilot|codex|claude (?:code|opus|sonnet|haiku)\b[^<]*) *<|\b(?:claude|copilot|codex|cursor|devin|gemini|jules|sweep|codegen|factory-droid|amazon-q|kiro)[\w-]*\[bot\]/i;
const CO_AUTHOR = /^co-authored-by: *(.{1,200})/gim;
const AGENT_NOTE =
  /^(?:(?:assisted|generated)-by: *\S|\W{0,4}Generated with \[?(?:Claude|Codex|Cursor|opencode))/im;

/** Who wrote a commit. A bot runs a fixed script, such as a dependency upgrade, and is no coding agent. */
export const WRITERS = ['person', 'agent', 'bot'] as const;
export type Writer = (typeof WRITERS)[number];

/** `author` is "Name <address>". Work that an agent left no mark on counts as a person's. */
export function writerOf(author: string, { body }: Message): Writer {
  const authors = [author, ...Array.from(body.matchAll(CO_AUTHOR), ([, name = '']) => name)];
  if (authors.some((each) => AGENT.test(each)) || AGENT_NOTE.test(body)) return 'agent';
  return /\[bot\]|\bbot *<|^(?:dependabot|renovate)\b/i.test(author) ? 'bot' : 'person';
}

export function namesReviewer({ body }: Message): boolean {
  return /^(?:reviewed|approved|acked)-by: *\S/im.test(body);
}
