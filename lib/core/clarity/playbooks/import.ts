import type { Playbook } from '../playbook';
import { OF_MODULES } from '../vocabulary/names';
import { FIELDS, RESULT } from './facet-groups';

export const IMPORT: Playbook = {
  id: 'import',
  name: 'Import',
  unfitFor: 'looking',
  cues: [`import & !${OF_MODULES}`, 'ingest|bulk upload|batch upload|bulk load'],
  act: 'import a file',
  traits: ['files', 'state', 'transaction', 'repeatable'],
  implies: { flows: ['Read and preview the file', 'Import and report'], logic: 4 },
  rows: {
    errors: [
      [
        'The file cannot be read',
        'We could not read this file. Check its format.',
        'Nothing is imported',
        'Saves it in a supported format',
      ],
      [
        'A required column is missing',
        'The file lacks a required column.',
        'Nothing is imported and the column is named',
        'Adds the column and tries again',
      ],
    ],
    steps: [
      ['{TheActor} chooses “Import” and picks a file.'],
      ['The system reads and checks it.'],
      ['They confirm, and the system imports it and reports the outcome.'],
    ],
  },
  topics: [
    {
      id: 'format',
      dimension: 'input',
      label: 'Format and columns',
      text: 'Which file formats and columns must be accepted when {anActor} {acts}?',
      why: 'Real files come with other separators, encodings and column names than the sample.',
      settles: FIELDS,
      options: [
        ['Use the input in the table.', 'Columns are matched by name.'],
        [
          'Only a template that the product supplies, up to 10,000 rows; any other layout is refused.',
          'Least to build; people reshape their files.',
        ],
      ],
      table: {
        kind: 'fields',
        rows: [
          [
            'File',
            'CSV, or the format that the request names',
            'yes',
            'up to 10,000 records',
            'a header and 3 rows',
            'no header row',
          ],
        ],
      },
    },
    {
      id: 'bad_rows',
      dimension: 'error_handling',
      label: 'Some records are invalid',
      text: 'Record 412 of 1,000 is invalid: are the others imported?',
      why: 'It is the first thing that happens with a real file.',
      settles: ['edge_cases.integrity'],
      cues: ['row|record|line & invalid|bad|fail & skip|reject|abort|report'],
      options: [
        [
          'Valid records are imported, and the rest are listed with their number and the reason.',
          'Quick progress; a second pass is needed.',
        ],
        [
          'Nothing is imported until the whole file is valid, and all problems are listed at once.',
          'Never half done.',
        ],
      ],
    },
    {
      id: 'existing',
      dimension: 'business_rules',
      label: 'Records that already exist',
      text: 'A record in the file already exists, or the same file is imported twice: how is it recognised, and what happens?',
      why: 'Without a key, every second import doubles the data.',
      settles: ['business_rules.validation', 'edge_cases.idempotency'],
      options: [
        [
          'It is recognised by its identifier and updated, so importing twice changes nothing.',
          'The file wins over edits made here.',
        ],
        [
          'It is recognised by its identifier and skipped.',
          'Edits here are safe; corrections do not arrive.',
        ],
      ],
    },
    {
      id: 'result',
      dimension: 'output',
      label: 'Preview and result',
      text: 'What does {theActor} see before and after the import?',
      why: 'A wrong import is much harder to undo than to prevent.',
      settles: [...RESULT, 'output.data'],
      options: [
        [
          'A preview of the first 20 records to confirm, then the numbers created, updated and skipped.',
          'Mistakes are caught early.',
        ],
        ['No preview, only the numbers afterwards.', 'One step less; no way back.'],
      ],
    },
    {
      id: 'timing',
      dimension: 'action',
      label: 'Long imports',
      risk: 'medium',
      text: 'A large file takes minutes: does {theActor} have to wait?',
      why: 'Requests that run for minutes get cut off.',
      settles: ['action.timing'],
      options: [
        [
          'The import runs in the background with a progress bar, and they may leave the page.',
          'Needs a job queue.',
        ],
        ['They wait, and files must be small enough to finish in 30 seconds.', 'No queue; a low limit.'],
      ],
    },
  ],
};
