import { eq } from 'drizzle-orm';
import { answerChecks, decisions, type StoredConflict } from '@/db/schema';
import { sameAsFrom, unsurePairs, type AnswerCheck } from '@/lib/core/conflicts/answer-checks';
import { clearanceOf, isCleared } from '@/lib/core/conflicts/clearance';
import type { Position, Stated } from '@/lib/core/conflicts/conflict';
import { bindingConstraints } from '@/lib/core/conflicts/constraints';
import { ANSWER_WITHIN_HOURS, deadline } from '@/lib/core/conflicts/deadlines';
import { agrees, isDifferent } from '@/lib/core/conflicts/meaning/compare';
import { isBinding } from '@/lib/core/conflicts/outcome';
import { compareAll, compareStated, disagreement, effectivePositions } from '@/lib/core/conflicts/positions';
import { insist } from '@/lib/core/conflicts/veto';
import { Problem } from '@/lib/core/problem';
import { excerpt, listOf } from '@/lib/core/text';
import { SYSTEM } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { newRow } from '@/lib/platform/records';
import { schedule } from '@/lib/platform/scheduler';
import { assessAfter, findQuestionRow, findStoryRow } from '../stories';
import { applyChange, currentAct, withParticipants } from './change';
import { standingDecisionOf } from './conclude';
import { openOnAnswers } from './open';
import {
  answersTo,
  forgetRemoval,
  insistingAmong,
  markConstraint,
  positionsAmong,
  toPosition,
  votersOf,
  type QuestionRow,
} from './participants';
import { answerChecksOf, conflictOn, saveConflict, timingOf } from './store';

export const CHECK_JOB = 'question.check_deadline';

/** A new answer joins its question's conflict, has to keep to its decision, or is compared with the other answers. */
export function followAnswer(context: Context, questionId: string, answerId: string): void {
  const answers = answersTo(context, questionId);
  const answer = answers.find(({ id }) => id === answerId);
  if (!answer || answer.author.kind === 'agent') return;
  const question = findQuestionRow(context, questionId);
  const known = conflictOn(context, questionId);
  if (answer.decision) requireMayDecide(context, question, known, toPosition(answer));
  else forgetRemoval(context, question.storyId, answer.author.id);

  if (known && !known.decision) {
    record(context, 'conflict.answered', {
      subjectId: known.id,
      summary: `answered "${excerpt(answer.statement)}"`,
    });
    return answer.isConstraint ? insistOnAnswer(context, question) : applyChange(context, known);
  }
  if (answer.isConstraint) insistOnAnswer(context, question);
  else if (insistingAmong(answers).includes(answer.author.id))
    markConstraint(context, questionId, answer.author.id, true);
  const decided = decisionOn(context, questionId);
  if (decided && !answer.decision) requireInLineWith(decided, toPosition(answer), question.text);
  compareAnswersTo(context, questionId);
}

/** Makes the caller's answer a constraint, with or without a conflict. */
export function insistOnAnswer(context: Context, question: QuestionRow): void {
  const { id: questionId, storyId, text } = question;
  const act = currentAct(context);
  const known = conflictOn(context, questionId);
  const status = decisionOn(context, questionId) && known?.decision !== null ? 'decided' : 'open';
  const state = known ? withParticipants(context, known) : stateOf(context, question);
  const insisted = insist({ ...state, status } as const, act);
  markConstraint(context, questionId, act.by.id, true);
  record(context, 'question.constraint_made', {
    subjectId: storyId,
    summary: `made their answer to "${excerpt(text, 60)}" a hard constraint`,
    data: { questionId },
  });
  if (known?.decision) saveConflict(context, { ...known, liftings: insisted.liftings });
  else if (known) applyChange(context, known, { ...known, ...insisted, status: known.status });
}

/** What a conflict or an escalation has settled the question with. */
export function decisionOn(context: Context, questionId: string): Stated | undefined {
  const { decision } = conflictOn(context, questionId) ?? {};
  const answer = answersTo(context, questionId).findLast((each) => each.decision);
  return decision && isBinding(decision) ? decision : answer && toPosition(answer);
}

function requireInLineWith(decided: Stated, answer: Stated, question: string): void {
  if (agrees(compareStated(decided, answer, question))) return;
  const cause = `This was decided: "${excerpt(decided.statement)}".`;
  throw new Problem('conflict', `${cause} A decision is changed only by reopening it, on the record.`);
}

/** A story's escalation can decide a question too, but not past its conflict or a veto. */
function requireMayDecide(
  context: Context,
  question: QuestionRow,
  known: StoredConflict | undefined,
  decided: Stated,
): void {
  if (known && !known.decision)
    throw new Problem('conflict', `${known.id} is open on this question. Decide it there.`);
  if (known?.decision && isBinding(known.decision)) {
    // The conflict's own decision becomes the answer just before it is logged.
    const isLogged = context.db.select().from(decisions).where(standingDecisionOf(known)).get();
    return isLogged && requireInLineWith(known.decision, decided, question.text);
  }
  const clearance = clearanceOf(stateOf(context, question), decided);
  if (isCleared(clearance)) return;
  const holders = listOf([...clearance.ruledOutBy, ...clearance.awaits].map(({ name }) => name));
  throw new Problem(
    'conflict',
    `This may break the hard constraint of ${holders}. Give it as an answer, so that they are asked.`,
  );
}

/** A question's answers, oldest first, with what their authors have said about them. */
export function stateOf(context: Context, { id, storyId, text }: QuestionRow) {
  const answers = answersTo(context, id);
  const placeOf = ({ answerId }: Position) => answers.findIndex((answer) => answer.id === answerId);
  const positions = positionsAmong(answers).sort((a, b) => placeOf(a) - placeOf(b));
  const checks = answerChecksOf(context, storyId).filter(({ questionId }) => questionId === id);
  const voters = votersOf(
    context,
    storyId,
    positions.map(({ author }) => author.id),
  );
  const sameAs = sameAsFrom(checks, positions);
  return {
    question: text,
    positions,
    voters,
    checks,
    sameAs,
    insistingIds: insistingAmong(answers),
    liftings: [],
    rulings: [],
  };
}

/** Opens a conflict where answers differ, and asks the later author where that is unsure. Safe to repeat. */
export function compareAnswersTo(context: Context, questionId: string): void {
  const question = findQuestionRow(context, questionId);
  const { storyId } = question;
  if (findStoryRow(context, storyId).idleStage === 'abandoned') return;
  assessAfter(context, storyId, () => {
    const state = stateOf(context, question);
    const known = conflictOn(context, questionId);
    const isSettledElsewhere = (known && !known.decision) || decisionOn(context, questionId);
    const positions = isSettledElsewhere ? [] : effectivePositions(state);
    const pairs = (isSettledElsewhere ? [] : unsurePairs(state)).map(({ later, earlier }) => {
      const wording = {
        personId: later.author.id,
        statement: later.statement,
        otherStatement: earlier.statement,
      };
      const check = state.checks.find(
        (each) =>
          each.personId === wording.personId &&
          each.statement === wording.statement &&
          each.otherStatement === wording.otherStatement,
      );
      // Only its holder can say whether an answer keeps to a constraint, and they do that in a conflict.
      const isConstrained = bindingConstraints(state).some(({ holder }) =>
        [later, earlier].some(({ author }) => author.id === holder.id),
      );
      const canBeAsked = !isConstrained && state.voters.some(({ id }) => id === wording.personId);
      return {
        wording,
        check,
        isAsked: canBeAsked && (!check || (!check.verdict && check.closesAt > context.now)),
      };
    });
    const needsVote =
      isDifferent(compareAll(positions, question.text)) || pairs.some(({ isAsked }) => !isAsked);
    const asked = needsVote ? [] : pairs;

    for (const { id, verdict } of state.checks) {
      if (!verdict && !asked.some(({ check }) => check?.id === id))
        context.db.delete(answerChecks).where(eq(answerChecks.id, id)).run();
    }
    const [nextDeadline] = asked
      .map(({ check, wording }) => (check ?? ask(context, question, wording)).closesAt)
      .sort();
    if (nextDeadline) schedule(context, CHECK_JOB, questionId, nextDeadline);
    if (needsVote)
      openOnAnswers(context, question, disagreement(positions, question.text) ?? 'approach', state);
  });
}

function ask(
  context: Context,
  { id: questionId, storyId, text }: QuestionRow,
  wording: Omit<AnswerCheck, 'verdict'>,
) {
  const closesAt = deadline(context.now, ANSWER_WITHIN_HOURS, timingOf(context));
  const check = context.db
    .insert(answerChecks)
    .values({ ...newRow(context), storyId, questionId, closesAt, ...wording })
    .returning()
    .get();
  record({ ...context, actor: SYSTEM }, 'question.check_opened', {
    subjectId: storyId,
    summary: `asked whether two answers to "${excerpt(text, 60)}" mean the same`,
    data: { questionId, checkId: check.id },
  });
  return check;
}
