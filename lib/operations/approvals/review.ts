import type { z } from 'zod';
import type { PlanRow } from '@/db/schema';
import * as contracts from '@/lib/contracts/approvals/reviews';
import { reclassify } from '@/lib/core/approvals/approval';
import { findStep, writersOf, type Verdict } from '@/lib/core/approvals/plan';
import { addReview, awaitedDomains, replyToBlock, ruleOnBlock } from '@/lib/core/approvals/review';
import { REVIEW_LABELS } from '@/lib/core/approvals/vocabulary';
import { Problem } from '@/lib/core/problem';
import { maskSecrets } from '@/lib/core/secrets';
import { excerpt } from '@/lib/core/text';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { operation, preparedOperation } from '../operation';
import { isAssignedReviewer, mayRule, requireApprover, requireEditor, requireReviewer } from './permissions';
import { settle } from './settle';
import { eachPlanWithStatus, loadPlan, stampOf } from './store';
import { viewPlan } from './view';

const NEEDS = {
  ADVISE: 'a scope, a suggestion and why',
  BLOCK: 'a scope, an issue, a risk and a suggestion',
};

function verdictOf(plan: PlanRow, input: z.output<typeof contracts.giveVerdict.input>): Verdict {
  const kind = input.verdict;
  if (kind === 'APPROVE') return { kind };
  const text = (field: 'scope' | 'issue' | 'risk' | 'suggestion' | 'why') => {
    const value = input[field];
    if (value) return maskSecrets(value);
    throw new Problem('invalid', `${kind} carries ${NEEDS[kind]}. "${field}" is missing.`, {
      [field]: 'is required',
    });
  };
  const named = plan.steps.find(({ key }) => key === input.scope);
  const concern = {
    scope: named?.title ?? text('scope'),
    stepKeys: [...new Set(input.stepKeys.concat(named?.key ?? []))],
    suggestion: text('suggestion'),
  };
  return kind === 'ADVISE'
    ? { kind, ...concern, why: text('why') }
    : { kind, ...concern, issue: text('issue'), risk: text('risk') };
}

async function awaitedReviews(context: Context) {
  const items = [];
  for await (const plan of eachPlanWithStatus(context, 'in_review')) {
    const domains = awaitedDomains(plan).filter((domain) => isAssignedReviewer(context, plan, domain));
    items.push(
      ...domains.map((domain) => ({ planId: plan.id, title: plan.title, revision: plan.revision, domain })),
    );
  }
  return items;
}

export const reviewOperations = [
  operation(contracts.giveVerdict, (context, input) => {
    const { revision, domain } = input;
    const plan = loadPlan(context, input.id);
    requireReviewer(context, plan, domain);
    const verdict = verdictOf(plan, input);
    const reviewed = addReview(plan, { ...stampOf(context), revision, domain, verdict });
    const own = reviewed.reviews.at(-1)?.own ? ' of their own plan' : '';
    const scope = verdict.kind === 'APPROVE' ? '' : ` on ${excerpt(verdict.scope)}`;
    record(context, 'plan.reviewed', {
      subjectId: plan.id,
      summary: `gave the ${REVIEW_LABELS[domain]} review${own}: ${verdict.kind}${scope}`,
      data: { domain, verdict: verdict.kind, revision },
    });
    return viewPlan(context, settle(context, plan, reviewed));
  }),

  preparedOperation(contracts.listAwaitedReviews, awaitedReviews, (_context, _input, items) => ({
    items,
    nextCursor: null,
  })),

  operation(contracts.replyToBlock, (context, { id, domain, reply }) => {
    const plan = loadPlan(context, id);
    requireEditor(context, plan);
    const replied = replyToBlock(plan, domain, reply);
    record(context, 'plan.replied', {
      subjectId: plan.id,
      summary: `replied to the ${REVIEW_LABELS[domain]} review’s BLOCK: ${reply}`,
    });
    return viewPlan(context, settle(context, plan, replied));
  }),

  operation(contracts.ruleOnBlock, (context, { id, domain, ruling, reason }) => {
    const plan = loadPlan(context, id);
    if (!mayRule(context, plan)) {
      throw new Problem(
        'forbidden',
        'The ruling is up to the architect, an owner, or a maintainer who did not write the plan.',
      );
    }
    const ruled = ruleOnBlock(plan, domain, { ...stampOf(context), kind: ruling, reason });
    record(context, 'plan.block_settled', {
      subjectId: plan.id,
      summary: `${ruling === 'uphold' ? 'upheld' : 'overruled'} the ${REVIEW_LABELS[domain]} review’s BLOCK: ${reason}`,
      data: { domain, ruling },
    });
    return viewPlan(context, settle(context, plan, ruled));
  }),

  operation(contracts.reclassifyStep, (context, { id, key, gate, reason }) => {
    const plan = loadPlan(context, id);
    requireApprover(context, writersOf(plan));
    const changed = reclassify(plan, key, gate, reason, stampOf(context));
    record(context, 'plan.reclassified', {
      subjectId: plan.id,
      summary: `set the gate of “${excerpt(findStep(plan, key).title)}” to ${gate}: ${reason}`,
      data: { key, gate },
    });
    return viewPlan(context, settle(context, plan, changed));
  }),
];
