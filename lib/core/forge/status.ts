import { listOf } from '../text';
import type { Tier } from '../tiers/tier';
import type { Status } from './types';

/** What is known of a pull request's present content. */
export interface Assessment {
  tier: Tier;
  /** Why the base branch's rules could not be read, if they could not. */
  rulesError: string | null;
  /** The diff was too large to read, so the tier rests on paths alone. */
  cutOff: boolean;
  approvedBy: string[];
  blockedBy: string[];
  /** Who approved other content. */
  lapsedFor: string[];
}

/** Green says that Plumbline read the whole change and it needs no approval, or that it has one. Nothing else does. */
export function statusOf({ tier, rulesError, cutOff, approvedBy, blockedBy, lapsedFor }: Assessment): Status {
  if (rulesError)
    return { state: 'error', description: `The base branch's rules cannot be read: ${rulesError}` };
  if (blockedBy.length > 0)
    return { state: 'failure', description: `${tier}: changes requested by ${listOf(blockedBy)}` };
  if (approvedBy.length > 0)
    return { state: 'success', description: `${tier}: approved by ${listOf(approvedBy)}` };
  if (tier !== 'STRICT' && !cutOff)
    return { state: 'success', description: `${tier}: Plumbline asks for no approval` };

  const what = cutOff ? 'Too large to read' : tier;
  const need =
    lapsedFor.length > 0
      ? `changed since ${listOf(lapsedFor)} approved it, so it needs a new approval`
      : 'needs an approval from someone with write access, other than its author';
  return { state: 'pending', description: `${what}: ${need}` };
}

/** A status belongs to a commit, so one that was earned against another base must not pass for the default branch's. */
export function statusName({ base, isIntoDefault }: { base: string; isIntoDefault: boolean }): string {
  return isIntoDefault ? 'plumbline' : `plumbline/${base}`;
}

const COLORS: Record<Tier, string> = {
  STRICT: 'c2410c',
  STANDARD: '2563eb',
  LIGHT: '15803d',
  EXEMPT: '71717a',
};

export function tierLabel(tier: Tier): { name: string; color: string } {
  return { name: `tier: ${tier}`, color: COLORS[tier] };
}
