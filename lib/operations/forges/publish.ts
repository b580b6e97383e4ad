import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Connection, ForgeItem } from '@/db/schema';
import { COMMENT_MARK } from '@/lib/core/forge/comments';
import type { Published } from '@/lib/core/forge/records';
import type { Repository } from '@/lib/forge';
import type { Context } from '@/lib/platform/context';
import { updateItem } from './store';

/** Writes to the forge unless it has this value already. Only one job at a time writes for an item. */
export async function publish<Part extends keyof Published>(
  context: Context,
  item: ForgeItem,
  part: Part,
  value: Published[Part],
  write: () => Promise<void>,
): Promise<void> {
  if (isDeepStrictEqual(item.published[part], value)) return;
  const remember = (known?: Published[Part]) => {
    item.published[part] = known;
    updateItem(context, item, { published: item.published });
  };
  // After a crash or a time-out in between, nobody knows whether the forge has the old value or the new.
  remember(undefined);
  await write();
  remember(value);
}

/** Leaves exactly one comment of Plumbline's with this text, or none for null. */
export function publishComment(
  context: Context,
  api: Repository,
  { login }: Connection,
  item: ForgeItem,
  text: string | null,
) {
  return publish(context, item, 'commentHash', text && hash('sha256', text), async () => {
    // Anyone can write the mark, but not under Plumbline's login.
    const comments = await api.comments(item.number);
    const own = comments.find(({ author, body }) => author.login === login && body.startsWith(COMMENT_MARK));
    if (own && !text) await api.deleteComment(own.id);
    if (own && text && own.body !== text) await api.editComment(own.id, text);
    if (!own && text) await api.addComment(item.number, text);
  });
}
