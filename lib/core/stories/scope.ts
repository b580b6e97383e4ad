import type { Assessment } from '../clarity/types';
import { Problem } from '../problem';
import { excerpt } from '../text';
import { assessStory } from './assess-story';
import { emit, type Draft } from './draft';
import { addHold, findHold, noteDecision, releaseHold } from './holds';
import { register } from './questions';

const GROWTH = 1.5;
/** A tiny story grows by half with one more field, which is no reason to stop anyone. */
const LEAST_GROWTH_IN_POINTS = 12;

const OPTIONS = [
  { id: 'a', label: 'Keep', consequence: 'One larger story, with more questions.', recommended: false },
  { id: 'b', label: 'Split', consequence: 'Smaller stories that keep their answers.', recommended: true },
  { id: 'c', label: 'Prioritise', consequence: 'What can wait goes to the backlog.', recommended: false },
];

/** Blocks a story that has outgrown what was agreed, until someone chooses what to do about it. */
export function checkGrowth(draft: Draft, { complexity: { score: to } }: Assessment): void {
  const { story } = draft;
  const from = (story.progress.agreedComplexity ??= to);
  const hasGrown = to > from * GROWTH && to - from >= LEAST_GROWTH_IN_POINTS;
  const hold = findHold(story, 'scope');
  if (!hasGrown) return releaseHold(draft, hold);
  if (hold) return;

  const question = register(draft, {
    key: `scope.${story.questions.length + 1}`,
    kind: 'scope',
    text: `The story's complexity has grown from ${from} to ${to}. Keep it whole, split it, or prioritise?`,
    dimension: 'action',
    functions: [],
    options: OPTIONS,
  });
  addHold(draft, { kind: 'scope', questionId: question.id, from, to });
  emit(draft, 'story.grew', `raised the complexity from ${from} to ${to}`, { from, to });
}

export function keepScope(draft: Draft, reason: string | null): void {
  settleScope(draft, 'Keep it as one story', reason);
}

/** Records that part of the story waits in another one. */
export function deferScope(draft: Draft, deferred: { id: string; text: string }): void {
  settleScope(draft, `Out of scope, deferred to ${deferred.id}: ${deferred.text}`, null);
}

function settleScope(draft: Draft, decision: string, reason: string | null): void {
  const { story, disputes, author } = draft;
  const hold = findHold(story, 'scope');
  if (!hold) throw new Problem('conflict', `The scope of ${story.id} has already been chosen.`);
  releaseHold(draft, hold);
  story.progress.agreedComplexity = assessStory(story, disputes).complexity.score;
  const question = `The complexity grew from ${hold.from} to ${hold.to}. What is the scope?`;
  noteDecision(draft, { question, decision, reason, method: author.name });
  emit(draft, 'story.scope_chosen', `chose the scope: ${excerpt(decision)}`);
}
