export interface ModelEvents {
  'model.connected': { host: string; model: string };
  'model.disconnected': null;
  'model.question_dismissed': { proposalId: string };
  'model.answer_doubted': { answerId: string };
  'model.overruled': { proposalId: string };
}
