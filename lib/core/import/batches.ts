import type { Backlog } from './types';

export const LONGEST_TITLE = 500;
export const LONGEST_ID = 200;
export const MOST_ITEMS_AT_ONCE = 50;
const MOST_CHARACTERS_AT_ONCE = 60_000;

type Counted = Backlog['items'][number] & { occurrence: number };

/** The items in batches, each numbered among those that it could be mistaken for. */
export function toBatches(items: Backlog['items']): Counted[][] {
  const seen = new Map<string, number>();
  const batches: Counted[][] = [];
  let characters = Infinity;
  for (const item of items) {
    const key = JSON.stringify(item.externalId ? [item.externalId, item.url] : item.title.toLowerCase());
    const occurrence = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrence);
    characters += item.body.length;
    if (characters > MOST_CHARACTERS_AT_ONCE || batches.at(-1)?.length === MOST_ITEMS_AT_ONCE) {
      batches.push([]);
      characters = item.body.length;
    }
    batches.at(-1)?.push({ ...item, occurrence });
  }
  return batches;
}

/** Where ids are unique: in a whole tool, or for numbered issues and sheets in one file, however often it is downloaded. */
export function sourceOf({ tool }: Backlog, fileName: string): string {
  if (tool && tool !== 'github' && tool !== 'gitlab') return tool;
  const name = fileName.split(/[\\/]/).at(-1) ?? '';
  return (
    name
      .slice(0, 255)
      .toLowerCase()
      .replace(/(?: ?\(\d+\))?\.\w+$/, '') || 'file'
  );
}
