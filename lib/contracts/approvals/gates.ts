import { z } from 'zod';
import { BUDGET_ANSWERS, MAX_STEPS } from '@/lib/core/approvals/vocabulary';
import { contract } from '../contract';
import { byId, id, nothing, pageOf, reason } from '../fields';
import { gate, gateRow, response } from './fields';
import { briefInput, paragraph, stepKey } from './input';

const READERS = { role: 'observer', agent: true } as const;
const APPROVERS = { role: 'maintainer' } as const;

const byGate = z.object({ id: id.describe('The plan’s.'), key: stepKey.describe('The step’s.') });
const hash = z.string().max(100).describe('The `hash` of the brief that was read.');

export const getGate = contract({
  name: 'gates.get',
  description: 'A step’s gate: whether it is open, its brief in all three layers, and its decisions.',
  route: 'GET /plans/{id}/gates/{key}',
  access: READERS,
  input: byGate,
  output: gate,
});

export const listWaitingGates = contract({
  name: 'gates.list',
  description: 'The gates that wait for a decision: LOW confidence first, then the oldest.',
  route: 'GET /gates',
  access: READERS,
  input: nothing,
  output: pageOf(gateRow),
});

export const submitBrief = contract({
  name: 'gates.brief',
  description:
    'Put a decision brief before the approvers. Changed content voids an approval; the same content does not.',
  route: 'POST /plans/{id}/gates/{key}/brief',
  access: { role: 'contributor', agent: true },
  input: byGate.extend(briefInput.shape),
  output: gate,
});

export const markBriefRead = contract({
  name: 'gates.read',
  description: 'Note that the caller has opened a brief beyond its first sentence.',
  route: 'POST /plans/{id}/gates/{key}/read',
  access: APPROVERS,
  input: byGate.extend({ hash }),
  output: nothing,
});

export const decideGate = contract({
  name: 'gates.decide',
  description:
    'Approve, request changes, reject or skip. Refused if the brief has changed, or was answered meanwhile.',
  route: 'POST /plans/{id}/gates/{key}/decision',
  access: APPROVERS,
  input: byGate.extend({
    response,
    hash,
    note: paragraph.optional().describe('Needed with `request_changes`.'),
    cascade: z
      .array(stepKey)
      .max(MAX_STEPS)
      .optional()
      .describe('With `reject`: the keys in the gate’s `cascade`.'),
  }),
  output: gate,
});

export const switchGate = contract({
  name: 'gates.switch',
  description: 'Turn an optional gate off, or on again.',
  route: 'POST /plans/{id}/gates/{key}/switch',
  access: APPROVERS,
  input: byGate.extend({
    on: z.boolean(),
    reason: reason
      .optional()
      .describe('Goes into the report, which says so if a step that is hard to reverse got none.'),
  }),
  output: gate,
});

export const getBudgetQuestion = contract({
  name: 'gates.budgetQuestion',
  description: 'The question that five unchanged approvals in a row have put to the caller, if any.',
  route: 'GET /budget-question',
  access: { role: 'observer' },
  input: nothing,
  output: z.object({ id: id.nullable(), budget: z.int() }),
});

export const answerBudgetQuestion = contract({
  name: 'gates.answerBudgetQuestion',
  description: 'Say whether the gates are well chosen. `fewer` lowers the team’s budget by one.',
  route: 'POST /budget-questions/{id}/answer',
  access: { role: 'observer' },
  input: byId.extend({ answer: z.enum(BUDGET_ANSWERS) }),
  output: z.object({ budget: z.int() }),
});
