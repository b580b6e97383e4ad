import type { Playbook } from '../playbook';
import { FIELDS, RESULT } from './facet-groups';

export const MERGING: Playbook = {
  id: 'merging',
  name: 'Merging records',
  precedence: 'sole',
  cues: ['deduplication|duplicate detection'],
  verbs: ['merge'],
  act: 'merge two records',
  traits: ['state', 'transaction'],
  topics: [
    {
      id: 'same',
      dimension: 'business_rules',
      label: 'What belongs together',
      text: 'How is it decided which {objects} belong together: by {theActor}, or by a rule?',
      why: "A wrong merge mixes up two people's data.",
      settles: ['business_rules.validation', ...FIELDS],
      options: [
        [
          'The system suggests likely matches, and {theActor} picks two and confirms; nothing is typed in.',
          'Safe; slow for thousands.',
        ],
        ['Exact matches are merged automatically; nothing is typed in.', 'Quick; near matches remain.'],
      ],
    },
    {
      id: 'winner',
      dimension: 'business_rules',
      label: 'Which value wins',
      text: 'The two disagree in a field: which value is kept?',
      why: 'One of them is about to be lost.',
      settles: ['business_rules.formulas'],
      options: [
        [
          '{TheActor} chooses for each field, with the newer value preselected.',
          'Needs a comparison screen.',
        ],
        ['The newer value wins, and empty fields are filled from the other.', 'No screen; sometimes wrong.'],
      ],
    },
    {
      id: 'references',
      dimension: 'output',
      label: 'What pointed to them',
      text: 'What happens to the history and links of the one that disappears, and can the merge be undone?',
      why: 'Other records and bookmarks still point to it.',
      settles: [...RESULT, 'output.side_effects'],
      options: [
        [
          'All of it moves to the one that remains, which is then shown; old links lead there, and it can be undone for 30 days.',
          'The originals are kept.',
        ],
        [
          'All of it moves to the one that remains, which is then shown; it is final.',
          'Simpler; needs a clear warning.',
        ],
      ],
    },
  ],
};
