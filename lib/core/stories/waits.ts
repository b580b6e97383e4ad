import type { Assessment } from '../clarity/types';
import type { InboxKind } from '../inbox';
import { excerpt, plural } from '../text';
import type { Instant } from '../time';
import { pendingAssumptions } from './assess-story';
import { approvedReading } from './confirmation';
import { openEscalation } from './escalation';
import type { Hold } from './holds';
import { isStuck } from './idle';
import { findQuestion } from './questions';
import { isUnderWay } from './vocabulary';
import type { Disputes, Story } from './story';

/** Something that a story waits for, and who can end the wait. Each sits in that person's inbox. */
export interface Wait {
  topic: string;
  kind: InboxKind;
  /** A member's or a guest's id, `architect` or `product_owner`. */
  on: string;
  /** What to do, as an order: "Confirm the document". */
  title: string;
  detail?: string;
  dueAt?: Instant;
}

/** Whether anyone is expected to work on its questions. */
export function isAlive({ status, idleStage }: Pick<Story, 'status' | 'idleStage'>): boolean {
  return isUnderWay(status) && idleStage !== 'abandoned';
}

export function waitsOf(
  story: Story,
  assessment: Assessment,
  disputes: Disputes,
  secondReaderId: string | null,
): Wait[] {
  const waits = isAlive(story) ? [...clarificationWaits(story, assessment), ...disputes.waits] : [];
  if (story.status === 'ready' && secondReaderId && needsReading(story)) {
    const detail = 'Check the criteria, edge cases, errors and rules before hand-off.';
    waits.push({
      topic: 'reading',
      kind: 'review',
      on: secondReaderId,
      title: 'Read it as second reader',
      detail,
    });
  }
  if (story.progress.lateQuestionIds.length > 0) {
    const title = `Answer ${plural(story.progress.lateQuestionIds.length, 'question')} asked after hand-off`;
    waits.push({ topic: 'late', kind: 'question', on: story.requesterId, title });
  }
  return waits;
}

function needsReading(story: Story): boolean {
  return story.handedOffRevision !== story.revision && !approvedReading(story);
}

function clarificationWaits(story: Story, assessment: Assessment): Wait[] {
  const { status, requesterId, progress } = story;
  const escalation = openEscalation(story);
  const proposals = pendingAssumptions(assessment).filter(({ origin }) => origin === 'agent');
  const asked = story.questions.filter(
    ({ key, author }) =>
      author &&
      (author.id !== requesterId || author.kind === 'agent') &&
      assessment.questions.some(({ id }) => id === key),
  );
  const mine = { on: requesterId, kind: 'question' as const };
  const waits: (Wait | false | undefined)[] = [
    escalation && {
      topic: 'escalation',
      kind: 'escalation',
      on: escalation.recipient,
      title: 'Resolve the escalation',
      detail: escalation.summary,
    },
    ...progress.holds.map((hold) => waitFor(story, hold)),
    status === 'confirming' && {
      ...mine,
      topic: 'confirmation',
      kind: 'confirmation',
      title: 'Confirm the document',
    },
    proposals.length > 0 && {
      ...mine,
      topic: 'proposals',
      title: "Confirm or reject an agent's proposed answers",
    },
    asked.length > 0 && {
      ...mine,
      topic: 'added',
      title: `Answer ${plural(asked.length, 'question')} from the team`,
    },
    ...reminders(story),
  ];
  return waits.filter((wait) => typeof wait === 'object');
}

function reminders(story: Story): Wait[] {
  const reminder = { kind: 'reminder' as const, on: story.requesterId };
  if (story.idleStage && story.idleSince && story.status === 'clarifying') {
    return [
      {
        ...reminder,
        topic: 'idle',
        title: 'Go on with the questions',
        detail: 'Every answer so far is saved.',
      },
    ];
  }
  const detail = 'It has been in use for over 4 hours. Consider a split, or a break.';
  return isStuck(story)
    ? [{ ...reminder, topic: 'stuck', title: 'Bring the sitting to an end', detail }]
    : [];
}

export function holdTopic(hold: Hold): string {
  const isOnQuestion = hold.kind === 'unknown' || hold.kind === 'contradiction';
  return isOnQuestion ? `${hold.kind} ${hold.questionId}` : hold.kind;
}

function waitFor(story: Story, hold: Hold): Wait {
  const questionId = 'questionId' in hold ? hold.questionId : null;
  const base = {
    topic: holdTopic(hold),
    kind: 'question' as const,
    on: hold.author.id,
    detail: questionId ? excerpt(findQuestion(story, questionId).text, 200) : undefined,
  };
  switch (hold.kind) {
    case 'contradiction':
      return { ...base, title: 'Choose between two answers' };
    case 'unknown':
      return hold.assignee
        ? { ...base, on: hold.assignee.id, title: 'Answer a question', dueAt: hold.dueAt ?? undefined }
        : { ...base, on: story.requesterId, title: 'Name who knows the answer' };
    case 'scope':
      return { ...base, on: story.requesterId, title: 'Keep, split or prioritise' };
    case 'feasibility':
      return {
        ...base,
        kind: 'escalation',
        detail: excerpt(hold.doubt, 200),
        on: hold.estimate ? 'product_owner' : 'architect',
        title: hold.estimate ? 'Choose how to build it' : 'Give a cost or alternatives',
      };
    case 'research':
      return { ...base, kind: 'escalation', title: `Record what the research in ${hold.storyId} found` };
    case 'workshop':
      return { ...base, kind: 'escalation', title: 'Hold the workshop and record its outcome' };
  }
}
