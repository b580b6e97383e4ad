import { because, excerpt } from '../text';
import type { GateAnswer, Plan, Step } from './plan';

export const WARNING_KINDS = ['rejected_before', 'hard_to_reverse'] as const;

/** What the author and the approver should know about a step before the plan runs. */
export interface Warning {
  kind: (typeof WARNING_KINDS)[number];
  stepKey: string;
  text: string;
}

/** The steps that are in the plan again although the last answer on them was a rejection. */
export function revivedSteps(plan: Plan, answers: GateAnswer[]): { step: Step; rejection: GateAnswer }[] {
  const latest = new Map(
    answers.flatMap((answer) => (answer.stepKeys ?? [answer.key]).map((key) => [key, answer])),
  );
  return plan.steps.flatMap((step) => {
    const rejection = latest.get(step.key);
    return rejection?.response === 'reject' && !step.cancelled ? [{ step, rejection }] : [];
  });
}

export function warningsOf(plan: Plan, answers: GateAnswer[]): Warning[] {
  if (plan.endedAt) return [];
  const revived = revivedSteps(plan, answers).map(({ step, rejection: { by, note } }): Warning => ({
    kind: 'rejected_before',
    stepKey: step.key,
    text: `“${excerpt(step.title)}” is in the plan again, although ${by.name} rejected it${because(note) || '.'}`,
  }));
  const doubted = plan.steps
    .filter(({ soundsIrreversible }) => soundsIrreversible && !plan.approval)
    .map(({ key, title }): Warning => ({
      kind: 'hard_to_reverse',
      stepKey: key,
      text: `“${excerpt(title)}” reads as if it destroys data, but is marked easy to reverse, so it would start without an approval. Can it really be undone?`,
    }));
  return [...revived, ...doubted];
}
