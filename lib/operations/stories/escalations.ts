import type { z } from 'zod';
import * as contracts from '@/lib/contracts/stories/decisions';
import { storyPath } from '@/lib/core/pages';
import { Problem } from '@/lib/core/problem';
import { giveAnswer, raiseDoubt } from '@/lib/core/stories/answer';
import { requireDecisive } from '@/lib/core/stories/decisive';
import type { Draft } from '@/lib/core/stories/draft';
import { closeEscalation, openEscalation } from '@/lib/core/stories/escalation';
import { chooseFeasibleWay, giveEstimate } from '@/lib/core/stories/feasibility';
import { addHold, endPause, noteDecision } from '@/lib/core/stories/holds';
import { findQuestion } from '@/lib/core/stories/questions';
import { RESOLUTIONS } from '@/lib/core/stories/vocabulary';
import { excerpt } from '@/lib/core/text';
import { authorOf } from '@/lib/platform/actor';
import type { Context } from '@/lib/platform/context';
import { notify } from '@/lib/platform/inbox';
import { operation } from '../operation';
import { workOnStory } from './change';
import { addStory } from './create';
import { requireMayAnswer, requireToBe } from './permissions';
import { splitInto } from './split';
import { findStoryRow, loadStory } from './store';
import { viewStory } from './view';

type ResolveInput = z.output<typeof contracts.resolveEscalation.input>;

function resolve(context: Context, { id, resolution, note, parts, answers }: ResolveInput): void {
  const story = loadStory(context, id);
  const escalation = openEscalation(story);
  if (!escalation) throw new Problem('conflict', `${id} has no open escalation.`);
  requireToBe(context, escalation.recipient, `the ${escalation.recipient.replace('_', ' ')}`);

  if (resolution === 'split') {
    if (!parts) throw new Problem('invalid', 'A split needs the requests of its parts, in `parts`.');
    return splitInto(context, id, parts, note);
  }
  const question = note ?? escalation.openPoints[0] ?? story.title;
  const spike =
    resolution === 'research' &&
    addStory(context, { text: `Research spike: ${question}`, requesterId: story.requesterId, parentId: id });

  workOnStory(context, id, (draft) => {
    closeEscalation(draft, resolution, note);
    if (spike) addHold(draft, { kind: 'research', storyId: spike.id });
    if (resolution === 'workshop') addHold(draft, { kind: 'workshop', note });
    if (resolution === 'decide') decidePoints(draft, escalation.summary, answers, note);
  });
}

function tellRequester(context: Context, { id, resolution, note }: ResolveInput): void {
  const { requesterId, title } = findStoryRow(context, id);
  const by = authorOf(context.actor);
  notify(context, {
    to: by.id === requesterId ? [] : [requesterId],
    kind: 'notice',
    topic: 'escalation resolved',
    subjectId: id,
    title: `${by.name} resolved the escalation of "${excerpt(title)}"`,
    detail: [`${RESOLUTIONS[resolution]}.`, note].filter(Boolean).join(' '),
    path: storyPath(id),
  });
}

function decidePoints(
  draft: Draft,
  summary: string,
  answers: ResolveInput['answers'],
  reason: string | null,
) {
  if (!reason) throw new Problem('invalid', 'A decision needs its reason, in `note`.');
  const method = `${draft.author.name}, on escalation`;
  if (answers.length === 0)
    noteDecision(draft, { question: summary, decision: reason, reason: null, method });
  for (const { questionId, ...value } of answers) {
    requireDecisive(draft, questionId, value);
    const { answer } = giveAnswer(draft, questionId, { ...value, reason, as: 'decision' });
    const question = findQuestion(draft.story, questionId).text;
    noteDecision(draft, { question, decision: answer.statement, reason, method });
  }
}

export const escalationOperations = [
  operation(contracts.resolveEscalation, (context, input) => {
    resolve(context, input);
    tellRequester(context, input);
    return viewStory(context, input.id);
  }),

  operation(contracts.endStoryPause, (context, { id, outcome }) => {
    requireMayAnswer(context, findStoryRow(context, id));
    workOnStory(context, id, (draft) => endPause(draft, outcome));
    return viewStory(context, id);
  }),

  operation(contracts.doubtFeasibility, (context, { id, doubt }) => {
    workOnStory(context, id, (draft) => raiseDoubt(draft, doubt));
    return viewStory(context, id);
  }),

  operation(contracts.estimateFeasibility, (context, { id, ...estimate }) => {
    findStoryRow(context, id);
    requireToBe(context, 'architect', 'the architect');
    workOnStory(context, id, (draft) => giveEstimate(draft, estimate));
    return viewStory(context, id);
  }),

  operation(contracts.chooseFeasibleWay, (context, { id, alternative, reason }) => {
    findStoryRow(context, id);
    requireToBe(context, 'product_owner', 'the product owner');
    workOnStory(context, id, (draft) => chooseFeasibleWay(draft, alternative, reason));
    return viewStory(context, id);
  }),
];
