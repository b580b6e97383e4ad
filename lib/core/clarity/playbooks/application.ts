import type { Playbook } from '../playbook';
import { RESULT } from './facet-groups';

export const APPLICATION: Playbook = {
  id: 'application',
  name: 'Applying and enrolling',
  precedence: 'fallback',
  unfitFor: 'automatic',
  cues: [
    'register|sign up|registration & event|course|class|session|training|conference|workshop|webinar|shift & !see|view|list|export',
    'apply for|apply online|waiting list|waitlist',
  ],
  verbs: ['request', 'enrol', 'enroll', 'join', 'claim', 'appeal', 'nominate', 'rsvp'],
  act: 'register',
  traits: ['state', 'repeatable'],
  implies: { entities: 2, logic: 4 },
  rows: {
    errors: [
      [
        'It is closed or full',
        'This is no longer open.',
        'Nothing is stored',
        'Looks for another, or asks the owner',
      ],
      [
        'They have done it already',
        'You have already sent this.',
        'The first one stands',
        'Opens the first one',
      ],
      [
        'A required detail is missing',
        'Fill in the marked fields.',
        'What was entered is kept',
        'Completes it',
      ],
    ],
  },
  topics: [
    {
      id: 'conditions',
      dimension: 'business_rules',
      label: 'Conditions',
      text: 'What must be true before {anActor} can {act}: is there a deadline, a quota or a precondition?',
      why: 'Whoever is turned away will ask for the rule.',
      settles: ['business_rules.validation'],
      options: [
        [
          'It is open until a closing date and up to a number that the owner sets; each person can do it once.',
          'Two settings for the owner.',
        ],
        [
          'There are no conditions, except that each person has only one open at a time.',
          'Simple; the sorting out is done by hand.',
        ],
      ],
    },
    {
      id: 'decision',
      dimension: 'business_rules',
      label: 'Who acts on it',
      text: '{AnActor} {acts}: who has to act on that, and what happens if they do not?',
      why: 'Requests without an owner wait for ever.',
      settles: ['business_rules.workflow'],
      options: [
        [
          'The person responsible accepts or declines it, and is reminded after 3 working days.',
          'Needs a queue and a status.',
        ],
        ['Nobody: it is accepted at once if the conditions are met.', 'No waiting and no judgement.'],
      ],
    },
    {
      id: 'progress',
      dimension: 'output',
      label: 'Following it',
      text: 'How does {theActor} know that it arrived, and where it stands?',
      why: 'Without a status, people send it again or phone.',
      settles: [...RESULT, 'output.side_effects'],
      options: [
        [
          'They see a confirmation and its status in their account, and get an email at each change.',
          'Needs a status page.',
        ],
        ['They see a confirmation, and get one email with the outcome.', 'Less to build; more enquiries.'],
      ],
    },
    {
      id: 'withdrawal',
      dimension: 'business_rules',
      label: 'Changing their mind',
      text: 'Until when can {theActor} change or withdraw it, and who is told?',
      why: 'A place or a decision may already depend on it.',
      cues: ['withdraw|cancel|amend & until|before|after'],
      options: [
        [
          'Until it is decided or takes place; the person responsible is told.',
          'Frees the place for others.',
        ],
        ['Not by themselves: they ask the person responsible.', 'Nothing to build; more messages.'],
      ],
    },
  ],
};
