import {
  ANALYST_VERSION,
  type AnswerKind,
  type AnswerValue,
  type Assessment,
  type Question,
} from '../clarity/types';
import { compareAnswers, isDifferent } from '../conflicts/meaning/compare';
import { Problem } from '../problem';
import { excerpt, listOf } from '../text';
import { assessStory, settles, standingAnswers } from './assess-story';
import { emit, type Draft } from './draft';
import { addHold, findHold, releaseHold } from './holds';
import { findQuestion } from './questions';
import { partId, type AskedQuestion, type StoryAnswer } from './story';
import { readChoice } from './text-mode';

export interface GivenAnswer extends AnswerValue {
  reason?: string | null;
  isConstraint?: boolean;
  /** A `correction` is made with the earlier answer in sight, so it contradicts nothing. */
  as?: 'correction' | 'decision';
}

interface AnswerOutcome {
  answer: StoryAnswer;
  followUp: string | null;
}

/** Saves an answer and opens or releases the holds that it bears on. `advance` does the rest. */
export function giveAnswer(draft: Draft, questionId: string, given: GivenAnswer): AnswerOutcome {
  const { story, disputes, author, now } = draft;
  const asked = findQuestion(story, questionId);
  const before = assessStory(story, disputes);
  const standing = standingAnswers(story, disputes);
  const wasSettled = !before.questions.some(({ id }) => id === asked.key);
  const current = standing.find((each) => each.questionId === questionId);
  if (wasSettled) refuseIfOutranked(draft, asked, given, current);

  const number = ++story.progress.answerCount;
  const unjudged: StoryAnswer = {
    ...valueOf(draft, liveQuestion(before, asked), questionId, given),
    id: partId('A', story, number),
    number,
    questionId,
    round: story.progress.rounds.length,
    author,
    reason: given.reason ?? null,
    statement: '',
    kind: 'filler',
    judgement: null,
    decision: given.as === 'decision',
    isConstraint: given.isConstraint,
    createdAt: now,
  };
  const others = standing.filter((each) => each !== current);
  const judgement = assessStory(story, disputes, [...others, unjudged]).judgements[unjudged.id];
  if (!judgement) throw noLongerApplies(asked);
  const { statement, kind, followUp, traits } = judgement;
  const answer = { ...unjudged, statement, kind, judgement: { version: ANALYST_VERSION, followUp, traits } };

  const doubts = judgement.doubtsFeasibility && !answer.decision && author.kind !== 'agent';
  if (author.kind === 'agent') delete story.progress.assumptions[asked.key];
  else updateHolds(draft, answer, { wasSettled, deliberate: Boolean(given.as), doubts });
  story.answers.push(answer);
  emit(
    draft,
    'story.answer_given',
    `${verbFor(answer)} "${excerpt(asked.text, 60)}": ${excerpt(answer.statement)}`,
    {
      questionId,
      answerId: answer.id,
    },
  );
  if (doubts) raiseDoubt(draft, answer.statement, questionId);
  return { answer, followUp };
}

/** Replaces how an answer was judged. Its words stay. */
export function rejudge(
  { story }: Draft,
  answerId: string,
  { kind, followUp }: { kind: AnswerKind; followUp: string | null },
): void {
  const answer = story.answers.find(({ id }) => id === answerId);
  if (!answer) throw new Problem('not_found', `${story.id} has no answer ${excerpt(answerId, 40)}.`);
  answer.kind = kind;
  answer.judgement = { version: ANALYST_VERSION, traits: [], ...answer.judgement, followUp };
}

/** Takes a question's answers out of the document and into the archive. Nothing else ever does. */
export function removeAnswers(draft: Draft, questionId: string): void {
  const { story, disputes } = draft;
  const { text } = findQuestion(story, questionId);
  const given = story.answers.filter((answer) => answer.questionId === questionId);
  if (given.length === 0) throw new Problem('conflict', `${questionId} has no answer to remove.`);
  if (given.some(({ decision }) => decision) || disputes.conflictedIds.includes(questionId)) {
    throw new Problem(
      'conflict',
      'People differed on this, so it is changed only by a decision, on the record.',
    );
  }
  releaseHold(draft, findHold(story, 'contradiction', questionId));
  story.answers = story.answers.filter((answer) => !given.includes(answer));
  emit(draft, 'story.answer_removed', `removed the answer to "${excerpt(text, 60)}"`, { questionId });
}

export function raiseDoubt(draft: Draft, doubt: string, questionId: string | null = null): void {
  const open = findHold(draft.story, 'feasibility');
  // A second doubt joins the first, and voids an estimate that did not cover it.
  if (open) Object.assign(open, { doubt: `${open.doubt}\n${doubt}`, estimate: null });
  else addHold(draft, { kind: 'feasibility', questionId, doubt, estimate: null });
  emit(draft, 'story.feasibility_doubted', `doubts that it can be built: ${excerpt(doubt)}`);
}

function refuseIfOutranked(
  { story, author }: Draft,
  { key }: AskedQuestion,
  given: GivenAnswer,
  current?: StoryAnswer,
) {
  const assumption = story.progress.assumptions[key];
  const confirmedBy = assumption?.status === 'confirmed' ? assumption.author : undefined;
  const settledBy = current && current.author.kind !== 'agent' ? current.author : confirmedBy;
  if (author.kind === 'agent' && settledBy) {
    throw new Problem('conflict', `${settledBy.name} has settled this, so it takes no proposal.`);
  }
  if (current?.decision && given.as === 'correction') {
    throw new Problem(
      'conflict',
      'This was decided. A decision is changed only by reopening it, on the record.',
    );
  }
}

function liveQuestion({ allQuestions }: Assessment, asked: AskedQuestion): Question {
  const question = allQuestions.find(({ id }) => id === asked.key);
  if (!question) throw noLongerApplies(asked);
  return question;
}

function noLongerApplies({ id }: AskedQuestion): Problem {
  return new Problem(
    'conflict',
    `${id} no longer applies, since the story has changed. Load its questions again.`,
  );
}

function valueOf(draft: Draft, question: Question, questionId: string, given: GivenAnswer) {
  const chosenAgain =
    choiceBetweenOwnAnswers(draft, questionId, given) ?? repeatedAnswer(draft, questionId, given);
  if (chosenAgain) return { text: chosenAgain.text, optionId: chosenAgain.optionId, rows: chosenAgain.rows };

  const { text = null, optionId = null, rows = null } = given;
  if (!text && !optionId && !rows) {
    throw new Problem('invalid', 'The answer is empty. Give text, an optionId or the rows of a table.');
  }
  if (optionId && !question.options.some(({ id }) => id === optionId)) {
    const offered = listOf([...question.options.map(({ id }) => id), 'free text'], 'or');
    throw new Problem('invalid', `There is no option "${excerpt(optionId, 20)}". Answer with ${offered}.`);
  }
  if (rows && rows.some((row) => row.length !== question.table?.columns.length)) {
    const wanted = question.table ? `Each row needs ${listOf(question.table.columns)}.` : 'Answer in text.';
    throw new Problem('invalid', `These rows do not fit the question. ${wanted}`);
  }
  const named = text && !optionId && !rows ? readChoice(text, question.options) : undefined;
  const value = named ? { text: null, optionId: named.id } : { text, optionId };
  // Accepting the prefilled table stores it, so that it can be compared with someone's edit of it.
  const accepted = value.optionId === 'a' ? question.table?.rows : undefined;
  return { ...value, rows: rows ?? accepted ?? null };
}

/** A table or an option that its author sends back in words is still that table or option. */
function repeatedAnswer({ story, author }: Draft, questionId: string, { text, optionId, rows }: GivenAnswer) {
  const own = story.answers.findLast(
    (each) => each.questionId === questionId && each.author.id === author.id,
  );
  return !optionId && !rows && own?.statement === text?.replaceAll('\r', '').trim() ? own : undefined;
}

/** While someone's two answers are shown to them, those are the options. */
function choiceBetweenOwnAnswers({ story, author }: Draft, questionId: string, given: GivenAnswer) {
  const hold = findHold(story, 'contradiction', questionId);
  if (!hold || author.kind === 'agent' || given.as === 'decision') return undefined;
  const options = contradictionOptions(story.answers, hold.answerIds);
  const optionId = given.optionId ?? readChoice(given.text ?? '', options)?.id;
  const answerId = hold.answerIds[options.findIndex(({ id }) => id === optionId)];
  return story.answers.find(({ id }) => id === answerId);
}

export function contradictionOptions(answers: StoryAnswer[], answerIds: string[]) {
  return answerIds.map((answerId, index) => ({
    id: index === 0 ? 'a' : 'b',
    label: answers.find(({ id }) => id === answerId)?.statement ?? '',
    consequence: index === 0 ? 'The earlier answer' : 'The later answer',
    recommended: false,
  }));
}

function updateHolds(
  draft: Draft,
  answer: StoryAnswer,
  state: { wasSettled: boolean; deliberate: boolean; doubts: boolean },
) {
  const { story, author, disputes } = draft;
  const { questionId } = answer;
  const contradiction = findHold(story, 'contradiction', questionId);
  const earlier = story.answers.findLast(
    (each) => each.questionId === questionId && each.author.id === author.id && each.author.kind !== 'agent',
  );

  // Who is asked about a doubt is known already: the architect.
  if (answer.kind === 'unknown' && !state.doubts && !findHold(story, 'unknown', questionId)) {
    addHold(draft, { kind: 'unknown', questionId, assignee: null, dueAt: null });
  }
  if (!settles(answer)) return;
  if (contradiction) {
    // The requester can choose too, so that the story does not depend on someone who has left.
    const mayChoose = [contradiction.author.id, story.requesterId].includes(author.id) || answer.decision;
    if (mayChoose) releaseHold(draft, contradiction);
    return;
  }
  const stood = earlier && settles(earlier) && !earlier.decision && state.wasSettled;
  if (
    stood &&
    !state.deliberate &&
    !disputes.conflictedIds.includes(questionId) &&
    contradicts(draft, earlier, answer)
  ) {
    addHold(draft, { kind: 'contradiction', questionId, answerIds: [earlier.id, answer.id] });
  }
}

/** Saying it in other words, or saying more, is no contradiction. Nobody picks an option by accident. */
function contradicts({ story }: Draft, earlier: StoryAnswer, later: StoryAnswer): boolean {
  if (later.optionId) return false;
  const comparison = compareAnswers(
    earlier.statement,
    later.statement,
    findQuestion(story, later.questionId).text,
  );
  return isDifferent(comparison);
}

function verbFor({ decision, author }: StoryAnswer): string {
  if (decision) return 'recorded the decision on';
  return author.kind === 'agent' ? 'proposed for' : 'answered';
}
