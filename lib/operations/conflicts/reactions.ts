import { eq, gt, isNull } from 'drizzle-orm';
import { answerChecks, questionRoutes } from '@/db/schema';
import { isVoting } from '@/lib/core/conflicts/commands';
import { isBinding, leaveUndecided } from '@/lib/core/conflicts/outcome';
import { on } from '@/lib/platform/audit';
import type { Context, JobHandler } from '@/lib/platform/context';
import { provide } from '@/lib/platform/extensions';
import { isGuestId } from '@/lib/platform/guests';
import { notify } from '@/lib/platform/inbox';
import { inTeam } from '@/lib/platform/records';
import { onPeopleChanged } from '@/lib/platform/waiting';
import { assessAfter, storyStakeholders, whenAssessed } from '../stories';
import { announce, DEADLINE_JOB, missingVotes, REMINDER_JOB } from './announce';
import { applyChange, currentAct } from './change';
import { logDecision, markReopened } from './conclude';
import { CHECK_JOB, compareAnswersTo, followAnswer } from './detect';
import { isStakeholder, loadDisputes } from './disputes';
import { tellOfBounce } from './guests';
import { reopenOnRecord } from './open';
import { questionsWithSeveralAnswers, stakeholdersOf } from './participants';
import { questionsWaiting, ROUTE_JOB, routeQuestions, scheduleNextDeadline } from './routing';
import { followStakeholders, nameStakeholder, tellOfStart } from './stakeholders';
import { conflictsOf, findConflict, saveConflict, undecidedConflicts } from './store';

/** The story has left its questions behind, so nobody is kept waiting on them. A restart undoes its decisions too. */
function endConflicts(context: Context, storyId: string, cause: 'restarted' | 'split'): void {
  const { by, now } = currentAct(context);
  const why = `The story was ${cause}.`;
  for (const conflict of conflictsOf(context, storyId)) {
    const { decision } = conflict;
    if (decision && !(cause === 'restarted' && isBinding(decision))) continue;
    markReopened(context, conflict, why);
    const ended = { ...conflict, ...leaveUndecided(conflict, why, by, now), insistingIds: [], rulings: [] };
    saveConflict(context, ended);
    logDecision(context, ended, ended.decision);
    announce(context, conflict, ended);
  }
  context.db.delete(questionRoutes).where(eq(questionRoutes.storyId, storyId)).run();
  context.db.delete(answerChecks).where(eq(answerChecks.storyId, storyId)).run();
}

/** The stories that wait for a stakeholder in any way. */
function storiesWithStakeholderWaits(context: Context): Set<string> {
  const { db, now } = context;
  const routed = db
    .select()
    .from(questionRoutes)
    .where(inTeam(context, questionRoutes, gt(questionRoutes.closesAt, now)));
  const checked = db
    .select()
    .from(answerChecks)
    .where(inTeam(context, answerChecks, isNull(answerChecks.verdict)));
  return new Set(
    [...undecidedConflicts(context), ...routed.all(), ...checked.all()].map(({ storyId }) => storyId),
  );
}

export const reactions = [
  provide(storyStakeholders, {
    name: nameStakeholder,
    includes: isStakeholder,
    disputes: loadDisputes,
    questionsWaiting,
  }),

  on('story.questions_asked', (context, { subjectId, data }) =>
    routeQuestions(context, subjectId, data.questionIds),
  ),

  on('story.started', (context, { subjectId }) => {
    // A part of a split story can start with answers that disagree.
    for (const id of questionsWithSeveralAnswers(context, subjectId)) compareAnswersTo(context, id);
    const personIds = stakeholdersOf(context, subjectId).map(({ id }) => id);
    // After the first round is issued, so that whoever it has questions for gets one message and not two.
    whenAssessed(subjectId, () => tellOfStart(context, subjectId, personIds));
  }),

  on('story.answer_given', (context, { data }) => followAnswer(context, data.questionId, data.answerId)),

  on('story.abandoned', (context, { subjectId }) => followStakeholders(context, subjectId)),
  on('story.archived', (context, { subjectId }) => followStakeholders(context, subjectId)),

  on('story.resumed', (context, { subjectId }) => {
    for (const conflict of conflictsOf(context, subjectId)) {
      if (conflict.decision?.untilResumed)
        reopenOnRecord(context, conflict, conflict.openedBy, 'The story was resumed.');
    }
    followStakeholders(context, subjectId);
  }),

  on('story.restarted', (context, { subjectId }) => endConflicts(context, subjectId, 'restarted')),

  on('story.split', (context, { subjectId, data }) => {
    endConflicts(context, subjectId, 'split');
    // A guest's link is for one story, so only members follow it into its parts.
    const members = stakeholdersOf(context, subjectId).filter(({ id }) => !isGuestId(id));
    for (const childId of data.childIds) {
      for (const { id, function: role, veto } of members)
        nameStakeholder(context, childId, { memberId: id, function: role, veto });
    }
  }),

  tellOfBounce,

  ...onPeopleChanged((context) => {
    for (const storyId of storiesWithStakeholderWaits(context)) followStakeholders(context, storyId);
  }),
];

export const jobs: Record<string, JobHandler> = {
  [ROUTE_JOB]: (context, storyId) =>
    assessAfter(context, storyId, () => scheduleNextDeadline(context, storyId)),

  [CHECK_JOB]: (context, questionId) => compareAnswersTo(context, questionId),

  [DEADLINE_JOB]: (context, id) => {
    const conflict = findConflict(context, id);
    if (conflict.status === 'open') applyChange(context, conflict);
  },

  [REMINDER_JOB]: (context, id) => {
    const conflict = findConflict(context, id);
    if (isVoting(conflict, context.now)) notify(context, { ...missingVotes(conflict), subjectId: id });
  },
};
