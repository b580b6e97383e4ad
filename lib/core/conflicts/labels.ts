import type { StakeholderFunction } from '../clarity/dimensions';
import type { ConflictKind, ConflictStatus, Escalation, EscalationCause, Method, Topic } from './conflict';

export const FUNCTION_LABELS: Record<StakeholderFunction, string> = {
  product: 'Product',
  tech_lead: 'Tech lead',
  design: 'Design',
  legal: 'Legal',
  security: 'Security',
  other: 'Other',
};

export const STATUS_LABELS: Record<ConflictStatus, string> = {
  open: 'Open',
  escalated: 'Escalated',
  decided: 'Decided',
};

export const KIND_LABELS: Record<ConflictKind, string> = {
  contradictory: 'Yes against no',
  range: 'Different amounts',
  approach: 'Different approaches',
  priority: 'Priority',
};

export const TOPIC_LABELS: Record<Topic, string> = {
  architecture: 'Architecture',
  feasibility: 'Feasibility',
  scope: 'Scope',
  time: 'Time',
  budget: 'Budget',
};

export const METHOD_LABELS: Record<Method, string> = {
  vote: 'Vote',
  meeting: 'Meeting',
  escalation: 'Escalation',
  agreement: 'Agreement',
  dropped: 'Requirement dropped',
};

export const DECIDER_LABELS: Record<Escalation['to'], string> = {
  architect: 'architect',
  product_owner: 'product owner',
};

export const CAUSE_LABELS: Record<EscalationCause, string> = {
  split: 'No option won more than half of the vote.',
  too_few_ballots: 'Too few ballots came in before the deadline.',
  overdue: 'It was still open after 48 hours.',
  uncleared: 'The option that won the vote was not cleared by a veto holder in time.',
  constraints: 'The hard constraints leave no option.',
};
