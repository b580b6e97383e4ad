import type { Playbook } from '../playbook';
import { ACCESS, FAILURES, FIELDS, RESULT, STEPS } from './facet-groups';

export const TRANSLATION: Playbook = {
  id: 'translation',
  name: 'Languages',
  precedence: 'sole',
  cues: [
    'i18n|localization|internationalization|multilingual|multi language|multiple languages|translation',
    'translate & !data|dataset|format|file|query',
    'french|german|spanish|italian|portuguese|japanese|chinese|arabic & support|in|into|available',
    'language & support|switch|switcher|available & !programming|query|natural|plain',
  ],
  verbs: ['localize', 'localise'],
  act: 'read it in their language',
  topics: [
    {
      id: 'extent',
      dimension: 'input',
      label: 'What is translated',
      text: 'Where does the translation stop: does it take in emails, error messages, dates, numbers and what people write themselves?',
      why: 'Screens are the small part; emails, errors and formats are the rest.',
      settles: [...FIELDS, 'output.data'],
      options: [
        [
          'The languages and texts that the request names, with local dates and numbers; what people write stays as written.',
          'A closed list.',
        ],
        [
          'Everything that the product shows or sends, with local dates and numbers.',
          'Complete; far more text.',
        ],
      ],
    },
    {
      id: 'choice',
      dimension: 'action',
      label: 'Which language someone gets',
      text: "How is a person's language chosen, and where do they change it?",
      why: 'An email has no browser to ask.',
      settles: [...STEPS, ...RESULT],
      options: [
        [
          "It starts as the browser's, then they can change it in their profile; screens and emails follow at once.",
          'Stored for each person.',
        ],
        ['An administrator sets one language, then everyone sees it.', 'Simple; no mixed teams.'],
      ],
    },
    {
      id: 'source',
      dimension: 'dependencies',
      label: 'Who translates',
      text: 'Who supplies and checks the translations, now and for each later change?',
      why: 'Every new sentence needs them again.',
      settles: ['dependencies.prerequisites', 'dependencies.services'],
      options: [
        [
          'A machine draft that a fluent colleague, who is available, checks before release.',
          'Quick; needs that colleague.',
        ],
        ['An agency that is already under contract.', 'Better prose; days of waiting.'],
      ],
    },
    {
      id: 'missing',
      dimension: 'error_handling',
      label: 'A missing translation',
      text: 'A text has no translation yet, or is too long for its place: what is shown?',
      why: 'It happens with every release.',
      settles: FAILURES,
      options: [
        [
          'The original text, with no error; the gap is logged for the translator, and long text wraps.',
          'Always usable.',
        ],
        [
          'It cannot ship: the build fails with “Missing translation” until someone adds it.',
          'Never mixed; releases wait.',
        ],
      ],
    },
    {
      id: 'who',
      dimension: 'actor',
      label: 'Who gets it',
      risk: 'low',
      text: 'Who gets the new languages?',
      why: 'A trial group finds the embarrassing mistakes first.',
      settles: [...ACCESS, 'business_rules.validation'],
      options: [
        ['Everyone, signed in or not; rights and rules stay as they are.', 'One release.'],
        ['A trial group first, then everyone; rights and rules stay as they are.', 'Needs a switch.'],
      ],
    },
  ],
};
