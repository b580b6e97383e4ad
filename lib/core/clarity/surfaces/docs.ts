import type { Basics } from '../playbook';
import { DEPENDENCIES } from './shared';

/** A correction or an addition already has its reader and its place. */
const NEW_TEXT = '#wish & !section|paragraph|typo|correct|fix|update|outdated|mention';

export const DOCS: Basics = {
  id: 'docs',
  name: 'Documentation',
  topics: [
    {
      id: 'contents',
      dimension: 'input',
      label: 'What it covers',
      text: '{Subject}: which versions, set-ups and cases must it cover, and which are left out?',
      why: 'Writing has no natural end until someone draws one.',
      settles: ['input.fields'],
      options: [
        ['The current version and the most common set-up.', 'Short, and easy to keep true.'],
        ['Every supported version and set-up.', 'Complete; much more to check.'],
      ],
    },
    {
      id: 'reader',
      dimension: 'actor',
      label: 'The reader',
      text: 'Who is it written for, and what can they be expected to know already?',
      why: 'A newcomer and an expert need different texts.',
      cues: ['audience|beginner|newcomer|new hire|new contributor|new user|aimed at|on call', 'for & #role'],
      when: [NEW_TEXT],
      unless: ['upgrade|migration'],
      options: [
        ['Someone new to the subject, who follows it step by step.', 'Longer, with a worked example.'],
        ['Someone who knows the product and looks up a detail.', 'A reference.'],
      ],
    },
    {
      id: 'place',
      dimension: 'output',
      label: 'Where it goes',
      text: 'Where is it published, and does it replace a text that others link to?',
      why: 'Two texts on one subject soon disagree.',
      cues: ['readme|wiki|redirect|docs site'],
      when: [NEW_TEXT],
      options: [
        ['It is added to the existing documentation.', 'Nothing else moves.'],
        ['It replaces the present text, whose links lead to it.', 'Needs redirects.'],
      ],
    },
    {
      id: 'review',
      dimension: 'acceptance',
      label: 'Who checks it',
      text: 'Who knows the right facts, and who tries the text out on a real set-up before it counts as done?',
      why: 'Its writer cannot see what it leaves out.',
      settles: ['acceptance.criteria'],
      options: [
        ['Someone who did not write it follows it to the end without help.', 'Finds the gaps.'],
        ['Its examples run in CI, and a maintainer reviews the rest.', 'Stays true; more to set up.'],
      ],
    },
  ],
  conventions: [
    {
      id: 'docs.style',
      label: 'Style',
      text: 'A text follows the style and tools of the existing documentation, and is linked from its index.',
      settles: ['output.seen', 'input.fields', 'actor.role', 'technical.technology'],
    },
    {
      id: 'docs.accuracy',
      label: 'Accuracy',
      text: 'Each step and example has been tried, and someone other than the writer has reviewed it.',
      settles: ['acceptance.criteria', 'business_rules.workflow', 'action.steps'],
    },
    {
      id: 'docs.limits',
      label: 'Limits and failures',
      text: 'A text names the access that a reader needs, the known limits, and the common failures with their cure.',
      settles: ['error_handling.failures', 'edge_cases.*'],
    },
    DEPENDENCIES,
  ],
};
