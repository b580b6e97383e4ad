import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Link } from '@/components/ui/link';
import { TASK_LIST_ADVICE } from '@/lib/contracts/approvals/documents';
import type { PlanView } from '@/lib/contracts/approvals/fields';
import { standingBlocks } from '@/lib/core/approvals/review';
import { REVIEW_LABELS } from '@/lib/core/approvals/vocabulary';
import { planPath } from '@/lib/core/pages';
import { because, excerpt, listOf } from '@/lib/core/text';
import { VerdictDetails } from '../verdict-details';
import type { PlanDraft } from './use-plan-draft';

/** What the author should know before they send the plan. */
export function Notices({ draft, plan }: { draft: PlanDraft; plan?: PlanView }) {
  const discard = (
    <Button size="sm" onClick={draft.discard}>
      Discard my edits
    </Button>
  );
  return (
    <>
      {draft.isBehind && plan ? (
        <Callout
          tone="warning"
          role="alert"
          title="Someone changed the plan while you were editing it"
          actions={
            <>
              <Button size="sm" onClick={draft.keepMine}>
                Keep my version
              </Button>
              {discard}
            </>
          }
        >
          Your edits are still here. Saving them replaces{' '}
          <Link className="link" target="_blank" href={planPath(plan.id)}>
            the plan as it is now
          </Link>
          .
        </Callout>
      ) : (
        draft.isRestored && <Callout title="Your unsaved edits are back" actions={discard} />
      )}
      {draft.fromTaskList && (
        <Callout tone="accent" title="Read from a task list">
          {TASK_LIST_ADVICE}
        </Callout>
      )}
      {plan && <Objections plan={plan} keys={draft.content.steps.map(({ key }) => key)} />}
    </>
  );
}

function Objections({ plan, keys }: { plan: PlanView; keys: string[] }) {
  const rejected = plan.gates.filter(
    ({ status, stepKeys }) => status === 'rejected' && stepKeys.some((key) => keys.includes(key)),
  );
  const titlesOf = (stepKeys: string[]) =>
    listOf(
      plan.steps
        .filter(({ key }) => stepKeys.includes(key) && keys.includes(key))
        .map(({ title }) => `“${excerpt(title)}”`),
    );
  return (
    <>
      {standingBlocks(plan).map(({ domain, by, verdict }) => (
        <Callout
          key={domain}
          tone="danger"
          title={`${by.name} blocks it in the ${REVIEW_LABELS[domain]} review`}
        >
          <VerdictDetails verdict={verdict} />
        </Callout>
      ))}
      {rejected.map(({ key, stepKeys, answer }) => (
        <Callout
          key={key}
          tone="warning"
          title={`${answer?.by.name} rejected ${titlesOf(stepKeys)}${because(answer?.note)}`}
        >
          This revision brings it back, and they are told. Remove the step if you do not mean to.
        </Callout>
      ))}
      {plan.warnings
        .filter(({ stepKey }) => keys.includes(stepKey))
        .map(({ text }) => (
          <Callout key={text} tone="warning">
            {text}
          </Callout>
        ))}
    </>
  );
}
