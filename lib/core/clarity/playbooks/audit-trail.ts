import type { Playbook } from '../playbook';
import { ACCESS, FAILURES, FIELDS, RESULT, STEPS } from './facet-groups';

export const AUDIT_TRAIL: Playbook = {
  id: 'audit_trail',
  name: 'Audit trail',
  precedence: 'sole',
  cues: [
    'audit trail|audit log|activity log|change history|audit history|who changed & !export|download|search|filter',
  ],
  actor: 'administrator',
  act: 'read the entries',
  topics: [
    {
      id: 'events',
      dimension: 'business_rules',
      label: 'What is recorded',
      text: '{Subject}: which actions are recorded, and do reading and failed attempts count?',
      why: 'What was not recorded cannot be added afterwards.',
      settles: [...STEPS, ...FIELDS],
      options: [
        [
          'Every change, also by the API and by jobs, at the moment that it is saved; nothing is entered by hand.',
          'Answers “who changed this?”.',
        ],
        [
          'Every change, every read and every refused attempt, as it happens; nothing is entered by hand.',
          'For regulated data; many times the volume.',
        ],
      ],
    },
    {
      id: 'entry',
      dimension: 'output',
      label: 'An entry',
      text: 'What does each entry hold, and what must never be in it?',
      why: 'Old values are what people look for, and also where secrets leak.',
      settles: [...RESULT, 'output.data'],
      options: [
        [
          'Who, when, what, and the value before and after, listed newest first; never passwords or tokens.',
          'Changes can be retraced.',
        ],
        ['Who, when and which action, listed newest first, without values.', 'Nothing sensitive; less use.'],
      ],
    },
    {
      id: 'readers',
      dimension: 'actor',
      label: 'Who reads it',
      text: 'Who may read the entries, and can anyone change or remove one?',
      why: 'A record that its subject can edit proves nothing.',
      settles: [...ACCESS, 'business_rules.validation'],
      functions: ['product', 'security'],
      options: [
        [
          'Administrators read them; everyone else is refused, and nobody can change or remove one.',
          'Holds up in an audit.',
        ],
        [
          'Whoever can see an item reads its entries; nobody can change or remove one.',
          'Open; shows who did what.',
        ],
      ],
    },
    {
      id: 'kept',
      dimension: 'business_rules',
      label: 'How long it is kept',
      text: 'How long are entries kept, also after the person or item is deleted?',
      why: 'The law may demand both keeping and erasing.',
      cues: ['kept|keep|retain|retention & #measure'],
      options: [
        ['For 2 years; the name of a deleted person is replaced by an id.', 'Bounded, and respects erasure.'],
        ['For 10 years, unchanged.', 'Suits financial records.'],
      ],
    },
    {
      id: 'unwritten',
      dimension: 'error_handling',
      label: 'When it cannot be written',
      text: 'The entry cannot be written: does the action still go through?',
      why: 'Either the record has gaps or work stops.',
      settles: FAILURES,
      options: [
        [
          'No: both are undone with “That did not work. Nothing was changed.”, and the person tries again.',
          'No gaps.',
        ],
        [
          'Yes, with no message: the entry is retried and the team is alerted.',
          'Work goes on; gaps are possible.',
        ],
      ],
    },
  ],
};
