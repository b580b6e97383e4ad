import type { PlanRow } from '@/db/schema';
import { assessBrief } from '@/lib/core/approvals/confidence';
import { advance, type Progress } from '@/lib/core/approvals/progress';
import { waitsOf, type Wait } from '@/lib/core/approvals/waits';
import { gatePath, planPath } from '@/lib/core/pages';
import { record } from '@/lib/platform/audit';
import type { Context } from '@/lib/platform/context';
import { closeInbox, notify } from '@/lib/platform/inbox';
import { syncWaiting, type Waiting } from '@/lib/platform/waiting';
import { handsOf } from './people';
import { stallReminder, watchForStalls } from './stalls';
import { loadProgress, savePlan } from './store';

/** Stores a plan with all that follows from its change: its status, people's inboxes and the stall clock. */
export function settle(context: Context, before: PlanRow, changes: Partial<PlanRow> = {}): PlanRow {
  const changed = { ...before, ...changes };
  const plan = { ...changed, ...advance(changed, loadProgress(context, changed), context.now) };
  const progress = loadProgress(context, plan);
  if (plan.status === 'wrap_up' && before.status !== 'wrap_up') {
    record(context, 'plan.wrap_up', {
      subjectId: plan.id,
      summary: 'brought the plan to wrap-up: nothing else can run',
    });
  }
  if (plan.endedAt) closeInbox(context, plan.id);
  watchForStalls(context, plan, progress);
  const waiting = waitsOf(plan, progress).map((wait) => inboxItem(context, plan, progress, wait));
  // Reviewers are asked afresh for each revision.
  if (plan.revision !== before.revision) syncWaiting(context, plan.id, []);
  syncWaiting(context, plan.id, [...waiting, ...stallReminder(context, plan, progress)]);
  return savePlan(context, plan, {});
}

/** Settles a new draft, and opens the reminder to submit it, which `settle` would only keep. */
export function settleDraft(context: Context, draft: PlanRow): PlanRow {
  const progress = loadProgress(context, draft);
  for (const wait of waitsOf(draft, progress).filter(({ kind }) => kind === 'reminder')) {
    notify(context, { ...inboxItem(context, draft, progress, wait), subjectId: draft.id });
  }
  return settle(context, draft);
}

function inboxItem(
  context: Context,
  plan: PlanRow,
  { graph }: Progress,
  { topic, kind, what, gate, upTo }: Wait,
): Waiting {
  const { memberIds, agents } = handsOf(context, plan, upTo);
  const { actor } = context;
  const brief = kind === 'gate' ? gate?.brief : null;
  return {
    to: memberIds,
    kind,
    topic,
    since: brief?.at,
    title: `${plan.id} waits for ${what}`,
    detail: gate?.answer?.response === 'request_changes' ? (gate.answer.note ?? undefined) : plan.title,
    path: gate ? gatePath(plan.id, gate.key) : planPath(plan.id),
    urgent: Boolean(gate && brief && assessBrief(plan, gate, brief, graph).confidence === 'LOW'),
    // Nobody needs mail about what they have just done, nor about a review that an agent will give.
    quiet: agents.length > 0 || (actor.kind === 'person' && memberIds.every((id) => id === actor.member.id)),
  };
}
