import type { InboxKind } from '../inbox';
import { excerpt } from '../text';
import { findStep, writersOf, type Gate, type Plan } from './plan';
import type { Progress } from './progress';
import { awaitedDomains, escalatedBlocks, isReviewed, standingBlocks } from './review';
import { REVIEW_LABELS, type ReviewDomain } from './vocabulary';

export type UpTo =
  | { role: 'member'; memberId: string }
  | { role: 'specialist'; memberId: string }
  | { role: 'reviewer'; domain: ReviewDomain }
  | { role: 'approver'; requesterIds: string[] }
  | { role: 'owner'; stepKey: string }
  | { role: 'architect' };

/** Something that a plan cannot go on without. Its page and people's inboxes both come from these. */
export interface Wait {
  topic: string;
  kind: InboxKind;
  what: string;
  upTo: UpTo;
  gate?: Gate;
}

export const GATE_TOPIC = 'gate:';

export function waitsOf(plan: Plan, progress: Progress): Wait[] {
  if (plan.status === 'draft') return draftWaits(plan);
  if (plan.status === 'in_review') return reviewWaits(plan);
  if (plan.endedAt) return [];
  const waits = plan.gates.flatMap((gate) => gateWait(plan, gate, progress) ?? []);
  if (plan.status !== 'wrap_up' || waits.length > 0) return waits;
  const what = progress.steps.every(({ status }) => status === 'done')
    ? 'its wrap-up'
    : 'a revision, or its wrap-up';
  return [{ topic: 'wrap_up', kind: 'confirmation', what, upTo: author(plan) }];
}

const author = ({ authorId }: Plan): UpTo => ({ role: 'member', memberId: authorId });

function draftWaits(plan: Plan): Wait[] {
  const notes = plan.specialists.flatMap(({ memberId, name, note }): Wait[] =>
    memberId && !note
      ? [
          {
            topic: `note:${memberId}`,
            kind: 'question',
            what: `a note from ${name}`,
            upTo: { role: 'specialist', memberId },
          },
        ]
      : [],
  );
  return [
    { topic: 'submit', kind: 'reminder', what: 'its submission for review', upTo: author(plan) },
    ...notes,
  ];
}

function reviewWaits(plan: Plan): Wait[] {
  if (isReviewed(plan)) {
    const upTo: UpTo = { role: 'approver', requesterIds: writersOf(plan) };
    return [{ topic: 'approval', kind: 'approval', what: 'approval to run', upTo }];
  }
  const escalated = escalatedBlocks(plan);
  if (escalated.length > 0) {
    return escalated.map(({ domain }) => ({
      topic: `ruling:${domain}`,
      kind: 'escalation',
      what: `a ruling on the ${REVIEW_LABELS[domain]} review’s BLOCK`,
      upTo: { role: 'architect' },
    }));
  }
  if (standingBlocks(plan).length > 0) {
    return [{ topic: 'revision', kind: 'review', what: 'a revision after a BLOCK', upTo: author(plan) }];
  }
  return awaitedDomains(plan).map((domain) => ({
    topic: `review:${domain}`,
    kind: 'review',
    what: `the ${REVIEW_LABELS[domain]} review`,
    upTo: { role: 'reviewer', domain },
  }));
}

export function gateTitle(plan: Plan, { key, stepKeys }: Gate): string {
  const { title } = findStep(plan, key);
  return stepKeys.length > 1 ? `${title} and ${stepKeys.length - 1} more` : title;
}

function gateWait(plan: Plan, gate: Gate, { briefsDue }: Progress): Wait | null {
  const { key, status, brief } = gate;
  const about = `“${excerpt(gateTitle(plan, gate))}”`;
  const forBrief = { topic: `brief:${key}`, kind: 'question', gate } as const;
  if (!brief) {
    const isDue = briefsDue.some((due) => due.key === key);
    return isDue
      ? { ...forBrief, what: `a decision brief on ${about}`, upTo: { role: 'owner', stepKey: key } }
      : null;
  }
  if (status === 'changes_requested') {
    return {
      ...forBrief,
      what: `changes to the brief on ${about}`,
      upTo: { role: 'member', memberId: brief.by.id },
    };
  }
  if (status !== 'pending' && !(status === 'deferred' && plan.status === 'wrap_up')) return null;
  return {
    topic: GATE_TOPIC + key,
    kind: 'gate',
    what: `${status === 'deferred' ? 'the deferred' : 'a'} decision on ${about}`,
    upTo: { role: 'approver', requesterIds: [brief.by.id] },
    gate,
  };
}
