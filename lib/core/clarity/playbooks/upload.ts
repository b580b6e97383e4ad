import type { Playbook } from '../playbook';
import { ACCESS, RESULT } from './facet-groups';

export const UPLOAD: Playbook = {
  id: 'upload',
  name: 'Upload',
  unfitFor: 'looking',
  cues: [
    'upload & !bulk upload|batch upload|uploaded by|uploaded file|uploaded metadata|uploaded document',
    'attach|attachment & file|photo|image|document|pdf|receipt|picture|screenshot',
  ],
  act: 'upload a file',
  traits: ['files', 'state'],
  rows: {
    errors: [
      [
        'The file is too large',
        'This file is larger than the limit.',
        'It is refused before the transfer',
        'Chooses a smaller file',
      ],
      [
        'The type is not accepted',
        'This type of file is not accepted.',
        'Nothing is stored',
        'Chooses another file',
      ],
      [
        'The transfer breaks off',
        'The upload was interrupted. Try again.',
        'The partial file is discarded',
        'Uploads it again',
      ],
    ],
    steps: [
      ['{TheActor} picks a file or drops it on the page.'],
      ['The system checks its type and size, and stores it.'],
      ['The file appears where it belongs.'],
    ],
  },
  topics: [
    {
      id: 'size',
      dimension: 'input',
      label: 'File size',
      text: 'How large may an uploaded file be, and how many can be sent at once?',
      why: 'The limit decides storage, cost and whether one plain request will do.',
      settles: ['edge_cases.file_size', 'edge_cases.largest', 'input.limits'],
      options: [
        [
          'Up to 10 MB, one at a time; anything larger is refused with a message that names the limit.',
          'One plain request.',
        ],
        [
          'Up to 100 MB each, 10 at once; anything more is refused with a message that names the limit.',
          'Needs progress and more storage.',
        ],
      ],
    },
    {
      id: 'files',
      dimension: 'input',
      label: 'Accepted files',
      text: 'Which types of file may {theActor} upload, and is a file required?',
      why: 'Each type has to be checked, stored and previewed in its own way.',
      settles: ['input.fields', 'input.required', 'input.examples'],
      options: [
        ['Use the types in the table.', 'Safe to preview.'],
        ['Any type except programs; a file is optional.', 'Flexible; needs scanning and more storage.'],
      ],
      table: {
        kind: 'fields',
        rows: [
          [
            'File',
            'JPEG, PNG, PDF or the type that the request names',
            'yes',
            'within the agreed size',
            'scan.png, 2 MB',
            'setup.exe',
          ],
        ],
      },
    },
    {
      id: 'replace',
      dimension: 'business_rules',
      label: 'Uploading again',
      text: '{AnActor} uploads a file where there already is one: is the old one replaced or kept?',
      why: 'Overwriting loses work; keeping everything fills the disk.',
      settles: ['business_rules.validation'],
      options: [
        ['It is replaced, once the new one has arrived whole and they have confirmed.', 'One current file.'],
        ['Both are kept, as versions.', 'Nothing is lost; needs a version list.'],
      ],
    },
    {
      id: 'access',
      dimension: 'actor',
      label: 'Who can open it',
      text: 'Who can open the file afterwards, and does its link work for someone who is signed out?',
      why: 'Files at guessable public addresses are a classic leak.',
      settles: [...ACCESS, 'edge_cases.authorization'],
      options: [
        [
          'Signed-in {actors} upload; only those who can see what it belongs to can open it, and links fail for anyone else.',
          'Every download is checked.',
        ],
        ['Signed-in {actors} upload; anyone with the link can open it.', 'Easy to share and to leak.'],
      ],
    },
    {
      id: 'result',
      dimension: 'output',
      label: 'During and after the upload',
      text: 'What does {theActor} see while the file uploads, and afterwards?',
      why: 'Without progress, people cancel and start again.',
      settles: [...RESULT, 'output.data'],
      options: [
        [
          "A progress bar with “Cancel”, then the file's name, size and a preview if it is a picture.",
          'Needs thumbnails.',
        ],
        ["A spinner, then the file's name.", 'Enough for small files.'],
      ],
    },
  ],
};
