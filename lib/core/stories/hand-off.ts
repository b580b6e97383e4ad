import { isChange } from '../clarity/types';
import { asWritten } from '../conflicts/meaning/unread';
import { excerpt } from '../text';
import type { Risk } from '../tiers/verdict';
import { MAX_ASSERTIONS, MAX_PACKETS_PER_STORY, type Packet } from '../verification/packet';
import type { StoryDocument } from './document';
import { nearestOf, sentencesByFlow, titleOfFlow } from './flows';
import { requested, requestedIn, requirementsOf, type Requirement } from './requirements';
import { taskTitleOf } from './task-title';
import type { Specialty } from './vocabulary';

export interface TaskDraft {
  text: string;
  packet: Packet;
  /** The unstarted task whose place it takes. */
  supersedes?: string;
}

interface Slice {
  title: string;
  own: Requirement[];
}

const SCOPE_PLACEHOLDER = '<files this task may change>';

const isAssertable = ({ kind }: Pick<Requirement, 'kind'>) => kind !== 'constraint' && kind !== 'note';

/**
 * One task for each thing that the story lets someone do, with its own rules, failures and tests.
 * A story with one flow, a fix, a refactoring or a research question is one piece of work.
 */
export function draftTasks(document: StoryDocument, flows: string[]): TaskDraft[] {
  const requirements = requirementsOf(document);
  const slices = withCasesApart(document, slicesOf(document, flows, requirements.filter(isAssertable)));
  return slices.map(({ title, own }) => {
    const asked = own.filter(
      ({ kind, words }) => kind === 'request' && asWritten(words) !== asWritten(title),
    );
    const shared = requirements.filter((each) => !isAssertable(each));
    return {
      text: [title, asked.map(({ words }) => words).join('\n')].filter(Boolean).join('\n\n'),
      packet: packetOf(document, title, [
        ...own.toSorted((a, b) => Number(a.assumed ?? 0) - Number(b.assumed ?? 0)),
        ...shared,
      ]),
    };
  });
}

/** Who is best placed to take it. */
export function specialtyOf({ surface }: StoryDocument, risks: Risk[]): Specialty {
  if (risks.includes('security')) return 'security';
  if (risks.includes('schema') || surface === 'data') return 'database';
  return surface === 'screen' ? 'frontend' : 'backend';
}

export const hasFlows = ({ type }: StoryDocument) => isChange(type);

function slicesOf(document: StoryDocument, flows: string[], requirements: Requirement[]): Slice[] {
  const { title } = document;
  const sentences = requestedIn(document);
  const dealt = sentencesByFlow(sentences, flows);
  const named = flows
    .map((flow, index) => ({ flow, asked: dealt[index] ?? [] }))
    .filter(({ asked }) => asked.length > 0);
  if (!hasFlows(document) || named.length < 2) {
    const own = [...sentences.map(requested), ...requirements];
    return [{ title: taskTitleOf(document), own: own.length > 0 ? own : [requested(title)] }];
  }

  // Flows beyond the most that a story hands off join the last task.
  const parts = named.slice(0, MAX_PACKETS_PER_STORY - 1).map((part) => [part]);
  if (named.length >= MAX_PACKETS_PER_STORY) parts.push(named.slice(MAX_PACKETS_PER_STORY - 1));
  const titles = parts.map((part) => part.map(({ flow, asked }) => titleOfFlow(flow, asked)).join('; '));
  const nearest = nearestOf(parts.map((part) => part.map(({ flow }) => flow).join(' ')));
  // What names no flow was asked about the story's first, on which the questions are worded.
  const homes = requirements.map(({ label, words }) => nearest(`${label} ${words}`) ?? 0);
  return parts.map((part, index) => {
    const asked = part.flatMap((each) => each.asked);
    const own = requirements.filter((_, place) => homes[place] === index);
    return { title: titles[index] ?? title, own: [...asked.map(requested), ...own] };
  });
}

/** In a larger story, a slice that is too much for one packet leaves its unusual cases to a second task. */
function withCasesApart({ complexity }: StoryDocument, slices: Slice[]): Slice[] {
  let room = complexity.level === 'simple' ? 0 : MAX_PACKETS_PER_STORY - slices.length;
  return slices.flatMap((slice) => {
    const cases = slice.own.filter(({ kind }) => kind === 'case');
    const usual = slice.own.filter(({ kind }) => kind !== 'case');
    if (slice.own.length <= 2 * MAX_ASSERTIONS || cases.length < 3 || usual.length === 0 || room-- <= 0)
      return [slice];
    const title = `${excerpt(slice.title, 70)}: handle “${excerpt(cases[0]?.label ?? '', 50)}” and ${cases.length - 1} more cases`;
    return [
      { ...slice, own: usual },
      { title, own: cases },
    ];
  });
}

const followsRevision = ({ id, revision }: StoryDocument) =>
  `MUST NOT contradict revision ${revision} of story ${id}, which \`plumbline story pull ${id}\` fetches`;

/** What does not fit among the assertions binds as a constraint, so no requirement is dropped. */
export function packetOf(
  document: StoryDocument,
  intent: string,
  requirements: Pick<Requirement, 'kind' | 'positive' | 'negative'>[],
): Packet {
  const asserted = requirements.filter(isAssertable).slice(0, MAX_ASSERTIONS);
  return {
    version: 1,
    intent,
    assertions: asserted.map(({ positive, negative }, index) => ({
      id: `A${index + 1}`,
      positive,
      negative,
    })),
    constraints: [
      followsRevision(document),
      ...requirements
        .filter((each) => !asserted.includes(each))
        // A field's invalid example is in its negative alone.
        .flatMap(({ positive, negative }) =>
          negative.startsWith('The field') ? [positive, negative] : [positive],
        ),
    ],
    fileScope: [SCOPE_PLACEHOLDER],
  };
}
