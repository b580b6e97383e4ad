import { Problem } from '../problem';
import { excerpt } from '../text';
import { giveAnswer } from './answer';
import { emit, type Draft } from './draft';
import { findHold, noteDecision, releaseHold, type Estimate } from './holds';

function requireDoubt({ story }: Draft) {
  const hold = findHold(story, 'feasibility');
  if (!hold) throw new Problem('conflict', `Nobody doubts that ${story.id} can be built.`);
  return hold;
}

export function giveEstimate(draft: Draft, { cost, alternatives }: Omit<Estimate, 'author'>): void {
  if (!cost && alternatives.length === 0) {
    throw new Problem('invalid', 'Give the cost of building it as asked, or at least one alternative.');
  }
  requireDoubt(draft).estimate = { cost, alternatives, author: draft.author };
  emit(draft, 'story.feasibility_estimated', 'gave the cost and the alternatives');
}

/** The product owner's choice: an alternative by its text, or `null` to pay the cost. */
export function chooseFeasibleWay(draft: Draft, alternative: string | null, reason: string | null): void {
  const hold = requireDoubt(draft);
  const { estimate, questionId, doubt } = hold;
  if (!estimate) throw new Problem('conflict', 'The architect has not given a cost or alternatives yet.');
  const isOffered = alternative === null ? estimate.cost : estimate.alternatives.includes(alternative);
  if (!isOffered) throw new Problem('invalid', 'Choose one of the ways that the architect offered.');

  releaseHold(draft, hold);
  // The doubt is no requirement: its question is settled by the alternative, or asked again.
  const { story } = draft;
  story.answers = story.answers.filter(
    (each) => each.questionId !== questionId || !doubt.includes(each.statement),
  );
  const decision = alternative ?? `Build it as asked, at this cost: ${estimate.cost}`;
  noteDecision(draft, {
    question: `Can this be built? ${doubt}`,
    decision,
    reason,
    method: `${draft.author.name}, on the estimate of ${estimate.author.name}`,
  });
  emit(draft, 'story.feasibility_chosen', `chose: ${excerpt(decision)}`);
  if (alternative && questionId) giveAnswer(draft, questionId, { text: alternative, reason, as: 'decision' });
}
