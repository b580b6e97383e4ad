import type { Author } from '../people';
import { Problem } from '../problem';
import { excerpt } from '../text';
import type { Instant } from '../time';
import { emit, type Draft } from './draft';
import type { Decision, Story } from './story';

export interface Estimate {
  cost: string | null;
  alternatives: string[];
  author: Author;
}

/** Why a story is blocked, apart from conflicts between stakeholders. */
export type Hold = { author: Author; at: Instant } & HoldCause;

type HoldCause =
  | { kind: 'contradiction'; questionId: string; answerIds: [earlier: string, later: string] }
  | {
      kind: 'unknown';
      questionId: string;
      assignee: { id: string; name: string } | null;
      dueAt: Instant | null;
    }
  | { kind: 'scope'; questionId: string; from: number; to: number }
  | { kind: 'feasibility'; questionId: string | null; doubt: string; estimate: Estimate | null }
  | { kind: 'research'; storyId: string }
  | { kind: 'workshop'; note: string | null };

type HoldOf<Kind extends Hold['kind']> = Extract<Hold, { kind: Kind }>;

export function findHold<Kind extends Hold['kind']>(story: Story, kind: Kind, questionId?: string) {
  return story.progress.holds.find(
    (hold): hold is HoldOf<Kind> =>
      hold.kind === kind && (!questionId || ('questionId' in hold && hold.questionId === questionId)),
  );
}

export function addHold({ story, author, now }: Draft, cause: HoldCause): void {
  story.progress.holds.push({ ...cause, author, at: now });
}

export function releaseHold({ story }: Draft, hold: Hold | undefined): void {
  story.progress.holds = story.progress.holds.filter((each) => each !== hold);
}

export function noteDecision({ story, now }: Draft, decision: Omit<Decision, 'at'>): void {
  story.progress.decisions.push({ ...decision, at: now });
}

/** Hands a question to whoever knows its answer. The story is blocked until it is answered. */
export function assignQuestion(
  draft: Draft,
  questionId: string,
  assignee: { id: string; name: string },
  dueAt: Instant,
): void {
  if (dueAt <= draft.now) throw new Problem('invalid', 'The due date has passed. Choose a later one.');
  releaseHold(draft, findHold(draft.story, 'unknown', questionId));
  addHold(draft, { kind: 'unknown', questionId, assignee, dueAt });
  emit(draft, 'story.question_assigned', `asked ${assignee.name} to answer ${questionId}`, {
    questionId,
    dueAt,
  });
}

/** Ends a pause for research or a workshop. What was found goes into the document. */
export function endPause(draft: Draft, outcome: string): void {
  const hold = findHold(draft.story, 'research') ?? findHold(draft.story, 'workshop');
  if (!hold) throw new Problem('conflict', `${draft.story.id} is not paused for research or a workshop.`);
  releaseHold(draft, hold);
  const question =
    hold.kind === 'research'
      ? `What did the research in ${hold.storyId} find?`
      : 'What did the workshop agree?';
  noteDecision(draft, {
    question,
    decision: outcome,
    reason: null,
    method: `Recorded by ${draft.author.name}`,
  });
  emit(draft, 'story.pause_ended', `recorded the outcome of the ${hold.kind}: ${excerpt(outcome)}`);
}
