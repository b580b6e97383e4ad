interface OfStory {
  storyId: string;
}

interface OfPerson {
  personId: string;
}

/** What a person does to an open conflict. */
export type ConflictStep =
  | 'conflict.ballot_cast'
  | 'conflict.option_added'
  | 'conflict.option_edited'
  | 'conflict.marked_same'
  | 'conflict.constraint_made'
  | 'conflict.constraint_lifted'
  | 'conflict.option_ruled'
  | 'conflict.meeting_called'
  | 'conflict.vote_resumed';

export interface ConflictEvents extends Record<ConflictStep, OfStory> {
  'conflict.opened': OfStory & { questionId: string; conflictId: string; kind: string };
  'conflict.answered': null;
  'conflict.commented': null;
  'conflict.escalated': OfStory & { cause: string };
  'conflict.decided': OfStory & { method: string };
  'conflict.reopened': OfStory;

  'question.check_opened': { questionId: string; checkId: string };
  'question.checked': { questionId: string; verdict: string };
  'question.constraint_made': { questionId: string };
  'question.constraint_withdrawn': { questionId: string };
  'question.agreed': { questionId: string };
  'question.passed': { questionId: string };
  'stakeholder.added': OfPerson;
  'stakeholder.removed': OfPerson;
  'guest_link.copied': OfPerson;
  'guest_link.mailed': OfPerson;
  'guest_link.bounced': OfPerson & { senderId: string | null; cause: string };
  'guest_link.revoked': OfPerson;
}
