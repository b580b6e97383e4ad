import type { ProposalKind } from './proposal';

/** What an owner can let the team's model do. */
export const MODEL_JOBS = ['analyst', 'answers', 'conflicts', 'tier', 'review'] as const;
export type ModelJob = (typeof MODEL_JOBS)[number];

export const JOB_LABELS: Record<ModelJob, string> = {
  analyst: 'Analyst',
  answers: 'Answers',
  conflicts: 'Conflicts',
  tier: 'Tier',
  review: 'Review',
};

export const JOB_OF: Record<ProposalKind, ModelJob> = {
  analyst: 'analyst',
  answer: 'answers',
  comparison: 'conflicts',
  conflict: 'conflicts',
  tier: 'tier',
  'plan-review': 'review',
};

export const MODEL_APIS = ['openai', 'anthropic'] as const;
export type ModelApi = (typeof MODEL_APIS)[number];
