interface Brief {
  key: string;
  hash: string;
}

/** The subject of a `plan` or `gate` event is the plan. */
export interface ApprovalEvents {
  'plan.created': { title: string; mode: string };
  'plan.edited': null;
  'plan.submitted': null;
  'plan.revised': { revision: number };
  'plan.decision_withdrawn': null;
  'plan.note_left': null;
  'plan.reviewed': { domain: string; verdict: string; revision: number };
  'plan.replied': null;
  'plan.block_settled': { domain: string; ruling: string };
  'plan.reclassified': { key: string; gate: string };
  'plan.approved': { revision: number; gates: number };
  'plan.step_moved': { key: string; taskId: string; status: string };
  'plan.stalled': null;
  'plan.wrap_up': null;
  'plan.finished': null;
  'plan.cancelled': null;

  'gate.briefed': Brief;
  'gate.voided': Brief;
  'gate.decided': Brief & { response: string; confidence: string };
  'gate.switched': { key: string; on: boolean };
  'gate.budget_answered': { answer: string; budget: number };

  'story.planned': null;
  'task.gate_decided': { planId: string; response: string };
}
