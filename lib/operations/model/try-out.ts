import { previewModelRequest, testModel } from '@/lib/contracts/model/connection';
import { TIER_PROMPT } from '@/lib/core/model/tier';
import { Problem } from '@/lib/core/problem';
import { plural } from '@/lib/core/text';
import { buildRequest } from '@/lib/model/request';
import { preparedOperation } from '../operation';
import { send, storeProposal } from './ask';
import { connectionOf } from './connection';
import { dataOf } from './job';
import { USES } from './uses';

export const tryOutOperations = [
  preparedOperation(
    previewModelRequest,
    async (context, { kind, subjectId }) =>
      subjectId ? dataOf(context, USES[kind], subjectId.toUpperCase()) : USES[kind].prompt.example,
    (_context, { kind }, data) => {
      const request = buildRequest(USES[kind].prompt, data);
      return { ...request, input: data ? request.input : null };
    },
  ),

  preparedOperation(
    testModel,
    async (context) => {
      const connection = connectionOf(context);
      if (!connection) throw new Problem('conflict', 'The team has no model yet. Connect one first.');
      const call = {
        connection,
        prompt: TIER_PROMPT,
        request: buildRequest(TIER_PROMPT, TIER_PROMPT.example),
      };
      return { call, outcome: await send(context, call) };
    },
    (context, _input, { call, outcome }) => {
      const { id } = context.team;
      storeProposal(context, call, outcome, { kind: 'test', subjectId: id, pageId: id, said: null });
      if ('failure' in outcome) return { worked: false, message: outcome.failure };
      const { tier } = outcome.reply;
      const doubt =
        tier === 'STRICT' ? '' : ' It should be STRICT, so measure this model before you trust it.';
      const message = `It called “${TIER_PROMPT.example.description}” ${tier}, for ${plural(outcome.tokens, 'token')}.${doubt}`;
      return { worked: true, message };
    },
  ),
];
