import { eq } from 'drizzle-orm';
import { stories } from '@/db/schema';
import * as contracts from '@/lib/contracts/stories/stories';
import { Problem } from '@/lib/core/problem';
import { passTime } from '@/lib/core/stories/idle';
import { abandon, handOver, restart } from '@/lib/core/stories/life-cycle';
import { correctReading } from '@/lib/core/stories/reading';
import { on } from '@/lib/platform/audit';
import type { JobHandler } from '@/lib/platform/context';
import { findMember } from '@/lib/platform/members';
import { inTeam } from '@/lib/platform/records';
import { operation } from '../operation';
import { changeStory, workOnStory } from './change';
import { teamKnowledge } from './knowledge';
import { rewriteStory, startStory } from './create';
import { requireRequester } from './permissions';
import { findStoryRow } from './store';
import { viewStory } from './view';
import { waitingStories } from './waits';

export const lifeCycleOperations = [
  operation(contracts.getStory, (context, { id }) => viewStory(context, id)),

  operation(contracts.editStory, (context, { id, previousText, ...request }) => {
    const story = findStoryRow(context, id);
    if (previousText !== undefined && previousText !== story.text) {
      throw new Problem(
        'conflict',
        'Someone changed the request while you were editing. Reload to see their change.',
      );
    }
    if (story.status !== 'unstarted') startStory(context, id);
    rewriteStory(context, story, request);
    return viewStory(context, id);
  }),

  operation(contracts.correctStoryReading, (context, { id, ...corrections }) => {
    workOnStory(context, id, (draft) => correctReading(draft, corrections));
    return viewStory(context, id);
  }),

  operation(contracts.resumeStory, (context, { id }) => {
    startStory(context, id);
    return viewStory(context, id);
  }),

  operation(contracts.abandonStory, (context, { id }) => {
    requireRequester(context, findStoryRow(context, id));
    changeStory(context, id, abandon);
    return viewStory(context, id);
  }),

  operation(contracts.restartStory, (context, { id }) => {
    requireRequester(context, findStoryRow(context, id));
    workOnStory(context, id, (draft) => restart(draft, teamKnowledge(context)));
    return viewStory(context, id);
  }),
];

export const idleJob: JobHandler = (context, id) => changeStory(context, id, passTime);

export const handOverStories = on('member.deactivated', (context, { subjectId, data }) => {
  const successor = findMember(context, data.successorId);
  context.db
    .update(stories)
    .set({ requesterId: successor.id })
    .where(inTeam(context, stories, eq(stories.requesterId, subjectId)))
    .run();
  for (const { id } of waitingStories(context)) {
    changeStory(context, id, (draft) => handOver(draft, subjectId, successor));
  }
});
