import { excerpt } from '../text';
import { MAX_PACKETS_PER_STORY, type Packet } from '../verification/packet';
import type { StoryDocument } from './document';
import { hasFlows, packetOf, type TaskDraft } from './hand-off';
import { contentStems, cutAtFlows, sentencesOf, titleOfFlow } from './flows';
import { quoted, requested, requestedIn, requirementsOf, type Requirement } from './requirements';

/** A requirement that was reworded or removed, or with no `before` was added. */
type Change = { before: Requirement; after?: Requirement } | { before?: undefined; after: Requirement };

/** A task of an earlier hand-off that is not finished. */
export interface OpenTask {
  id: string;
  text: string;
  packet: Packet;
  isStarted: boolean;
}

export interface RevisionTasks {
  drafts: TaskDraft[];
  /** Started tasks go on, with a packet that no longer asks for what has changed. */
  amended: { id: string; packet: Packet }[];
}

/** Labels that many requirements share, so that only their words tell them apart. */
const SHARED_LABELS = ['The request', 'An acceptance criterion'];

const requestOf = ({ editedRequest, originalRequest }: StoryDocument) => editedRequest ?? originalRequest;
const withoutStop = (words: string) => words.replace(/\.$/, '');

function changesBetween(earlier: StoryDocument, later: StoryDocument, flows: string[]): Change[] {
  // By clause, as the tasks hold them, so that a change to one flow leaves the others' tasks alone.
  const clausesOf = (sentences: string[]) =>
    sentences.flatMap((sentence) => cutAtFlows(sentence, hasFlows(later) ? flows : []));
  const [was = [], is = []] = [earlier, later].map((document) =>
    [...clausesOf(requestedIn(document)).map(requested), ...requirementsOf(document)].filter(
      ({ kind }) => kind !== 'note',
    ),
  );
  const missingFrom = (others: Requirement[]) => (own: Requirement) =>
    !others.some(
      ({ label, words }) =>
        withoutStop(words) === withoutStop(own.words) &&
        (label === own.label || contentStems(words).size > 3),
    );
  // What an edit put into the request was meant, also where the reading does not take it for a wish.
  const edited = sentencesOf(requestOf(later))
    .filter(
      (sentence) =>
        !requestOf(earlier).includes(withoutStop(sentence)) &&
        !requestedIn(later).includes(sentence) &&
        !is.some(({ words }) => words === sentence),
    )
    .map(requested);
  const added = new Set([...is.filter(missingFrom(was)), ...edited]);
  // A document of format 2 does not say which sentences ask for something.
  const isStillThere = ({ kind, words }: Requirement) =>
    kind === 'request' && requestOf(later).includes(words);
  const outdated = was
    .filter(missingFrom(is))
    .filter((each) => !isStillThere(each))
    .map((before): Change => {
      const after = [...added].find(
        (each) =>
          each.label === before.label &&
          (!SHARED_LABELS.includes(each.label) || isRewording(before.words, each.words)),
      );
      if (after) added.delete(after);
      return { before, after };
    });
  return [...outdated, ...[...added].map((after) => ({ after }))];
}

function isRewording(first: string, second: string): boolean {
  const [own, other] = [contentStems(first), contentStems(second)];
  return 2 * [...own].filter((stem) => other.has(stem)).length >= Math.min(own.size, other.size);
}

/** What a task must show of a change. A constraint that changed is now the work itself. */
function demandOf({ before, after }: Change): Pick<Requirement, 'kind' | 'positive' | 'negative'> {
  if (!before) return { ...after, kind: 'behaviour' };
  const [subject, old] = [quoted(excerpt(before.label, 150)), quoted(before.words)];
  if (after)
    return {
      kind: 'behaviour',
      positive: after.positive,
      negative: `${subject} MUST NOT stay as it was: ${old}`,
    };
  return {
    kind: 'behaviour',
    positive: `The result MUST do without ${subject}, which was ${old}`,
    negative: `The result MUST NOT keep anything that served only ${subject}`,
  };
}

function describe({ before, after }: Change): string {
  if (!before) return `New: ${after.label}: ${after.words}`;
  return after
    ? `${after.label}: ${after.words} (was: ${before.words})`
    : `No longer asked for: ${before.label}: ${before.words}`;
}

function titleOf([change, ...others]: Change[]): string {
  const { before, after } = change ?? {};
  const { label = '', words = '' } = after ?? before ?? {};
  const subject = quoted(excerpt(SHARED_LABELS.includes(label) ? words : label, 60));
  const ofKnown = after ? 'Change' : 'Remove';
  const verb = before ? ofKnown : 'Add';
  return `${verb} ${subject}${others.length > 0 ? ` and ${others.length} more` : ''}`;
}

/** Earlier versions worded a line with other quotes, and with less at its end. */
const bare = (line: string) => line.toLowerCase().replace(/[\s"“”‘’]/g, '');

function isOutdated(line: string, { before }: Change): boolean {
  if (!before) return false;
  if (before.kind === 'request') {
    const [, asked = ''] = /was asked: “(.*)”$/s.exec(line) ?? [];
    return bare(withoutStop(asked)) === bare(withoutStop(before.words));
  }
  return bare(before.positive).startsWith(bare(line)) || bare(line) === bare(before.negative);
}

const linesOf = ({ assertions, constraints }: Packet) => [
  ...assertions.map(({ positive }) => positive),
  ...constraints,
];

/** The packet with the changes in place of what they outdate. */
function revised(document: StoryDocument, packet: Packet, changes: Change[]): Packet {
  const holds = (line: string) =>
    !line.startsWith('MUST NOT contradict revision') && !changes.some((change) => isOutdated(line, change));
  const kept = [
    ...packet.assertions.map((assertion) => ({ ...assertion, kind: 'behaviour' as const })),
    ...packet.constraints.map((positive) => ({ positive, negative: '', kind: 'constraint' as const })),
  ].filter(({ positive }) => holds(positive));
  return {
    ...packetOf(document, packet.intent, [...changes.map(demandOf), ...kept]),
    fileScope: packet.fileScope,
  };
}

/**
 * The tasks for a revision. An unstarted task that asks for something outdated is superseded by one that does not.
 * Every other change or removal is a task of its own, and all that is new is one more.
 */
export function draftRevisionTasks(
  document: StoryDocument,
  handedOff: StoryDocument,
  flows: string[],
  open: OpenTask[],
): RevisionTasks {
  const changes = changesBetween(handedOff, document, flows);
  const affected = open
    .map((task) => ({
      ...task,
      own: changes.filter((change) => linesOf(task.packet).some((line) => isOutdated(line, change))),
    }))
    .filter(({ own }) => own.length > 0);
  const textOf = (title: string, own: Change[]) =>
    `${title} (revision ${document.revision})\n\n${own.map(describe).join('\n')}`;

  const unstarted = affected.filter(({ isStarted }) => !isStarted);
  const successors = unstarted.map(({ id, text, packet, own }) => {
    const earlier = (text.split('\n')[0] ?? '').replace(/ \(revision \d+\)$/, '');
    // A title is often the request's first sentence, figure and all.
    const reworded = own.find(
      ({ before }) =>
        before?.kind === 'request' && bare(before.words).includes(bare(earlier).replace(/…$/, '')),
    )?.after;
    const title = reworded ? titleOfFlow(earlier, [reworded.words], reworded.words) : earlier;
    return {
      supersedes: id,
      text: textOf(title, own),
      packet: { ...revised(document, packet, own), intent: title },
    };
  });

  const rest = changes.filter((change) => !unstarted.some(({ own }) => own.includes(change)));
  const groups = [
    ...rest.filter(({ before }) => before).map((change) => [change]),
    rest.filter(({ before }) => !before),
  ].filter(({ length }) => length > 0);
  const last = MAX_PACKETS_PER_STORY - 1;
  const fresh = [...groups.slice(0, last), groups.slice(last).flat()]
    .filter(({ length }) => length > 0)
    .map((own) => {
      const title = `${titleOf(own)} in ${document.id}`;
      return { text: textOf(title, own), packet: packetOf(document, title, own.map(demandOf)) };
    });

  const amended = affected
    .filter(({ isStarted }) => isStarted)
    .map(({ id, packet, own }) => ({ id, packet: revised(document, packet, own) }));
  return { drafts: [...successors, ...fresh], amended };
}
