import type { Playbook } from '../playbook';
import { ACCESS, FAILURES, FIELDS, RESULT, STEPS } from './facet-groups';

export const DOCUMENTATION: Playbook = {
  id: 'documentation',
  name: 'Documents and guides',
  precedence: 'sole',
  cues: [
    'write|create|add|update|publish|draft|provide|need|want|have & documentation|docs|readme|runbook|user guide|style guide|tutorial|faq|help article|release notes & !view|read|see|access|upload|search|attach|link|api key',
    '#builder & document the|document how|document our',
  ],
  actor: 'reader',
  act: 'read it',
  topics: [
    {
      id: 'reader',
      dimension: 'actor',
      label: 'The reader',
      text: 'Who reads it, and what must they be able to do afterwards?',
      why: 'A newcomer and an expert need different documents.',
      settles: [...ACCESS, 'actor.role'],
      options: [
        [
          'Someone new to the subject, who can then do the task without help; anyone with access to the product may read it.',
          'Longer, with every step.',
        ],
        ['Members of the team, who look up details; it is not public.', 'Short, and no introduction.'],
      ],
    },
    {
      id: 'contents',
      dimension: 'input',
      label: 'Contents',
      text: '{Subject}: which topics must it cover, and where do the facts come from?',
      why: 'Without a list, it is never finished.',
      settles: [...FIELDS, 'edge_cases.*'],
      options: [
        [
          'The usual case from start to end, with one worked example and the common failures, taken from the product as it is today.',
          'A few pages.',
        ],
        ['Every option and field, generated from the source where possible.', 'Complete; harder to read.'],
      ],
    },
    {
      id: 'place',
      dimension: 'output',
      label: 'Where it lives',
      text: 'Where is it published, and in which format?',
      why: 'What cannot be found is written again.',
      settles: [...RESULT, 'output.data'],
      options: [
        ['As a page beside the existing documentation, linked from its index.', 'Found by the same search.'],
        ['As a PDF that can be sent to people.', 'Copies go out of date.'],
      ],
    },
    {
      id: 'review',
      dimension: 'acceptance',
      label: 'Review',
      text: 'Who tries it out or signs it off before it counts as done?',
      why: 'Authors cannot see the step that they left out.',
      settles: ['acceptance.criteria', ...STEPS, 'business_rules.workflow', 'business_rules.validation'],
      options: [
        [
          'It is drafted, then someone who did not write it follows it to the end without help, then it is published.',
          'Finds the gaps.',
        ],
        ['It is drafted, the requester approves it, then it is published.', 'Quicker; untested.'],
      ],
    },
    {
      id: 'upkeep',
      dimension: 'error_handling',
      label: 'Keeping it right',
      risk: 'medium',
      text: 'It turns out wrong or out of date: how does a reader say so, and who corrects it?',
      why: 'A wrong guide does more harm than none.',
      settles: FAILURES,
      options: [
        [
          'It names an owner and says “Found a mistake? Tell us.”; the owner corrects it within a week.',
          'Needs an owner.',
        ],
        [
          'It shows “Last checked” with a date, and its owner checks it every quarter; readers ask the team meanwhile.',
          'Errors can stand for months.',
        ],
      ],
    },
  ],
};
