import type { Playbook } from '../playbook';
import { ACCESS, FAILURES, FIELDS, RESULT, STEPS } from './facet-groups';

export const BEHAVIOUR: Playbook = {
  id: 'behaviour',
  name: 'Automatic behaviour',
  precedence: 'fallback',
  cues: ['#behaviour|automatically'],
  act: 'rely on it',
  topics: [
    {
      id: 'example',
      dimension: 'acceptance',
      label: 'A worked example',
      text: 'Take one real case of {subject}. What goes in, what happens today, and what must happen afterwards?',
      why: 'One example with real values settles more than a page of description.',
      settles: [...RESULT, 'output.data', 'acceptance.criteria'],
      options: [
        [
          'Today it does not happen; afterwards it happens as the request words it, and one real case becomes the test.',
          'The builder picks the case.',
        ],
        [
          'It is accepted against a table of real cases that the requester supplies first.',
          'Exact; work waits for the table.',
        ],
      ],
    },
    {
      id: 'trigger',
      dimension: 'action',
      label: 'When it applies',
      text: 'How soon after its cause must this happen, and which data does the system look at?',
      why: 'On saving, on viewing and overnight are three different builds.',
      settles: [...STEPS, 'action.timing', ...FIELDS],
      options: [
        [
          'The data concerned is saved, then the system does it at once; nothing new is entered.',
          'Always current.',
        ],
        [
          'A nightly job finds what is due, then does it; nothing new is entered.',
          'No delay for people; up to a day late.',
        ],
      ],
    },
    {
      id: 'exceptions',
      dimension: 'business_rules',
      label: 'Exceptions',
      text: 'In which cases must it not apply, and who may override it?',
      why: 'The exceptions are where the real rule is.',
      settles: ['business_rules.validation', ...ACCESS],
      options: [
        [
          'It applies to every case and every role; nobody overrides it, and access stays as it is.',
          'Simple to test.',
        ],
        [
          'An administrator can override it for one case, with a logged reason; nobody else can.',
          'Needs a screen.',
        ],
      ],
    },
    {
      id: 'existing',
      dimension: 'business_rules',
      label: 'What already exists',
      text: 'What happens to the records that exist from before this change?',
      why: 'Otherwise old and new records follow different rules for ever.',
      cues: ['existing|historical|backfill|retroactive|from now on'],
      options: [
        ['What exists stays as it is; the change applies from its release.', 'No migration.'],
        ['What exists is brought into line once, after a dry run.', 'Consistent; needs a backup.'],
      ],
    },
    {
      id: 'unnoticed',
      dimension: 'error_handling',
      label: 'When it fails',
      text: '{Subject}: it fails while nobody is watching: what is left behind, and how does {theActor} find out?',
      why: 'Automatic behaviour fails silently unless someone decides otherwise.',
      settles: FAILURES,
      options: [
        ['Use the failures in the table.', 'Each row becomes a test.'],
        [
          'The action that caused it is refused with “That did not work. Nothing was changed.”, and can be repeated.',
          'Never inconsistent; people are blocked.',
        ],
      ],
      table: {
        kind: 'errors',
        rows: [
          [
            'The data that it needs is missing or invalid',
            'This could not be completed. Check the details.',
            'The record is left unchanged and marked',
            'Corrects the data',
          ],
          [
            'It breaks off partway',
            'This could not be completed. We will try again.',
            'It is undone and retried 3 times, then the team is alerted',
            'Waits, or asks the team',
          ],
        ],
      },
    },
  ],
};
