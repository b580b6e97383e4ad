import { z } from 'zod';
import { contract } from '../contract';
import { byId, id } from '../fields';
import { answerCheck } from './views';

export const listAnswerChecks = contract({
  name: 'answerChecks.list',
  description: "List a story's pairs of answers that may or may not mean the same. Each blocks the story.",
  route: 'GET /stories/{id}/answer-checks',
  access: { role: 'observer', agent: true, guest: true },
  input: byId,
  output: z.object({ items: z.array(answerCheck) }),
});

export const settleAnswerCheck = contract({
  name: 'answerChecks.settle',
  description:
    'Say whether your answer means the same as the earlier one. `different` opens a conflict, and any contributor may say that.',
  route: 'POST /answer-checks/{id}/verdict',
  access: { role: 'reviewer', guest: true },
  input: byId.extend({ verdict: z.enum(['same', 'different']) }),
  output: z.object({ conflictId: id.nullable() }),
});
