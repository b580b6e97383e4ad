import type { Playbook } from '../playbook';
import { FAILURES, FIELDS, RESULT, STEPS } from './facet-groups';

export const APPEARANCE: Playbook = {
  id: 'appearance',
  name: 'Looks and wording',
  precedence: 'fallback',
  cues: [
    'button|icon|logo|banner|tooltip|font|color|colour|layout|footer|header|sidebar|navbar|menu|wording|typo|breadcrumb|a link|badge|spinner|placeholder|redesign|responsive',
  ],
  act: 'open the page',
  topics: [
    {
      id: 'look',
      dimension: 'output',
      label: 'What it looks like',
      text: '{Subject}: exactly what appears, in which words, and where on the page?',
      why: '“Obvious” placement and wording are what most reviews send back.',
      settles: [...RESULT, 'output.data'],
      functions: ['product', 'design'],
      options: [
        [
          "It uses the request's own words and the existing styles, beside the content that it belongs to.",
          'No design work.',
        ],
        ['It follows a mock-up that the requester approves first.', 'Exact; work waits for it.'],
      ],
    },
    {
      id: 'places',
      dimension: 'action',
      label: 'Where it applies',
      text: 'On which pages and screen sizes does it apply, and what does a click on it do?',
      why: 'The same element often lives on more pages than anyone remembers.',
      settles: STEPS,
      options: [
        [
          'They open any page that has it, at any width, then see it; a click does what its label says and nothing more.',
          'Consistent everywhere.',
        ],
        [
          'They open the one page that the request names, then see it; other pages stay as they are.',
          'A smaller change.',
        ],
      ],
    },
    {
      id: 'who',
      dimension: 'actor',
      label: 'Who sees it',
      text: 'Who sees it, and when is it hidden or disabled?',
      why: 'A control that leads to “no access” is worse than none.',
      settles: [
        'business_rules.permission',
        'business_rules.validation',
        'actor.permissions',
        'actor.others',
        'actor.excluded',
      ],
      options: [
        [
          'Everyone who can open the page, in any role; it is hidden from those who may not use it.',
          'Follows existing rights.',
        ],
        [
          'Everyone, but it is disabled with a hint for those who may not use it.',
          'People learn that it exists.',
        ],
      ],
    },
    {
      id: 'fallback',
      dimension: 'error_handling',
      label: 'When it cannot be shown',
      risk: 'medium',
      text: 'Its text is very long, untranslated or fails to load: what shows then?',
      why: 'Layouts break on real content, not on the sample.',
      settles: [...FAILURES, 'edge_cases.largest', 'edge_cases.empty'],
      options: [
        [
          'Long text wraps, missing text falls back to the default language, and the page works without it; no message is needed.',
          'Degrades quietly.',
        ],
        ['“Could not load this” shows in its place, with a button to try again.', 'Visible; one more state.'],
      ],
    },
    {
      id: 'input',
      dimension: 'input',
      label: 'Input',
      risk: 'low',
      text: 'What is entered?',
      why: 'A field turns a change of looks into a form.',
      settles: FIELDS,
      options: [
        ['Nothing new is entered, so there is nothing to validate.', 'No form.'],
        ['One optional text of up to 200 characters.', 'Needs validation.'],
      ],
    },
  ],
};
