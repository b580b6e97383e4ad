import type { PlanRow } from '@/db/schema';
import type { Plan, PlanDecision } from '@/lib/core/approvals/plan';
import { revivedSteps } from '@/lib/core/approvals/warnings';
import { planPath } from '@/lib/core/pages';
import { excerpt } from '@/lib/core/text';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { notify } from '@/lib/platform/inbox';
import { loadDecisions } from './store';

function inWords({ title, rationale, alternatives, risk }: PlanDecision): string {
  const rejected = alternatives.map(({ option, whyNot }) => `Rejected: ${option} (${whyNot})`);
  return [`“${title}”: ${rationale}`, ...rejected, risk && `Risks: ${risk}`].filter(Boolean).join(' · ');
}

/** A revision never undoes a decision in silence: neither a rejection, nor one that the plan had recorded. */
export function noteWhatChanged(context: Context, before: PlanRow, revised: Plan): void {
  const kept = revised.decisions.map(inWords);
  for (const decision of before.decisions.map(inWords).filter((each) => !kept.includes(each))) {
    record(context, 'plan.decision_withdrawn', {
      subjectId: before.id,
      summary: `changed or withdrew the decision ${decision}`,
    });
  }

  const answers = loadDecisions(context, before);
  const known = revivedSteps(before, answers).map(({ step }) => step.key);
  for (const { step, rejection } of revivedSteps(revised, answers).filter(
    ({ step }) => !known.includes(step.key),
  )) {
    notify(context, {
      to: [rejection.by.id, before.authorId],
      kind: 'notice',
      topic: `revived:${rejection.key}`,
      subjectId: before.id,
      title: `Revision ${revised.revision} of ${before.id} brings back “${excerpt(step.title)}”, which ${rejection.by.name} rejected`,
      detail: rejection.note ?? undefined,
      path: planPath(before.id),
    });
  }
}
