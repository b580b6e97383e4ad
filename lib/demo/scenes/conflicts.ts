import { getConflict, listConflicts } from '@/lib/contracts/conflicts/conflicts';
import { comment, decideConflict, vote } from '@/lib/contracts/conflicts/resolution';
import { addStakeholder, copyGuestLink } from '@/lib/contracts/conflicts/stakeholders';
import type { Call } from '@/lib/contracts/contract';
import { addStoryQuestion, answerQuestion } from '@/lib/contracts/stories/questions';
import { createStory } from '@/lib/contracts/stories/stories';
import { DAYS, type Scene, type Stage } from '../stage';

interface Dispute {
  day: number;
  story: string;
  question: string;
  /** Product's, the tech lead's and legal's: the answer and why. */
  answers: [string, string][];
  /** The option that each votes for, in the same order. */
  ballots: string[];
  ruling?: [option: string, why: string];
}

const DISPUTES: Dispute[] = [
  {
    day: 60,
    story: 'Let a customer download their invoices as one archive',
    question: 'How large may one archive be?',
    answers: [
      ['100 MB', 'Large customers have years of invoices.'],
      ['10 MB', 'It is built in memory.'],
    ],
    ballots: ['25 MB', '25 MB', '25 MB'],
  },
  {
    day: 135,
    story: 'Let guests review a product without signing in',
    question: 'Can a guest attach photos to a review?',
    answers: [
      ['Yes', 'Reviews with photos sell.'],
      ['No', 'Nobody would moderate them.'],
    ],
    ballots: ['Yes', 'No', 'No'],
  },
  {
    day: 165,
    story: 'Keep stock levels in step with the warehouse',
    question: 'When are stock levels updated?',
    answers: [
      ['In real time', 'We oversell on sale days.'],
      ['In a nightly batch', 'Their API allows few calls.'],
      ['On demand, at checkout', 'Only the promise at checkout binds us.'],
    ],
    ballots: ['In real time', 'In a nightly batch', 'On demand, at checkout'],
    ruling: ['On demand, at checkout', 'It stops overselling and stays within the call limit.'],
  },
  {
    day: DAYS - 1,
    story: 'Let a customer delete their account',
    question: 'How long is a deleted account kept?',
    answers: [
      ['Immediately', 'People expect delete to mean delete.'],
      ['30 days', 'Support restores about one account a week.'],
      ['At least 7 days', 'A payment can still be disputed.'],
    ],
    ballots: ['14 days'],
  },
  {
    day: DAYS - 1,
    story: 'Let support look at an order as the customer sees it',
    question: 'Who may open a customer’s order history?',
    answers: [
      ['Everyone in support', 'Customers should not wait for a second agent.'],
      ['Everyone in support', 'One role is simpler to audit.'],
      ['Not contractors', 'Their agreement does not cover personal data.'],
    ],
    ballots: [],
  },
];

export const conflictsScene: Scene = (stage) => {
  for (const dispute of DISPUTES) stage.at(dispute.day, 23, () => play(stage, dispute));
};

async function play(stage: Stage, dispute: Dispute): Promise<void> {
  const { owner, maintainer, secondContributor: product } = stage.cast;
  const { id } = await product.call(createStory, { text: dispute.story });
  await product.call(addStakeholder, { id, memberId: product.id, function: 'product' });
  await product.call(addStakeholder, { id, memberId: owner.id, function: 'tech_lead' });
  const legal = await product.call(addStakeholder, { id, name: 'Sample Counsel', function: 'legal' });
  const { url } = await maintainer.call(copyGuestLink, { id, personId: legal.id });
  const people = [product.call, owner.call, stage.guest(url)];

  const question = await product.call(addStoryQuestion, { id, text: dispute.question });
  for (const [index, [text, reason]] of dispute.answers.entries()) {
    stage.spend(5);
    await people[index]?.(answerQuestion, { id: question.id, text, reason });
  }
  const [conflict] = (await product.call(listConflicts, { storyId: id })).items;
  if (!conflict) throw new Error(`The answers to "${dispute.question}" opened no conflict.`);
  await product.call(comment, {
    id: conflict.id,
    text: 'This blocks the story. Could everyone vote by tomorrow?',
  });

  const optionId = async (call: Call, label: string) => {
    const { options } = await call(getConflict, { id: conflict.id });
    const option = options.find((each) => each.label === label);
    if (!option) throw new Error(`${conflict.id} does not offer "${label}".`);
    return option.id;
  };
  for (const [index, call] of people.entries()) {
    const label = dispute.ballots[index];
    if (label)
      stage.later(1 + index * 330, async () =>
        call(vote, { id: conflict.id, optionId: await optionId(call, label) }),
      );
  }
  const [label, reason = ''] = dispute.ruling ?? [];
  if (label)
    stage.later(900, async () =>
      owner.call(decideConflict, { id: conflict.id, optionId: await optionId(owner.call, label), reason }),
    );
}
