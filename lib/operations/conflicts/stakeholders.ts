import { and, desc, eq, gt, isNull } from 'drizzle-orm';
import { deliveries, guestLinks, guests, stakeholders } from '@/db/schema';
import * as contracts from '@/lib/contracts/conflicts/stakeholders';
import { bindingHolders } from '@/lib/core/conflicts/constraints';
import { FUNCTION_LABELS } from '@/lib/core/conflicts/labels';
import { VETO_BY_DEFAULT } from '@/lib/core/conflicts/routing';
import { storyPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { isUnderWay } from '@/lib/core/stories/vocabulary';
import { excerpt } from '@/lib/core/text';
import { isPersonWithRole } from '@/lib/platform/actor';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { isGuestId } from '@/lib/platform/guests';
import { notify } from '@/lib/platform/inbox';
import { findActiveMember, teamMembers } from '@/lib/platform/members';
import { findRecord, newRow, notFound } from '@/lib/platform/records';
import { operation } from '../operation';
import { assessAfter, findStoryRow } from '../stories';
import { applyChange } from './change';
import { holdersAnswers } from './constraints';
import { activePerson, forgetRemoval, stakeholdersOf } from './participants';
import { compareAnswersTo } from './detect';
import { openQuestions } from './open-questions';
import { questionsForStakeholders, routeQuestions } from './routing';
import { answerChecksOf, undecidedConflicts } from './store';

const MOST_STAKEHOLDERS = 30;

export function findStakeholder(context: Context, storyId: string, personId: string): contracts.Stakeholder {
  findStoryRow(context, storyId);
  const stakeholder = stakeholdersOf(context, storyId).find(({ id }) => id === personId);
  if (!stakeholder) throw notFound('stakeholder', personId);
  if (!isGuestId(personId))
    return { ...stakeholder, isGuest: false, email: null, hasLink: false, lastMail: null };
  const link = context.db
    .select({ id: guestLinks.id })
    .from(guestLinks)
    .where(
      and(
        eq(guestLinks.guestId, personId),
        isNull(guestLinks.revokedAt),
        gt(guestLinks.expiresAt, context.now),
      ),
    )
    .get();
  const mail = context.db
    .select()
    .from(deliveries)
    .where(eq(deliveries.recipientId, personId))
    .orderBy(desc(deliveries.number))
    .get();
  return {
    ...stakeholder,
    lastMail: mail?.status ?? null,
    isGuest: true,
    email: findRecord(context, guests, personId, 'guest').email,
    hasLink: Boolean(link),
  };
}

/** Tells stakeholders that a story is being made clear. Those with questions hear of it through the questions. */
export function tellOfStart(context: Context, storyId: string, personIds: string[]): void {
  const askedIds = questionsForStakeholders(context, storyId).flatMap(({ waitingFor }) =>
    waitingFor.map(({ id }) => id),
  );
  notify(context, {
    to: personIds.filter((id) => !askedIds.includes(id)),
    kind: 'notice',
    subjectId: storyId,
    topic: 'stakeholder',
    title: `You are a stakeholder of "${excerpt(findStoryRow(context, storyId).title)}"`,
    detail: 'It is being made clear. You will be asked what concerns you, and can vote on any conflict.',
    path: storyPath(storyId),
  });
}

export function nameStakeholder(context: Context, storyId: string, input: contracts.NewStakeholder): string {
  const { status } = findStoryRow(context, storyId);
  const named = stakeholdersOf(context, storyId);
  if (named.length >= MOST_STAKEHOLDERS)
    throw new Problem('too_many', `A story has at most ${MOST_STAKEHOLDERS} stakeholders. Remove one first.`);
  const memberId = input.memberId ?? memberWithAddress(context, input.email)?.id;
  const { id: personId, name } = memberId
    ? votingMember(context, memberId)
    : addGuest(context, storyId, input);
  if (named.some(({ id }) => id === personId)) {
    const who = input.memberId ? name : `${input.email} is the address of ${name}, who`;
    throw new Problem('conflict', `${who} is already a stakeholder of this story.`);
  }
  forgetRemoval(context, storyId, personId);

  const veto = input.veto ?? VETO_BY_DEFAULT.includes(input.function);
  context.db
    .insert(stakeholders)
    .values({ ...newRow(context), storyId, personId, function: input.function, veto })
    .run();
  const summary = `named ${name} as a stakeholder (${FUNCTION_LABELS[input.function].toLowerCase()}${veto ? ', with a veto' : ''})`;
  record(context, 'stakeholder.added', { subjectId: storyId, summary, data: { personId } });
  if (isUnderWay(status)) {
    routeQuestions(
      context,
      storyId,
      openQuestions(context, storyId).map(({ id }) => id),
      personId,
    );
    tellOfStart(context, storyId, [personId]);
    followStakeholders(context, storyId);
  }
  return personId;
}

/** One person has one ballot, so a member is never named as a guest. */
function memberWithAddress(context: Context, address: string | undefined) {
  return teamMembers(context).find(
    ({ id, email }) => email.toLowerCase() === address?.toLowerCase() && activePerson(context, id),
  );
}

function votingMember(context: Context, memberId: string) {
  const member = findActiveMember(context, memberId);
  if (member.role === 'observer')
    throw new Problem('invalid', `${member.name} is an observer, who cannot answer or vote.`);
  return member;
}

function addGuest(context: Context, storyId: string, { name, email }: contracts.NewStakeholder) {
  if (!name) throw new Problem('invalid', 'Give a memberId, or the name of a guest.');
  const known =
    email &&
    context.db
      .select()
      .from(guests)
      .where(and(eq(guests.storyId, storyId), eq(guests.email, email), isNull(guests.revokedAt)))
      .get();
  return (
    known ||
    context.db
      .insert(guests)
      .values({ ...newRow(context), storyId, name, email })
      .returning()
      .get()
  );
}

/** Brings a story's conflicts and open checks in line with who takes part, and with whether it is abandoned. */
export function followStakeholders(context: Context, storyId: string): void {
  assessAfter(context, storyId, () => {
    for (const conflict of undecidedConflicts(context, storyId)) applyChange(context, conflict);
    for (const { questionId, verdict } of answerChecksOf(context, storyId)) {
      if (!verdict) compareAnswersTo(context, questionId);
    }
  });
}

/** Removing a holder would get round their veto, which only an owner may overrule. */
function requireNoConstraint(context: Context, storyId: string, { id, name }: contracts.Stakeholder): void {
  const held = undecidedConflicts(context, storyId).find((conflict) =>
    bindingHolders(conflict).some((holder) => holder.id === id),
  );
  if (held)
    throw new Problem(
      'conflict',
      `${name} holds a hard constraint on ${held.id}. It has to be withdrawn or overruled first.`,
    );
  const made = holdersAnswers(context, storyId).find(({ holder, isMade }) => isMade && holder.id === id);
  if (made && !isPersonWithRole(context.actor, 'owner'))
    throw new Problem(
      'conflict',
      `${name} holds a hard constraint on "${excerpt(made.question, 60)}". Until it is withdrawn, only an owner can remove them.`,
    );
}

export const stakeholderOperations = [
  operation(contracts.listStakeholders, (context, { id }) => {
    findStoryRow(context, id);
    return {
      items: stakeholdersOf(context, id).map((stakeholder) => findStakeholder(context, id, stakeholder.id)),
      sendsMail: Boolean(context.app.config.smtpUrl) && !context.team.sample,
    };
  }),

  operation(contracts.addStakeholder, (context, { id, ...input }) =>
    findStakeholder(context, id, nameStakeholder(context, id, input)),
  ),

  operation(contracts.removeStakeholder, (context, { id, personId }) => {
    const { db, now } = context;
    const stakeholder = findStakeholder(context, id, personId);
    requireNoConstraint(context, id, stakeholder);
    db.update(stakeholders)
      .set({ removed: true })
      .where(and(eq(stakeholders.storyId, id), eq(stakeholders.personId, personId)))
      .run();
    db.update(guests).set({ revokedAt: now }).where(eq(guests.id, personId)).run();
    record(context, 'stakeholder.removed', {
      subjectId: id,
      summary: `removed ${stakeholder.name} as a stakeholder`,
      data: { personId },
    });
    followStakeholders(context, id);
    return {};
  }),
];
