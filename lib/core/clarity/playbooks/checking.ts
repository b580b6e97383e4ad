import type { Playbook } from '../playbook';
import { RESULT } from './facet-groups';

export const CHECKING: Playbook = {
  id: 'checking',
  name: 'Checks and validation',
  precedence: 'fallback',
  cues: ['add validation|implement validation|input validation|form validation|field validation'],
  verbs: ['validate', 'verify'],
  act: 'submit something to be checked',
  implies: { logic: 4 },
  topics: [
    {
      id: 'rules',
      dimension: 'business_rules',
      label: 'The checks',
      text: 'Against which rules {is} {object} checked? Name one case that passes and one that fails.',
      why: '“Valid” means something else to everyone.',
      settles: ['business_rules.validation', 'input.examples'],
      options: [
        [
          'Required values, types and formats, as the existing definition states them.',
          'No new rules to agree.',
        ],
        [
          'A list of rules that the requester supplies, each with a passing and a failing example.',
          'Exact; work waits for the list.',
        ],
      ],
    },
    {
      id: 'strictness',
      dimension: 'business_rules',
      label: 'What a failure stops',
      text: 'A check fails: is {theActor} stopped or only warned, and who may overrule it?',
      why: 'A strict check that is wrong stops real work.',
      settles: ['business_rules.workflow'],
      options: [
        ['They are stopped until it is corrected; nobody overrules it.', 'Clean data.'],
        ['They are warned, and can go on with a logged reason.', 'Flexible; bad data gets in.'],
      ],
    },
    {
      id: 'report',
      dimension: 'output',
      label: 'The findings',
      text: 'Does {theActor} see the first problem or all of them, and how do they find the place?',
      why: 'One problem at a time means one attempt for each.',
      settles: [...RESULT, 'output.data'],
      options: [
        [
          'All problems at once, each with its place and how to correct it; otherwise “No problems found”.',
          'One round of corrections.',
        ],
        ['Only the first problem, with its place; otherwise “No problems found”.', 'Simpler; more rounds.'],
      ],
    },
    {
      id: 'existing',
      dimension: 'business_rules',
      label: 'What is already stored',
      risk: 'medium',
      text: 'What happens to stored data that would fail the new checks?',
      why: 'Otherwise old records can no longer be saved.',
      cues: ['existing|historical|already stored'],
      options: [
        ['It stays, and has to pass when it is next edited.', 'No migration.'],
        [
          'It is checked once, and the failures are listed for correction.',
          'Clean; someone has to work through the list.',
        ],
      ],
    },
  ],
};
