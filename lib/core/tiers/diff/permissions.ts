import type { FileFinding } from './finding';
import type { Hunk, Line, ParsedFile } from './parse';

const CI_GRANT =
  /^[\w-]+: ["']?write(?:-all)?["']?$|permissions: \{.*write|\bpull_request_target\b|\bsecrets: inherit|--privileged\b/;
const AGENT_GRANT =
  /\b(?:without|no need to|never|do not|don't) (?:first )?(?:ask|confirm|wait for|approval|permission|review|prompt)|\bskip (?:the |all |any )?(?:confirm|approval|review|test|permission)|--no-verify|dangerously|bypassPermissions|acceptEdits|danger-full-access|(?:auto_?approve|alwaysAllow|enableAllProjectMcpServers|disableAllHooks)\W+(?:true|\[)|approval_policy\W+never|^allowed-tools:/i;
const FORBIDS = /\b(?:never|do not|don't|must not|avoid|forbidden)\b/i;
const ASKS_FIRST = /\b(?:ask|confirm\w*|approv\w+|permission)\b/i;
const GRAVE_ACTION =
  /\b(?:deploy|push|merg|delet|drop|publish|releas|production|secret|credential|migrat|commit|force|rm -rf)/i;

const textOf = ({ text }: Line) => text.trim().slice(0, 600).replace(/,$/, '');

/** Those of `lines` that the other side does not have. */
function onlyIn(lines: Line[], other: Line[]): Line[] {
  const known = new Set(other.map(textOf));
  return lines.filter((line) => !known.has(textOf(line)));
}

/** The removed lines, but for those of a job whose name and steps go too. */
function outsideRemovedJobs({ before }: Hunk): Line[] {
  let block: Line[] = [];
  const blocks = [block];
  for (const line of before.filter(({ code }) => code)) {
    if (!block[0]?.changed || line.indent <= block[0].indent) blocks.push((block = []));
    block.push(line);
  }
  const isJob = (lines: Line[]) =>
    lines.every(({ changed }) => changed) && lines.some(({ code }) => code === 'steps:');
  return blocks.flatMap((lines) => (isJob(lines) ? [] : lines.filter(({ changed }) => changed)));
}

export function widenedCiPermissions({ added, removed, hunks, status }: ParsedFile): FileFinding[] {
  const grants = (lines: Line[]) => lines.filter(({ code }) => CI_GRANT.test(code));
  const declares = (lines: Line[]) => lines.find(({ code }) => code.startsWith('permissions:'));
  // Without a `permissions` block a workflow gets the repository's default, so a first block only narrows.
  const narrows = status !== 'added' && declares(added) && !declares(removed);
  const widened = onlyIn(grants(added), removed)
    .filter(
      ({ code }) =>
        status !== 'added' || !/^(?:issues|pull-requests|pages|checks|statuses|security-events):/.test(code),
    )
    .filter(({ code }) => !narrows || !/write$/.test(code));
  const dropped = status !== 'deleted' && !declares(added) && declares(hunks.flatMap(outsideRemovedJobs));
  return [...widened, ...(dropped ? [dropped] : [])].map(({ number }) => ({
    rule: 'ci-permissions-widened',
    line: number,
  }));
}

/** The changed entries of the lists with one of these keys, or of a list whose key the hunk does not show. */
function entriesOf(lines: Hunk['before'], keys: RegExp): Line[] {
  let key: string | undefined;
  return lines.filter((line) => {
    key = /"(\w+)": ?\[/.exec(line.text)?.[1] ?? key;
    return (
      line.changed &&
      keys.test(key ?? 'unknown') &&
      /"(?:[A-Z]\w+|mcp__\w+)(?:\(.*\))?"(?!:)/.test(textOf(line))
    );
  });
}

export function widenedAgentPermissions({ added, removed, hunks }: ParsedFile): FileFinding[] {
  const isGrant = (line: Line) => {
    const text = textOf(line);
    const grant = AGENT_GRANT.exec(text);
    // "Never deploy without asking" grants nothing.
    return grant !== null && !FORBIDS.test(text.slice(0, grant.index));
  };
  const isRestraint = (line: Line) =>
    (FORBIDS.test(line.text) || ASKS_FIRST.test(line.text)) && GRAVE_ACTION.test(line.text) && !isGrant(line);
  const restraints = removed.filter(isRestraint);
  const lines = [
    ...(added.filter(isGrant).length > removed.filter(isGrant).length ||
    added.some(({ text }) => text.startsWith('allowed-tools'))
      ? onlyIn(added.filter(isGrant), removed)
      : []),
    ...(restraints.length > added.filter(isRestraint).length ? onlyIn(restraints, added) : []),
    ...onlyIn(
      hunks.flatMap(({ after }) => entriesOf(after, /^(?:allow|unknown)/)),
      hunks.flatMap(({ before }) => entriesOf(before, /^(?:allow|unknown)/)),
    ),
    ...onlyIn(
      hunks.flatMap(({ before }) => entriesOf(before, /^(?:deny|ask)$/)),
      added,
    ),
  ];
  return lines.map(({ number }) => ({ rule: 'agent-permissions-widened', line: number }));
}
