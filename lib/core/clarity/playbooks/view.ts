import type { Playbook } from '../playbook';
import { FIELDS, RESULT, STEPS } from './facet-groups';

export const VIEW: Playbook = {
  id: 'view',
  name: 'Viewing',
  precedence: 'fallback',
  cues: [
    'have|get|receive|want|need & information|info|overview|details|history|status|summary|map|timeline|a view|preview|access to & !#behaviour',
  ],
  verbs: [
    'view',
    'see',
    'read',
    'know',
    'understand',
    'preview',
    'look',
    'show',
    'display',
    'check',
    'inspect',
    'learn',
    'watch',
    'access',
    'track',
    'monitor',
    'trace',
    'compare',
    'visualize',
    'visualise',
    'review',
    'identify',
    'determine',
  ],
  rows: {
    errors: [
      [
        'What was asked for no longer exists',
        'This is no longer available.',
        'Nothing is shown in its place',
        'Goes back',
      ],
      [
        'It cannot be loaded',
        'We could not load this. Try again.',
        'The rest of the page still works and the failure is logged',
        'Presses “Try again”',
      ],
    ],
  },
  topics: [
    {
      id: 'shown',
      dimension: 'output',
      label: 'What is shown',
      text: 'Which details of {object} does {theActor} need, and in which order?',
      why: '“Show it” can mean one line or a whole page.',
      settles: [...RESULT, 'output.data'],
      options: [
        ['A summary of the main details first, with the rest one click away.', 'Fits a phone.'],
        ['Every stored detail, on one page.', 'Nothing hidden; harder to scan.'],
      ],
    },
    {
      id: 'place',
      dimension: 'action',
      label: 'Where it is found',
      text: 'From which screen does {theActor} get to {object}?',
      why: 'What cannot be found might as well not be built.',
      settles: STEPS,
      options: [
        [
          'They open the page that it belongs to, then find it there in a section of its own.',
          'No new navigation.',
        ],
        [
          'They choose a new entry in the main menu, then see it on its own page.',
          'Easy to find; the menu grows.',
        ],
      ],
    },
    {
      id: 'fresh',
      dimension: 'business_rules',
      label: 'How current it is',
      risk: 'medium',
      text: 'How out of date may {object} be?',
      why: 'Live updates cost far more than loading once.',
      settles: ['action.timing', 'edge_cases.concurrent'],
      options: [
        ['It is current when the page loads; later changes show on a reload.', 'A plain query.'],
        ['It updates by itself within 5 seconds.', 'Needs polling or a push channel.'],
        ['It may be up to a day old, and says when it was made.', 'Can be prepared at night.'],
      ],
    },
    {
      id: 'nothing',
      dimension: 'edge_cases',
      label: 'Nothing to show',
      text: '{AnActor} wants to {act}, but there is nothing to show yet: what do they see?',
      why: 'The empty case is the first one that every new user meets.',
      settles: ['edge_cases.empty'],
      options: [
        ['A short note that says why it is empty and what will fill it.', 'One more state to design.'],
        [
          'The section is hidden until there is something in it.',
          'Tidy; people do not learn that it exists.',
        ],
      ],
    },
    {
      id: 'input',
      dimension: 'input',
      label: 'Input',
      risk: 'low',
      text: 'What can {theActor} choose or enter to change what is shown?',
      why: 'Every choice is a control to build and test.',
      settles: [...FIELDS, 'business_rules.validation'],
      options: [
        [
          'Nothing is typed. The only input is which one to open: required, valid if it exists and invalid if it was deleted.',
          'No form.',
        ],
        [
          'An optional period of up to 12 months can be chosen, such as March 2026; an end before the start is invalid.',
          'One more control.',
        ],
      ],
    },
  ],
};
