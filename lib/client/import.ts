import type { InputOf, OutputOf } from '@/lib/contracts/contract';
import type { importStories, previewImport } from '@/lib/contracts/import';
import { sourceOf, toBatches } from '@/lib/core/import/batches';
import type { Backlog, IfUnlike, Skipped } from '@/lib/core/import/types';

type Send = (input: InputOf<typeof importStories>) => Promise<OutputOf<typeof importStories>>;

type Previewed = OutputOf<typeof previewImport>;

export type Replacement = Omit<Previewed['replacements'][number], 'index'> & {
  item: Backlog['items'][number];
};

/** By row. */
export type UnlikeChoices = Record<number, IfUnlike>;

export async function findReplacements(
  backlog: Backlog,
  fileName: string,
  preview: (input: InputOf<typeof previewImport>) => Promise<Previewed>,
): Promise<Replacement[]> {
  const source = sourceOf(backlog, fileName);
  const found: Replacement[] = [];
  for (const batch of toBatches(backlog.items)) {
    const { replacements } = await preview({ source, items: batch.map(({ row, ...item }) => item) });
    for (const { index, ...replacement } of replacements) {
      const item = batch[index];
      if (item) found.push({ ...replacement, item });
    }
  }
  return found;
}

export interface ImportSummary {
  created: number;
  updated: number;
  unchanged: number;
  skipped: Skipped[];
  /** How many were skipped because the story with their id says something else. */
  unlike: number;
  /** Clearest first. */
  stories: { id: string; title: string; score: number }[];
}

/** Sends a backlog in batches. If it breaks off, sending it again goes on where it stopped. */
export async function sendBacklog(
  backlog: Backlog,
  fileName: string,
  send: Send,
  onProgress: (done: number) => void,
  ifUnlike: (row: number) => IfUnlike | undefined = () => undefined,
): Promise<ImportSummary> {
  const summary: ImportSummary = {
    created: 0,
    updated: 0,
    unchanged: 0,
    skipped: [...backlog.skipped],
    unlike: 0,
    stories: [],
  };
  const source = sourceOf(backlog, fileName);
  let done = 0;
  for (const batch of toBatches(backlog.items)) {
    const { items: results } = await send({
      source,
      items: batch.map(({ row, ...item }) => ({ ...item, ifUnlike: ifUnlike(row) })),
    });
    for (const [index, { row, title }] of batch.entries()) {
      const { outcome = 'skipped', storyId, score, reason, unlike } = results[index] ?? {};
      if (outcome === 'skipped') summary.skipped.push({ row, reason: reason ?? '' });
      else summary[outcome]++;
      if (unlike) summary.unlike++;
      if (storyId) summary.stories.push({ id: storyId, title, score: score ?? 0 });
    }
    onProgress((done += batch.length));
  }
  summary.skipped.sort((a, b) => a.row - b.row);
  summary.stories.sort((a, b) => b.score - a.score);
  return summary;
}

export function describeImport({ created, updated, unchanged, skipped }: ImportSummary): string {
  return `${created} new, ${updated} updated, ${unchanged} unchanged, ${skipped.length} skipped`;
}
