interface OfQuestion {
  questionId: string;
}

interface OfRevision {
  revision: number;
}

/** The subject of each is the story. */
export interface StoryEvents {
  'story.created': null;
  'story.started': null;
  'story.edited': null;
  'story.reading_corrected': null;
  'story.restarted': null;
  'story.split': { childIds: string[] };

  'story.questions_asked': { round: number; questionIds: string[] };
  'story.question_added': OfQuestion;
  'story.question_assigned': OfQuestion & { dueAt: string | null };
  'story.answer_given': OfQuestion & { answerId: string };
  'story.late_question_answered': null;
  'story.text_mode_used': null;
  'story.answer_removed': OfQuestion;
  'story.assumptions_decided': null;
  'story.conventions_confirmed': { ids: string[] };

  'story.grew': { from: number; to: number };
  'story.scope_chosen': null;
  'story.score_fell': object;
  'story.regressed': { regressions: number };
  'story.feasibility_doubted': null;
  'story.feasibility_estimated': null;
  'story.feasibility_chosen': null;
  'story.blocked': null;
  'story.escalated': { cause: string };
  'story.escalation_resolved': { resolution: string };
  'story.pause_ended': null;

  'story.parked': null;
  'story.resumed': null;
  'story.dormant': null;
  'story.abandoned': null;
  'story.archived': null;

  'story.confirming': null;
  'story.hand_edited': null;
  'story.corrected': null;
  'story.rejected': null;
  'story.second_reading': null;
  'story.ready': OfRevision;
  'story.revised': OfRevision;
  'story.handed_off': OfRevision & { taskIds: string[] };
  'story.rated': { satisfied: boolean };
}
