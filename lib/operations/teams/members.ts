import { and, eq, isNull } from 'drizzle-orm';
import { inboxItems, members, teams, tokens } from '@/db/schema';
import { changeRole, deactivateMember, listMembers, reactivateMember } from '@/lib/contracts/teams/teams';
import { hasRole } from '@/lib/core/people';
import { Problem } from '@/lib/core/problem';
import { memberOf } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox, isOpen, notify } from '@/lib/platform/inbox';
import { findActiveMember, findMember, memberIdsWithRole, teamMembers } from '@/lib/platform/members';
import { inTeam } from '@/lib/platform/records';
import { operation } from '../operation';
import { closeInvitationsBy } from './invitations';

function updateMember(context: Context, id: string, changes: Partial<typeof members.$inferInsert>): void {
  context.db.update(members).set(changes).where(eq(members.id, id)).run();
  if (memberIdsWithRole(context, 'owner').length === 0) {
    throw new Problem('conflict', 'A team needs an owner. Make someone else an owner first.');
  }
}

/** Escalations go back to the owners. */
function relieveOfEscalations({ db, team }: Context, id: string): void {
  for (const post of ['architectId', 'productOwnerId'] as const) {
    if (team[post] !== id) continue;
    db.update(teams)
      .set({ [post]: null, version: team.version + 1 })
      .where(eq(teams.id, team.id))
      .run();
  }
}

function handOnInbox(context: Context, fromId: string, toId: string): void {
  const waiting = context.db
    .select()
    .from(inboxItems)
    .where(inTeam(context, inboxItems, isOpen, eq(inboxItems.memberId, fromId)))
    .all();
  for (const { kind, subjectId, topic, title, detail, path, dueAt, dismissible } of waiting) {
    closeInbox(context, subjectId, topic, [fromId]);
    if (dismissible) continue;
    const item = {
      kind,
      subjectId,
      topic,
      title,
      path,
      detail: detail ?? undefined,
      dueAt: dueAt ?? undefined,
    };
    notify(context, { ...item, to: [toId], quiet: true });
  }
}

export const memberOperations = [
  operation(listMembers, (context) => ({ items: teamMembers(context), nextCursor: null })),

  operation(changeRole, (context, { id, role }) => {
    const member = findMember(context, id);
    updateMember(context, id, { role });
    if (role !== 'owner') closeInvitationsBy(context, id);
    if (!hasRole(role, 'maintainer')) relieveOfEscalations(context, id);
    record(context, 'member.role_changed', {
      subjectId: id,
      summary: `changed ${member.name}'s role from ${member.role} to ${role}`,
    });
    return { ...member, role };
  }),

  operation(deactivateMember, (context, { id }) => {
    const member = findActiveMember(context, id);
    const successorId = memberOf(context.actor).id;
    if (successorId === id)
      throw new Problem('conflict', 'You cannot deactivate yourself. Ask another owner.');
    updateMember(context, id, { deactivatedAt: context.now });
    context.db
      .update(tokens)
      .set({ revokedAt: context.now })
      .where(and(eq(tokens.memberId, id), isNull(tokens.revokedAt)))
      .run();
    closeInvitationsBy(context, id);
    relieveOfEscalations(context, id);
    // Areas react first, and close the items that should pass to nobody, such as a vote.
    record(context, 'member.deactivated', {
      subjectId: id,
      summary: `deactivated ${member.name}`,
      data: { successorId },
    });
    handOnInbox(context, id, successorId);
    return { ...member, deactivatedAt: context.now };
  }),

  operation(reactivateMember, (context, { id }) => {
    const member = findMember(context, id);
    updateMember(context, id, { deactivatedAt: null });
    record(context, 'member.reactivated', { subjectId: id, summary: `let ${member.name} back in` });
    return { ...member, deactivatedAt: null };
  }),
];
