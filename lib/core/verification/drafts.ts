import { markdownBlock, markdownText } from '../markdown';
import { excerpt } from '../text';
import type { LineRange } from './change';
import { renderPacket, type Packet } from './packet';
import { findPlaceholder } from './statements';

const BLANK_SCOPE = '<files this task may change>';
const MOST = { scope: 50, citations: 3 };

export function draftPacket(description: string, paths: readonly string[]): Packet {
  return {
    version: 1,
    intent: excerpt(description, 300),
    assertions: [
      {
        id: 'A1',
        positive: '<the subject> MUST <do something that can be observed>',
        negative: '<the subject> MUST NOT <do the opposite>',
      },
    ],
    constraints: [],
    fileScope: paths.length > 0 ? [...paths] : [BLANK_SCOPE],
  };
}

/** A packet that still waits to be filled in promises nothing, so there is nothing to freeze. */
export function isDraft({ assertions, fileScope }: Packet): boolean {
  const isBlank = (text: string) => /^<.*>$/.test(text) && findPlaceholder(text) !== undefined;
  return fileScope.some(isBlank) || assertions.some(({ positive }) => isBlank(positive));
}

export function renderSpec(taskId: string, packet: Packet): string {
  return `# ${taskId}: ${markdownText(excerpt(packet.intent))}\n\n${markdownBlock(renderPacket(packet), 'yaml')}\n`;
}

/** It gives no verdict, so a report that nobody filled in cannot pass. */
export function renderEvidenceDraft(taskId: string, { assertions }: Packet): string {
  return [
    `# Evidence for ${taskId}`,
    '',
    '<!-- One result for each assertion, in either form:',
    '- A1: PASS — src/limits.ts:42 (what is there)',
    '- A1: FAIL — src/limits.ts:42 (expected: 429; actual: 200)',
    '-->',
    '',
    ...assertions.map(({ id }) => `- ${id}: TODO`),
    '',
  ].join('\n');
}

/** Puts the changed files, or their folders if they are many, in the place of a scope that was left blank. */
export function withScope(spec: string, paths: string[]): string {
  const folders = [...new Set(paths.map((path) => path.replace(/(?<=\/)[^/]*$/, '')))];
  const scope = paths.length > MOST.scope ? folders : paths;
  if (scope.length > MOST.scope) return spec;
  return spec.replace(
    new RegExp(`^( *- )["']?${BLANK_SCOPE}["']?(\r?\n)`, 'm'),
    (_, lead: string, end: string) => scope.map((path) => `${lead}${JSON.stringify(path)}${end}`).join(''),
  );
}

/** Points each result that is still TODO at the changed lines. PASS or FAIL stays for the author to say. */
export function withCitations(
  evidence: string,
  { assertions }: Packet,
  changed: Map<string, LineRange[]>,
): string {
  const blank = /^- (\S+): TODO$/gm;
  if (evidence.search(blank) < 0) return evidence;
  const places = [...changed]
    .flatMap(([path, [range]]) => (range ? `${path}:${[...new Set(range)].join('-')}` : []))
    .slice(0, MOST.citations);
  if (places.length === 0) return evidence;
  const unlisted = assertions.filter(({ id }) => !evidence.includes(id));
  return [evidence.trimEnd(), ...unlisted.map(({ id }) => `- ${id}: TODO`), '']
    .join('\n')
    .replace(blank, (line) => `${line} — ${places.join(', ')} (changed here)`);
}
