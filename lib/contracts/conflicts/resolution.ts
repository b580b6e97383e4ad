import { z } from 'zod';
import { contract } from '../contract';
import { byId, id, maskedWords, reason, words } from '../fields';
import { conflictDetail as output } from './views';

const participants = { role: 'reviewer', guest: true } as const;

const wording = {
  label: words(1000),
  pros: z.array(words(300)).max(10).default([]),
  cons: z.array(words(300)).max(10).default([]),
};

const choice = {
  optionId: id.optional(),
  text: words(2000).optional().describe('For a decision that is none of the options.'),
};

export const vote = contract({
  name: 'conflicts.vote',
  description: 'Cast or change your ballot. Refused with 409 once the vote has closed.',
  route: 'POST /conflicts/{id}/votes',
  access: participants,
  input: byId.extend({ optionId: id.nullable().describe('Null to abstain.'), reason: reason.optional() }),
  output,
});

export const addOption = contract({
  name: 'conflicts.addOption',
  description: 'Propose another option.',
  route: 'POST /conflicts/{id}/options',
  access: participants,
  input: byId.extend(wording),
  output,
});

export const editOption = contract({
  name: 'conflicts.editOption',
  description:
    'Reword an option that you added, which gives it a new id. Refused with 409 if it has a ballot.',
  route: 'PUT /conflicts/{id}/options/{optionId}',
  access: participants,
  input: byId.extend({ optionId: id, ...wording }),
  output,
});

export const markSameAnswer = contract({
  name: 'conflicts.markSame',
  description: "Say that your answer means the same as another person's.",
  route: 'POST /conflicts/{id}/same-answer',
  access: participants,
  input: byId.extend({ answerId: id }),
  output,
});

export const comment = contract({
  name: 'conflicts.comment',
  description: 'Add to the discussion.',
  route: 'POST /conflicts/{id}/comments',
  access: participants,
  input: byId.extend({ text: maskedWords(5000) }),
  output,
});

export const makeConstraint = contract({
  name: 'conflicts.makeConstraint',
  description: 'As a veto holder, make your answer a hard constraint, whatever its words.',
  route: 'POST /conflicts/{id}/constraints',
  access: participants,
  input: byId,
  output,
});

export const ruleOnOption = contract({
  name: 'conflicts.ruleOnOption',
  description: 'As a veto holder, clear an option or rule it out. Ballots for one that is ruled out lapse.',
  route: 'POST /conflicts/{id}/options/{optionId}/ruling',
  access: participants,
  input: byId.extend({ optionId: id, allowed: z.boolean(), reason: reason.optional() }),
  output,
});

export const liftConstraint = contract({
  name: 'conflicts.liftConstraint',
  description: "Withdraw your own hard constraint, or as an owner overrule someone's, on the record.",
  route: 'POST /conflicts/{id}/constraints/{holderId}/lift',
  access: participants,
  input: byId.extend({ holderId: id, reason }),
  output,
});

export const callMeeting = contract({
  name: 'conflicts.callMeeting',
  description: 'Call a meeting, which pauses the vote.',
  route: 'POST /conflicts/{id}/meeting',
  access: participants,
  input: byId.extend({ note: reason.optional() }),
  output,
});

export const cancelMeeting = contract({
  name: 'conflicts.cancelMeeting',
  description: 'End the meeting without an agreement. The vote goes on.',
  route: 'DELETE /conflicts/{id}/meeting',
  access: participants,
  input: byId,
  output,
});

export const recordMeeting = contract({
  name: 'conflicts.recordMeeting',
  description: 'Record what the meeting agreed, and who agreed.',
  route: 'POST /conflicts/{id}/meeting/outcome',
  access: participants,
  input: byId.extend({ ...choice, agreedIds: z.array(id).min(1).max(200), reason }),
  output,
});

export const decideConflict = contract({
  name: 'conflicts.decide',
  description:
    'Decide an escalated conflict, within the hard constraints. For its recipient or a maintainer.',
  route: 'POST /conflicts/{id}/decision',
  access: { role: 'reviewer' },
  input: byId.extend({ ...choice, reason }),
  output,
});

export const dropRequirement = contract({
  name: 'conflicts.drop',
  description: 'End an escalated conflict by dropping the requirement.',
  route: 'POST /conflicts/{id}/drop',
  access: { role: 'owner' },
  input: byId.extend({ reason }),
  output,
});
