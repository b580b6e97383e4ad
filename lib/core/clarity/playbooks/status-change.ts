import type { Playbook } from '../playbook';
import { FIELDS, RESULT } from './facet-groups';

export const STATUS_CHANGE: Playbook = {
  id: 'status_change',
  name: 'Changing a status',
  precedence: 'sole',
  unfitFor: 'automatic',
  cues: ['approval|cancellation|deactivation|moderation & add|workflow|flow|implement|support'],
  verbs: [
    'approve',
    'reject',
    'cancel',
    'close',
    'reopen',
    'archive',
    'deactivate',
    'activate',
    'suspend',
    'ban',
    'block',
    'publish',
    'unpublish',
    'accept',
    'decline',

    'mark',
    'flag',
    'lock',
    'unlock',
    'pause',
    'freeze',
    'disable',
    'void',
    'resolve',
    'escalate',
    'unsubscribe',
  ],
  act: 'change a status',
  traits: ['state', 'repeatable'],
  implies: { logic: 6 },
  rows: {
    errors: [
      [
        'The status changed in the meantime',
        'This has changed since you opened it.',
        'Nothing is changed and the current state is shown',
        'Decides again',
      ],
      [
        'The change cannot be saved',
        'That did not work. Nothing was changed.',
        'The old status stays and nobody is notified',
        'Tries again',
      ],
    ],
    steps: [
      ['{TheActor} opens {object}.'],
      ['They choose to {act} and confirm.'],
      ['The system checks the current state, changes it and records who did.'],
    ],
  },
  topics: [
    {
      id: 'states',
      dimension: 'business_rules',
      label: 'When it is possible',
      text: 'In which states can {object} be when {anActor} {acts}, and when is it too late?',
      why: 'The forbidden moves are the real rules of a workflow.',
      settles: ['business_rules.validation', 'business_rules.workflow'],
      options: [
        [
          'Only while it is still open and nothing has been done on the strength of it; after that it is refused, with the reason.',
          'No work has to be undone.',
        ],
        [
          'In any state; whatever has already followed from it is undone.',
          'Flexible; each consequence needs a way back.',
        ],
      ],
    },
    {
      id: 'undo',
      dimension: 'business_rules',
      label: 'Taking it back',
      text: '{AnActor} {acts} by mistake: who can take that back, and for how long?',
      why: 'Without a way back, mistakes end up as requests to edit the database.',
      cues: ['undo|reopen|reversible|irreversible|revert|reactivate|restore'],
      options: [
        [
          'They or an administrator can reverse it at any time, and both steps stay in the history.',
          'One more move to build.',
        ],
        ['Nobody: it is final, so it asks for confirmation first.', 'Simple and strict.'],
      ],
    },
    {
      id: 'effects',
      dimension: 'output',
      label: 'What follows from it',
      text: 'What else changes when {anActor} {acts}, and who is told?',
      why: "Stock, money, access and other people's work often hang on a status.",
      settles: [...RESULT, 'output.side_effects'],
      options: [
        [
          'The new status shows at once with who and when, and the person whom it concerns is notified; nothing else changes.',
          'Needs one message.',
        ],
        [
          'The new status shows at once, and whatever was reserved or granted for it is released.',
          'Touches other records.',
        ],
      ],
    },
    {
      id: 'reason',
      dimension: 'input',
      label: 'The reason',
      text: 'Must {theActor} give a reason, and who gets to read it?',
      why: 'Reasons settle later disputes, but forced ones fill up with “x”.',
      settles: FIELDS,
      options: [
        [
          'An optional note of up to 500 characters, such as “Agreed by phone”, shown to the person concerned; a longer one is invalid.',
          'No friction.',
        ],
        [
          'A required choice from a fixed list, seen only by staff; no choice is invalid.',
          'Can be counted; someone keeps the list.',
        ],
      ],
    },
  ],
};
