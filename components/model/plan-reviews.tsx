'use client';

import { VerdictBadge } from '@/components/approvals/badges';
import { List } from '@/components/ui/list';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import { giveVerdict } from '@/lib/contracts/approvals/reviews';
import { REVIEW_LABELS } from '@/lib/core/approvals/vocabulary';
import { capitalize } from '@/lib/core/text';
import { CommandButton } from './command-button';
import { ModelCard } from './model-card';
import { Suggestion } from './suggestion';
import { useProposals } from './use-proposals';

export function PlanReviews({ plan }: { plan: PlanView }) {
  const proposals = useProposals(plan.id);
  return (
    <ModelCard proposals={proposals}>
      <p className="text-muted">A review counts once the reviewer gives it as their own.</p>
      {proposals.current('plan-review').map(({ id, revision, reviews }) => (
        <List key={id} label="The model’s reviews">
          {reviews.map(({ domain, verdict, stepKey, issue, risk, suggestion }) => {
            const scope = stepKey || 'The whole plan';
            const concern = verdict !== 'APPROVE' && {
              scope,
              issue,
              risk,
              suggestion,
              why: `${issue} ${risk}`,
            };
            return (
              <Suggestion
                key={domain}
                title={
                  <>
                    {capitalize(REVIEW_LABELS[domain])} <VerdictBadge kind={verdict} />
                  </>
                }
                actions={
                  plan.may.review.includes(domain) && (
                    <CommandButton
                      command={giveVerdict}
                      input={{ id: plan.id, revision, domain, verdict, ...concern }}
                    >
                      Give as my {REVIEW_LABELS[domain]} review
                    </CommandButton>
                  )
                }
              >
                {concern && (
                  <>
                    <p>
                      {plan.steps.find(({ key }) => key === stepKey)?.title ?? scope}: {concern.why}
                    </p>
                    <p>Suggestion: {suggestion}</p>
                  </>
                )}
              </Suggestion>
            );
          })}
        </List>
      ))}
    </ModelCard>
  );
}
