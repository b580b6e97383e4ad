import { eq } from 'drizzle-orm';
import { forgeItems } from '@/db/schema';
import { provide } from '@/lib/platform/extensions';
import { diffOfTask } from '../model';
import { forgeOf } from './client';
import { connectedBy, itemsWhere } from './store';

/** Read again each time, since the server stores no code. */
export const diffOfPullRequest = provide(diffOfTask, async (context, taskId) => {
  const item = itemsWhere(context, eq(forgeItems.taskId, taskId)).find(
    ({ pullRequest }) => pullRequest?.isOpen,
  );
  const connected = item && connectedBy(context, { url: item.repositoryUrl });
  if (!connected) return null;
  const forge = await forgeOf(context.app, connected.connection);
  return forge.repository(connected.repository.name).diff(item.number);
});
