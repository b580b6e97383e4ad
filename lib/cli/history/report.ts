import { FOLLOW_UP_MS, isCode } from '@/lib/core/history/files';
import { isAbsent } from '@/lib/core/history/line-tracker';
import { assessRisk } from '@/lib/core/history/risk';
import type { TracedCommit } from '@/lib/core/history/trace';
import { maskSecrets } from '@/lib/core/secrets';
import type { Tier } from '@/lib/core/tiers/tier';
import { readOutcomes, testedAmong, type Outcome } from '@/lib/workspace/history/outcomes';
import { readBatches } from './read';
import { commitClassifier } from './tiers';

const MOST_HOTSPOTS = 50;

export interface ReportedCommit {
  commit: string;
  subject: string;
  committedAt: string;
  tier: Tier;
  risk: number;
  riskReasons: string[];
  /** Lines of code. */
  added: number;
  byAgent: boolean;
  byBot: boolean;
  withTests: boolean;
  fixedBy: string[];
  revertedBy: string[];
  /** Its lines were read, and the history goes on for long enough after it to hold all of its follow-up fixes. */
  settled: boolean;
}

interface Hotspot {
  path: string;
  changes: number;
  fixes: number;
}

function tally(files: Map<string, Hotspot>, { edits, isFix }: Outcome): void {
  for (const { path, oldPath = path, blob = '' } of edits) {
    const { changes = 0, fixes = 0 } = files.get(oldPath) ?? {};
    files.delete(oldPath);
    if (!isAbsent(blob) && isCode(path))
      files.set(path, { path, changes: changes + 1, fixes: fixes + Number(isFix) });
  }
}

/** Every commit but the merges, newest first, and the files that needed most fixes, under their present names. */
export async function reportHistory(root: string, history: TracedCommit[], diffs: number) {
  const tierOf = await commitClassifier(root);
  const end = Date.parse(history.at(-1)?.committedAt ?? '');
  const commits = new Map<string, ReportedCommit>();
  const files = new Map<string, Hotspot>();

  for await (const batch of readBatches({ root, commits: history, diffs, read: readOutcomes })) {
    const hasTests = testedAmong(batch);
    for (const entry of batch) {
      const { sha, committedAt, writer, reverts } = entry.commit;
      const subject = maskSecrets(entry.commit.subject);
      const { value: risk, reasons } = assessRisk(entry.facts);
      for (const fixed of entry.fixed) commits.get(fixed)?.fixedBy.push(sha);
      for (const reverted of new Set(reverts?.shas)) commits.get(reverted)?.revertedBy.push(sha);
      tally(files, entry);
      commits.set(sha, {
        commit: sha,
        subject,
        committedAt,
        tier: tierOf(subject, { ...entry.size, risk }),
        risk,
        riskReasons: reasons,
        added: entry.facts.added,
        byAgent: writer === 'agent',
        byBot: writer === 'bot',
        withTests: hasTests(entry),
        fixedBy: [],
        revertedBy: [],
        settled: entry.isSized && end - Date.parse(committedAt) >= FOLLOW_UP_MS,
      });
    }
  }
  const hotspots = [...files.values()].sort(
    (one, other) => other.fixes - one.fixes || other.changes - one.changes,
  );
  return { commits: [...commits.values()].reverse(), hotspots: hotspots.slice(0, MOST_HOTSPOTS) };
}

export type HistoryReport = Awaited<ReturnType<typeof reportHistory>>;
