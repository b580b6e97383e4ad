import type { Playbook } from '../playbook';
import { ACCESS, RESULT } from './facet-groups';

export const RATING: Playbook = {
  id: 'rating',
  name: 'Ratings and votes',
  unfitFor: 'automatic',
  cues: [
    'star rating|ratings and reviews|upvote|voting',
    'leave|write|give|add|post & a review|feedback|a rating|product review',
  ],
  verbs: ['rate', 'vote', 'upvote'],
  act: 'give their opinion',
  traits: ['state', 'repeatable'],
  rows: {
    errors: [
      [
        'They have responded before',
        'Your earlier response was replaced.',
        'Only the latest counts',
        'Carries on',
      ],
      ['They are not entitled', 'You cannot respond to this.', 'Nothing is stored', 'Goes back'],
    ],
  },
  topics: [
    {
      id: 'eligible',
      dimension: 'business_rules',
      label: 'Who has a say',
      text: 'What entitles {anActor} to {act}, and how often can they?',
      why: 'A score that anyone can push is worth nothing.',
      settles: [...ACCESS, 'business_rules.validation'],
      options: [
        [
          'Signed-in {actors} who have used or received it, once each and never for their own; everyone else is refused.',
          'Fewer, and credible.',
        ],
        ['Anyone who is signed in, once each; visitors are asked to sign in.', 'More, and easier to rig.'],
      ],
    },
    {
      id: 'total',
      dimension: 'business_rules',
      label: 'The total',
      text: 'How do the single responses add up to what others see, and from how many on?',
      why: 'One five-star rating should not outrank a hundred good ones.',
      settles: ['business_rules.formulas', 'output.data'],
      options: [
        ['The plain average or count is shown with the number of responses, from 3 on.', 'Easy to explain.'],
        ['Recent responses weigh more.', 'Fairer to what improved; harder to explain.'],
      ],
    },
    {
      id: 'named',
      dimension: 'output',
      label: 'Names',
      text: 'Who sees what {theActor} gave, and is their name shown with it?',
      why: 'People are more honest without a name, and more careful with one.',
      settles: RESULT,
      options: [
        ['It shows at once with their display name, and they can change or withdraw it.', 'Accountable.'],
        ['Only the total shows; they see their own response and can change it.', 'Candid.'],
      ],
    },
  ],
};
