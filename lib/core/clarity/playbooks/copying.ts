import type { Playbook } from '../playbook';
import { FIELDS, RESULT } from './facet-groups';

export const COPYING: Playbook = {
  id: 'copying',
  name: 'Copying',
  precedence: 'sole',
  unfitFor: 'automatic',
  cues: [],
  verbs: ['copy', 'duplicate', 'clone'],
  traits: ['state', 'repeatable'],
  topics: [
    {
      id: 'depth',
      dimension: 'business_rules',
      label: 'What is copied',
      text: 'When {anActor} {acts}, what comes along: its parts, files, comments, history, access?',
      why: 'Too little means retyping; too much leaks what belonged to the original.',
      settles: ['output.data', 'business_rules.validation'],
      options: [
        ['Its contents, parts and files; not its comments, history or sharing.', 'A clean start.'],
        ['Everything, comments and sharing included.', 'Faithful; others get access unasked.'],
      ],
    },
    {
      id: 'tie',
      dimension: 'business_rules',
      label: 'Tie to the original',
      text: 'The original is changed or deleted later: does the copy follow?',
      why: 'A copy and a reference look the same until then.',
      cues: ['independent|linked to|stay in sync'],
      options: [
        ['No: the copy is independent from the start.', 'No surprises.'],
        ['Yes, until the copy itself is edited.', 'Needs a link and a rule for conflicts.'],
      ],
    },
    {
      id: 'result',
      dimension: 'output',
      label: 'The copy',
      text: 'What is the copy called, where does it land, and is it live at once?',
      why: 'Two live items with one name get mixed up.',
      settles: [...RESULT, ...FIELDS],
      options: [
        [
          'It opens as a draft beside the original, named “Copy of …” and owned by {theActor}; nothing is entered first.',
          'One click.',
        ],
        [
          '{TheActor} first gives a required name of 1 to 100 characters and picks a place; then it is live.',
          'One more step, and no clean-up.',
        ],
      ],
    },
  ],
};
