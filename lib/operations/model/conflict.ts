import {
  checkAdvice,
  CONFLICT_PROMPT,
  type ConflictData,
  type ConflictReply,
} from '@/lib/core/model/conflict';
import { on } from '@/lib/platform/audit';
import { findConflict, viewConflict } from '../conflicts';
import { askLater, type ModelUse } from './job';

export const conflictUse: ModelUse<ConflictData, ConflictReply> = {
  kind: 'conflict',
  prompt: CONFLICT_PROMPT,

  // Ballots and names stay out: some readers may not see the ballots yet.
  read(context, id) {
    const { status, question, options, positions, constraints } = viewConflict(context, id);
    if (status === 'decided') return null;
    return {
      question,
      options: options.map(({ id, label }) => ({ id, label })),
      reasons: positions.flatMap(({ statement, reason }) => (reason ? [{ for: statement, reason }] : [])),
      constraints: constraints
        .filter(({ lifting }) => !lifting)
        .map(({ statement }, index) => ({ id: `veto-${index + 1}`, text: statement })),
    };
  },

  apply: (_context, _id, { data, reply }) => ({ kind: 'conflict', ...checkAdvice(data, reply) }),

  isCurrent: (context, { subjectId }, isLatest) =>
    isLatest && findConflict(context, subjectId).status !== 'decided',
};

const CHANGES = [
  'conflict.opened',
  'conflict.answered',
  'conflict.reopened',
  'conflict.option_added',
  'conflict.option_edited',
  'conflict.marked_same',
  'conflict.constraint_made',
  'conflict.constraint_lifted',
] as const;

export const conflictReactions = CHANGES.map((type) =>
  on(type, (context, { subjectId }) => askLater(context, conflictUse, subjectId)),
);
