import { Problem } from '../problem';
import { excerpt, listOf } from '../text';
import type { Instant } from '../time';
import { clearanceOf, rulingOn } from './clearance';
import { requireUndecided, type Act, type Conflict, type Lifting, type Stated } from './conflict';
import { bindingConstraints, bindingHolders, constraintsOf, type Vetoes } from './constraints';
import { findOption } from './options';
import { compareStated, statedOf } from './positions';

/** A conflict, or a question's answers before there is one. */
type Dispute = Vetoes & Pick<Conflict, 'status'>;

const answerOf = ({ positions }: Vetoes, personId: string) =>
  positions.find(({ author }) => author.id === personId);

function liftingOf(conflict: Vetoes, holderId: string): Lifting | undefined {
  const liftedId = answerOf(conflict, holderId)?.answerId ?? holderId;
  return conflict.liftings.findLast(({ answerId }) => answerId === liftedId);
}

/** An owner's overruling holds until the holder says something else. */
export function mayUseVeto(conflict: Dispute, personId: string): boolean {
  if (conflict.status === 'decided' || !conflict.voters.some(({ id, veto }) => veto && id === personId))
    return false;
  const [lifting, answer] = [liftingOf(conflict, personId), answerOf(conflict, personId)];
  if (lifting?.how !== 'overruled') return true;
  const { statement } = lifting;
  return Boolean(
    answer &&
    statement &&
    !answer.table &&
    compareStated({ statement }, answer, conflict.question) !== 'same',
  );
}

function requireVeto(conflict: Dispute, { by }: Act): void {
  requireUndecided(conflict);
  if (mayUseVeto(conflict, by.id)) return;
  if (!conflict.voters.some(({ id, veto }) => veto && id === by.id))
    throw new Problem('forbidden', 'Only a stakeholder who holds a veto can do this.');
  throw new Problem('conflict', 'An owner has overruled your veto on this answer.');
}

/** Makes the holder's answer a constraint, whatever its words. */
export function insist<D extends Dispute>(conflict: D, act: Act): D {
  requireVeto(conflict, act);
  const answer = answerOf(conflict, act.by.id);
  if (!answer)
    throw new Problem('conflict', 'Only an answer that takes a side can be a constraint. Give one first.');
  return {
    ...conflict,
    insistingIds: [...new Set([...conflict.insistingIds, act.by.id])],
    liftings: conflict.liftings.filter(({ answerId }) => answerId !== answer.answerId),
  };
}

export function ruleOnOption(
  conflict: Conflict,
  optionId: string,
  { allowed, reason }: { allowed: boolean; reason: string | null },
  act: Act,
): Conflict {
  requireVeto(conflict, act);
  return withRuling(conflict, act.by.id, findOption(conflict, optionId), allowed, reason, act.now);
}

function withRuling(
  conflict: Conflict,
  holderId: string,
  option: Stated,
  allowed: boolean,
  reason: string | null,
  at: Instant,
): Conflict {
  const replaced = rulingOn(conflict, holderId, option);
  const ruling = {
    holderId,
    option: statedOf(option),
    allowed,
    reason,
    optionCount: conflict.optionCount,
    at,
  };
  return { ...conflict, rulings: [...conflict.rulings.filter((each) => each !== replaced), ruling] };
}

/** A holder who chooses an option themselves has cleared it. */
export function withOwnClearing(
  conflict: Conflict,
  choice: Stated,
  chooserIds: string[],
  now: Instant,
): Conflict {
  return clearanceOf(conflict, choice)
    .awaits.filter(({ id }) => chooserIds.includes(id))
    .reduce((cleared, { id }) => withRuling(cleared, id, choice, true, null, now), conflict);
}

/** A holder withdraws their own constraint; anyone else who may lift it overrules it. Their rulings go with it. */
export function liftConstraint(
  conflict: Conflict,
  holderId: string,
  reason: string,
  { by, now }: Act,
): Conflict {
  if (!bindingHolders(conflict).some(({ id }) => id === holderId))
    throw new Problem('conflict', 'That person holds no constraint here any more.');
  const { answerId = holderId, statement } = answerOf(conflict, holderId) ?? {};
  const how = by.id === holderId ? 'relaxed' : 'overruled';
  return {
    ...conflict,
    insistingIds: conflict.insistingIds.filter((id) => id !== holderId),
    liftings: [...conflict.liftings, { answerId, statement, how, by, reason, at: now }],
    rulings: conflict.rulings.filter((ruling) => ruling.holderId !== holderId),
  };
}

/** Whether the person could make their answer a constraint now. */
export function mayInsist(conflict: Conflict, personId: string): boolean {
  const isBinding = bindingConstraints(conflict).some(({ holder }) => holder.id === personId);
  return mayUseVeto(conflict, personId) && Boolean(answerOf(conflict, personId)) && !isBinding;
}

/** Each holder's constraint in words: their answer, or else the options that they ruled out. */
export function listVetoes(conflict: Conflict) {
  const constraints = constraintsOf(conflict);
  return conflict.voters.flatMap((holder) => {
    const constraint = constraints.find((each) => each.holder.id === holder.id);
    const refused = conflict.rulings.filter(({ holderId, allowed }) => holderId === holder.id && !allowed);
    if (refused.length > 0 && (!constraint || constraint.lifting)) {
      const quoted = refused.map(({ option }) => `"${excerpt(option.statement)}"`);
      return [{ holder, statement: `Not ${listOf(quoted, 'or')}`, lifting: null }];
    }
    return constraint
      ? [{ holder, statement: constraint.position.statement, lifting: constraint.lifting }]
      : [];
  });
}
