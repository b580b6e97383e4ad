import { z } from 'zod';
import { contract } from '../contract';
import { byId, id, nothing } from '../fields';
import { person } from './views';

const holdersAnswer = z.object({
  questionId: id,
  question: z.string(),
  holder: person,
  statement: z.string(),
  isConstraint: z.boolean().describe('It binds any conflict that opens on the question.'),
  isMade: z.boolean().describe('Its holder made it a constraint, whatever its words.'),
  isCallers: z.boolean(),
});

export const listHoldersAnswers = contract({
  name: 'constraints.list',
  description:
    "List the veto holders' answers that are neither in conflict nor decided, and which of them bind.",
  route: 'GET /stories/{id}/constraints',
  access: { role: 'observer', agent: true, guest: true },
  input: byId,
  output: z.object({ callerHoldsVeto: z.boolean(), items: z.array(holdersAnswer) }),
});

export const makeAnswerConstraint = contract({
  name: 'constraints.make',
  description: 'As a veto holder, make your answer to a question a hard constraint, before anyone disagrees.',
  route: 'POST /questions/{id}/constraint',
  access: { role: 'reviewer', guest: true },
  input: byId,
  output: z.object({ conflictId: id.nullable().describe('The conflict that is open on the question.') }),
});

export const withdrawAnswerConstraint = contract({
  name: 'constraints.withdraw',
  description: 'Withdraw a constraint that you made, while no conflict is open on its question.',
  route: 'DELETE /questions/{id}/constraint',
  access: { role: 'reviewer', guest: true },
  input: byId,
  output: nothing,
});

export type HoldersAnswer = z.output<typeof holdersAnswer>;
