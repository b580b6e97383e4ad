import { answerChecks } from '@/db/schema';
import { COMPARISON_PROMPT, type ComparisonData, type ComparisonReply } from '@/lib/core/model/comparison';
import { on } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { findRecord } from '@/lib/platform/records';
import { openAnswerChecks } from '../conflicts';
import { askLater, type ModelUse } from './job';

const storyOf = (context: Context, id: string) =>
  findRecord(context, answerChecks, id, 'answer check').storyId;

const openCheck = (context: Context, id: string) =>
  openAnswerChecks(context, storyOf(context, id)).find((check) => check.id === id);

/** A hint for the author of an answer that the rules cannot tell from another's. It settles nothing. */
export const comparisonUse: ModelUse<ComparisonData, ComparisonReply> = {
  kind: 'comparison',
  prompt: COMPARISON_PROMPT,
  pageOf: storyOf,

  read(context, id) {
    const check = openCheck(context, id);
    return check
      ? { question: check.question, first: check.earlier.statement, second: check.later.statement }
      : null;
  },

  apply: (_context, _id, { reply }) => ({ kind: 'comparison', ...reply }),

  isCurrent: (context, { subjectId }, isLatest) => isLatest && openCheck(context, subjectId) !== undefined,
};

export const comparisonReactions = [
  on('question.check_opened', (context, { data }) => askLater(context, comparisonUse, data.checkId)),
];
