import type { Playbook } from '../playbook';
import { FIELDS, RESULT } from './facet-groups';

export const LINKING: Playbook = {
  id: 'linking',
  name: 'Linking and assigning',
  precedence: 'fallback',
  unfitFor: 'automatic',
  cues: [],
  verbs: [
    'assign',
    'reassign',
    'link',
    'associate',
    'relate',
    'tag',
    'label',
    'categorize',
    'categorise',
    'classify',
    'move',
    'group',
    'map',
    'favorite',
    'favourite',
    'bookmark',
    'follow',
    'pin',
  ],
  traits: ['state'],
  implies: { entities: 2 },
  topics: [
    {
      id: 'how_many',
      dimension: 'business_rules',
      label: 'One or many',
      text: 'When {anActor} {acts}, is the new link added to earlier ones, or does it replace them?',
      why: 'One-to-one and many-to-many are different tables, and hard to swap later.',
      settles: ['business_rules.validation'],
      options: [
        [
          'It is added: there can be several, but never the same one twice.',
          'Flexible; needs a list on screen.',
        ],
        ['It replaces the earlier one: there is only ever one.', 'Always unambiguous.'],
      ],
    },
    {
      id: 'choices',
      dimension: 'input',
      label: 'What can be chosen',
      text: 'What can {theActor} choose from, and can they make a new entry on the spot?',
      why: 'Free entry is quick, and soon gives five spellings of one thing.',
      settles: FIELDS,
      options: [
        [
          'One required choice among the active entries that they can see, found by typing; an archived or unknown one is invalid.',
          'Clean data.',
        ],
        [
          'An existing entry, or a new one of up to 50 characters such as “urgent”; a blank one is invalid.',
          'Quick; needs tidying.',
        ],
      ],
    },
    {
      id: 'other_end',
      dimension: 'edge_cases',
      label: 'The other end goes away',
      text: 'One side of the link is later deleted or archived: what happens to the other?',
      why: 'Dangling links are behind many “not found” pages.',
      cues: ['deleted|archived|removed & link|unlink|association|assignment|orphan'],
      options: [
        ['The link is removed, and the other side stays as it is.', 'Nothing else is lost.'],
        ['Deleting is refused until the link is removed.', 'Safe; one more step.'],
      ],
    },
    {
      id: 'result',
      dimension: 'output',
      label: 'Where it shows',
      text: 'Where does the link show afterwards, and how is it undone?',
      why: 'People look for it from both sides.',
      settles: RESULT,
      options: [
        ['On both sides at once, each with a button that removes it.', 'Two screens change.'],
        ['Only where it was made, with a button that removes it.', 'One screen changes.'],
      ],
    },
  ],
};
