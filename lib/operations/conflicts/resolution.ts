import { conflictComments } from '@/db/schema';
import * as contracts from '@/lib/contracts/conflicts/resolution';
import * as commands from '@/lib/core/conflicts/commands';
import { requireUndecided, type Act, type Conflict } from '@/lib/core/conflicts/conflict';
import { addOption, editOption, findOption } from '@/lib/core/conflicts/options';
import * as veto from '@/lib/core/conflicts/veto';
import { Problem } from '@/lib/core/problem';
import type { ConflictStep } from '@/lib/core/events/conflicts';
import { excerpt } from '@/lib/core/text';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { newRow } from '@/lib/platform/records';
import { operation } from '../operation';
import { notifyOfConflict } from './announce';
import { currentAct, applyChange, withParticipants } from './change';
import { findConflict } from './store';
import { permissionsOn, viewConflict } from './view';

/** Runs a command on a conflict, and puts it on the timeline unless its decision will say the same. */
function change(
  context: Context,
  id: string,
  event: [type: ConflictStep, summary: string] | null,
  command: (conflict: Conflict, act: Act) => Conflict,
) {
  const before = findConflict(context, id);
  const changed = command(withParticipants(context, before), currentAct(context));
  if (event)
    record(context, event[0], {
      subjectId: id,
      summary: event[1],
      data: { storyId: before.storyId },
    });
  applyChange(context, before, changed);
  return viewConflict(context, id);
}

function requireMayPropose(context: Context, conflict: Conflict, act: Act): void {
  requireUndecided(conflict);
  if (!permissionsOn(context, conflict).propose) commands.requireVoter(conflict, act);
}

export const resolutionOperations = [
  operation(contracts.vote, (context, { id, optionId, reason = null }) => {
    const linkCopiedBy = context.actor.kind === 'guest' ? context.actor.guest.linkCopiedBy : null;
    // The timeline is open to all, so it must not give the choice away.
    return change(context, id, ['conflict.ballot_cast', 'cast a ballot'], (conflict, act) =>
      commands.castBallot(conflict, { optionId, reason, linkCopiedBy }, act),
    );
  }),

  operation(contracts.addOption, (context, { id, label, pros, cons }) =>
    change(context, id, ['conflict.option_added', `proposed "${excerpt(label)}"`], (conflict, act) => {
      requireMayPropose(context, conflict, act);
      return addOption(conflict, { statement: label, pros, cons }, act);
    }),
  ),

  operation(contracts.editOption, (context, { id, optionId, label, pros, cons }) =>
    change(
      context,
      id,
      ['conflict.option_edited', `reworded an option as "${excerpt(label)}"`],
      (conflict, act) => {
        requireMayPropose(context, conflict, act);
        return editOption(conflict, optionId, { statement: label, pros, cons }, act);
      },
    ),
  ),

  operation(contracts.markSameAnswer, (context, { id, answerId }) =>
    change(
      context,
      id,
      ['conflict.marked_same', "marked their answer as the same as another's"],
      (conflict, act) => commands.markSame(conflict, answerId, act),
    ),
  ),

  operation(contracts.comment, (context, { id, text }) => {
    const conflict = findConflict(context, id);
    const { by } = currentAct(context);
    if (!permissionsOn(context, conflict).comment)
      throw new Problem('forbidden', `Nobody has asked you on ${id}.`);
    context.db
      .insert(conflictComments)
      .values({ ...newRow(context), conflictId: id, author: by, text })
      .run();
    record(context, 'conflict.commented', { subjectId: id, summary: 'commented' });
    const to = conflict.voters.map((voter) => voter.id).filter((voterId) => voterId !== by.id);
    notifyOfConflict(context, conflict, `${by.name} commented`, {
      to,
      kind: 'notice',
      topic: 'comment',
      detail: excerpt(text, 200),
      quiet: true,
    });
    return viewConflict(context, id);
  }),

  operation(contracts.makeConstraint, (context, { id }) =>
    change(context, id, ['conflict.constraint_made', 'made their answer a hard constraint'], veto.insist),
  ),

  operation(contracts.ruleOnOption, (context, { id, optionId, allowed, reason = null }) => {
    const { statement } = findOption(findConflict(context, id), optionId);
    const summary = `${allowed ? 'cleared' : 'ruled out'} "${excerpt(statement)}"${reason ? `: ${excerpt(reason, 200)}` : ''}`;
    return change(context, id, ['conflict.option_ruled', summary], (conflict, act) =>
      veto.ruleOnOption(conflict, optionId, { allowed, reason }, act),
    );
  }),

  operation(contracts.liftConstraint, (context, { id, holderId, reason }) => {
    const conflict = findConflict(context, id);
    requireUndecided(conflict);
    const isOwn = holderId === currentAct(context).by.id;
    if (!isOwn && !permissionsOn(context, conflict).overrule) {
      throw new Problem(
        'forbidden',
        'Only its holder can withdraw a constraint, and only an owner can overrule it.',
      );
    }
    if (!isOwn && conflict.voters.some((voter) => voter.id === holderId)) {
      notifyOfConflict(context, conflict, 'Your constraint was overruled', {
        to: [holderId],
        kind: 'notice',
        topic: 'overruled',
        detail: reason,
      });
    }
    const summary = `${isOwn ? 'withdrew their' : 'overruled a'} constraint: ${excerpt(reason, 200)}`;
    return change(context, id, ['conflict.constraint_lifted', summary], (current, act) =>
      veto.liftConstraint(current, holderId, reason, act),
    );
  }),

  operation(contracts.callMeeting, (context, { id, note = null }) =>
    change(context, id, ['conflict.meeting_called', 'called a meeting'], (conflict, act) =>
      commands.callMeeting(conflict, note, act),
    ),
  ),

  operation(contracts.cancelMeeting, (context, { id }) =>
    change(context, id, ['conflict.vote_resumed', 'resumed the vote'], commands.cancelMeeting),
  ),

  operation(contracts.recordMeeting, (context, { id, ...outcome }) =>
    change(context, id, null, (conflict, act) => commands.recordMeeting(conflict, outcome, act)),
  ),

  operation(contracts.decideConflict, (context, { id, ...ruling }) =>
    change(context, id, null, (conflict, act) => {
      if (conflict.status === 'escalated' && !permissionsOn(context, conflict).decide) {
        throw new Problem('forbidden', "Only the escalation's recipient or a maintainer can decide this.");
      }
      return commands.decideEscalation(conflict, ruling, act);
    }),
  ),

  operation(contracts.dropRequirement, (context, { id, reason }) =>
    change(context, id, null, (conflict, act) => commands.dropRequirement(conflict, reason, act)),
  ),
];
