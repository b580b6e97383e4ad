import { chooseScope, splitStory } from '@/lib/contracts/stories/decisions';
import { Problem } from '@/lib/core/problem';
import { openEscalation } from '@/lib/core/stories/escalation';
import { takeUp } from '@/lib/core/stories/life-cycle';
import { deferScope, keepScope } from '@/lib/core/stories/scope';
import { completeParts, inherit, markSplit, shareQuestions } from '@/lib/core/stories/split';
import type { Context } from '@/lib/platform/context';
import { operation } from '../operation';
import { changeStory, workOnStory } from './change';
import { teamKnowledge } from './knowledge';
import { addStory } from './create';
import { loadDisputes } from './stakeholders';
import { hasRoomForClarification } from './limits';
import { requireToBe } from './permissions';
import { findStoryRow, loadStory } from './store';
import { viewStory } from './view';

/** Children start at once while their requester has room for them. The others wait in the backlog. */
export function splitInto(context: Context, id: string, parts: string[], note: string | null = null): void {
  const parent = loadStory(context, id);
  const { requesterId, status } = parent;
  if (status === 'split') throw new Problem('conflict', `${id} has already been split.`);
  if (parent.handedOffRevision)
    throw new Problem('conflict', `${id} was handed off. Write a new story instead.`);

  const disputes = loadDisputes(context, id);
  const knowledge = status === 'unstarted' ? teamKnowledge(context) : parent.progress.knowledge;
  const children = completeParts(parent, parts).map((text) =>
    loadStory(context, addStory(context, { text, requesterId, parentId: id }).id),
  );
  for (const child of children) child.progress.knowledge = knowledge;
  const shares = shareQuestions(parent, disputes, children);
  const childIds = children.map((child) => child.id);
  changeStory(context, id, (draft) => markSplit(draft, childIds, note));

  for (const [index, childId] of childIds.entries()) {
    changeStory(context, childId, (draft) => {
      draft.story.progress.knowledge = knowledge;
      inherit(draft, parent, shares[index] ?? []);
      if (hasRoomForClarification(context, requesterId)) takeUp(draft, () => knowledge);
    });
  }
}

export const splitOperations = [
  operation(splitStory, (context, { id, parts }) => {
    const escalation = openEscalation(loadStory(context, id));
    if (escalation) requireToBe(context, escalation.recipient, "the escalation's recipient");
    splitInto(context, id, parts);
    return viewStory(context, id);
  }),

  operation(chooseScope, (context, { id, choice, deferred }) => {
    const { requesterId } = findStoryRow(context, id);
    if (choice === 'keep') {
      workOnStory(context, id, (draft) => keepScope(draft, null));
    } else {
      if (!deferred) throw new Problem('invalid', 'Say what can wait, in `deferred`.');
      const later = addStory(context, { text: deferred, requesterId, parentId: id });
      workOnStory(context, id, (draft) => deferScope(draft, later));
    }
    return viewStory(context, id);
  }),
];
