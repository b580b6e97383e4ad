import { eq } from 'drizzle-orm';
import { questionRoutes, stakeholders } from '@/db/schema';
import { isVoting } from '@/lib/core/conflicts/commands';
import { withDecision } from '@/lib/core/conflicts/outcome';
import { on } from '@/lib/platform/audit';
import type { Context, JobHandler } from '@/lib/platform/context';
import { provide } from '@/lib/platform/extensions';
import { isGuestId } from '@/lib/platform/guests';
import { inTeam } from '@/lib/platform/records';
import { assessAfter, storyStakeholders, whenAssessed } from '../stories';
import { awaitedVoterIds, DEADLINE_JOB, REMINDER_JOB, notifyOfConflict } from './announce';
import { currentAct, applyChange } from './change';
import { stakeholdersOf } from './participants';
import { logDecision } from './conclude';
import { isStakeholder, loadDisputes } from './disputes';
import { detectConflict } from './open';
import { questionsWaiting, ROUTE_JOB, routeQuestions, scheduleNextDeadline } from './routing';
import { followStakeholders, nameStakeholder, tellOfStart } from './stakeholders';
import { findConflict, saveConflict, undecidedConflicts } from './store';

/** The story has left its questions behind, so nobody is kept waiting on them. */
function dropUndecided(context: Context, storyId: string, why: string): void {
  const { by, now } = currentAct(context);
  for (const conflict of undecidedConflicts(context, storyId)) {
    const ruling = { method: 'dropped' as const, why, decidedBy: by };
    const { decision, ...closed } = withDecision(
      { ...conflict, voters: [] },
      { statement: 'Left undecided.' },
      ruling,
      now,
    );
    saveConflict(context, { ...conflict, ...closed, voters: conflict.voters, decision });
    logDecision(context, conflict, decision);
  }
  context.db.delete(questionRoutes).where(eq(questionRoutes.storyId, storyId)).run();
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
    const personIds = stakeholdersOf(context, subjectId).map(({ id }) => id);
    // After the first round is issued, so that whoever it has questions for gets one message and not two.
    whenAssessed(subjectId, () => tellOfStart(context, subjectId, personIds));
  }),

  on('story.answer_given', (context, { data }) => {
    detectConflict(context, data.questionId, data.answerId);
  }),

  on('story.restarted', (context, { subjectId }) =>
    dropUndecided(context, subjectId, 'The story was restarted.'),
  ),

  on('story.split', (context, { subjectId, data }) => {
    dropUndecided(context, subjectId, 'The story was split.');
    // A guest's link is for one story, so only members follow it into its parts.
    const members = stakeholdersOf(context, subjectId).filter(({ id }) => !isGuestId(id));
    for (const childId of data.childIds) {
      for (const { id, function: role, veto } of members)
        nameStakeholder(context, childId, { memberId: id, function: role, veto });
    }
  }),

  on('member.deactivated', (context, { subjectId }) => {
    for (const conflict of undecidedConflicts(context)) applyChange(context, conflict);
    const named = context.db
      .select()
      .from(stakeholders)
      .where(inTeam(context, stakeholders, eq(stakeholders.personId, subjectId)))
      .all();
    for (const { storyId } of named) followStakeholders(context, storyId);
  }),
];

export const jobs: Record<string, JobHandler> = {
  [ROUTE_JOB]: (context, storyId) =>
    assessAfter(context, storyId, () => scheduleNextDeadline(context, storyId)),

  [DEADLINE_JOB]: (context, id) => {
    const conflict = findConflict(context, id);
    if (conflict.status === 'open') applyChange(context, conflict);
  },

  [REMINDER_JOB]: (context, id) => {
    const conflict = findConflict(context, id);
    if (!isVoting(conflict, context.now)) return;
    notifyOfConflict(context, conflict, 'Your vote is missing', {
      to: awaitedVoterIds(conflict),
      kind: 'reminder',
      dueAt: conflict.closesAt,
    });
  },
};
