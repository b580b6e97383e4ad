import type { Playbook } from '../playbook';
import { ACCESS, FIELDS } from './facet-groups';

export const IMPORT: Playbook = {
  id: 'import',
  name: 'Import',
  surfaces: ['screen', 'api', 'cli'],
  cues: ['import & csv|excel|xlsx|spreadsheet', 'bulk upload|bulk import'],
  verbs: ['import'],
  act: 'import a file',
  traits: ['files', 'state', 'transaction', 'repeatable'],
  implies: { flows: ['Read and check the file', 'Import and report'], logic: 4 },
  topics: [
    {
      id: 'format',
      dimension: 'input',
      label: 'The file',
      text: 'Which columns does the file have, which are required, and is there a real sample to build against?',
      why: 'Real files differ from their description.',
      settles: FIELDS,
      options: [
        ['A fixed template that the product offers for download.', 'People adapt their files.'],
        ['Any columns, matched by the person who imports.', 'Needs a matching step.'],
      ],
    },
    {
      id: 'bad_rows',
      dimension: 'error_handling',
      label: 'Invalid records',
      text: 'Record 412 of 1,000 is invalid: are the others imported?',
      why: 'Half an import is hard to finish and hard to undo.',
      cues: ['invalid|bad|malformed & row|record|line & skip|reject|report|abort'],
      settles: ['edge_cases.integrity', 'error_handling.failures', 'error_handling.recovery'],
      options: [
        ['Valid records are imported, and the rest are listed with the reason.', 'Progress at once.'],
        ['Nothing is imported until every record is valid.', 'Never half done.'],
      ],
    },
    {
      id: 'existing',
      dimension: 'business_rules',
      label: 'Records that exist',
      text: 'A record in the file already exists: how is it recognised, and is it updated or skipped?',
      why: 'People import the same file twice.',
      settles: ['edge_cases.idempotency', 'business_rules.validation'],
      options: [
        ['It is recognised by its identifier and updated.', 'Can overwrite later edits.'],
        ['It is recognised by its identifier and skipped.', 'Nothing is overwritten.'],
      ],
    },
  ],
};

export const EXPORT: Playbook = {
  id: 'export',
  name: 'Export',
  surfaces: ['screen'],
  cues: ['export|download & csv|excel|xlsx|spreadsheet|pdf', 'an export|data export'],
  verbs: ['export', 'download'],
  act: 'export it',
  traits: ['files'],
  rows: {
    errors: [
      [
        'Making the file fails',
        'We could not prepare the file.',
        'No partial file is offered',
        'Tries again',
      ],
    ],
  },
  topics: [
    {
      id: 'details',
      dimension: 'output',
      label: 'What the file holds',
      text: 'Which details go into the file, and which must stay out of it?',
      why: 'Someone will build on it, and a file leaves every access rule behind.',
      cues: ['column|field & include|contain|with|are'],
      options: [
        ['What is shown on screen, under the same headings.', 'No surprises.'],
        ['Every stored field, with identifiers.', 'Complete; may expose internal data.'],
      ],
    },
    {
      id: 'format',
      dimension: 'output',
      label: 'File format',
      text: 'In which format is the file needed?',
      why: 'It depends on what opens it next: a spreadsheet, a program or a printer.',
      settles: ['output.data'],
      cues: ['csv|excel|xlsx|spreadsheet|pdf|json|xml|zip|ics|png|markdown'],
      options: [
        ['CSV in UTF-8.', 'Opens anywhere; no formatting.'],
        ['An Excel workbook.', 'Keeps dates and numbers intact.'],
        ['PDF.', 'For reading and printing, not for reuse.'],
      ],
    },
    {
      id: 'scope',
      dimension: 'input',
      label: 'Which records',
      text: 'Does the file hold everything or only what is filtered, and how large can that get?',
      why: 'Large exports time out, and have to be made in the background.',
      settles: [...FIELDS, 'edge_cases.largest', 'edge_cases.file_size', 'action.timing'],
      options: [
        ['What is filtered, across all pages; it is small enough to download at once.', 'No queue.'],
        ['Everything that they may see, prepared in the background.', 'Needs a queue and storage.'],
      ],
    },
  ],
};

export const UPLOAD: Playbook = {
  id: 'upload',
  name: 'Upload',
  surfaces: ['screen', 'api'],
  cues: ['file upload|image upload|photo upload|file attachment'],
  verbs: ['upload', 'attach'],
  act: 'upload a file',
  traits: ['files', 'state'],
  rows: {
    errors: [
      [
        'The file is too large or of a wrong type',
        'This file cannot be used.',
        'Nothing is stored',
        'Picks another',
      ],
      [
        'The transfer breaks off',
        'The upload failed. Try again.',
        'The partial file is discarded',
        'Tries again',
      ],
    ],
  },
  topics: [
    {
      id: 'size',
      dimension: 'input',
      label: 'Size',
      text: 'How large may a file be, and how many can there be?',
      why: 'The limit decides between a plain request and a resumable transfer.',
      settles: ['edge_cases.file_size', 'edge_cases.largest', 'input.limits'],
      unless: ['#number & kb|mb|gb'],
      options: [
        ['Up to 10 MB, one at a time.', 'One plain request.'],
        ['Up to 2 GB, several at a time.', 'Needs transfers that can be resumed.'],
      ],
    },
    {
      id: 'files',
      dimension: 'input',
      label: 'Types of file',
      text: 'Which types of file are accepted?',
      why: 'Each type has to be checked and shown.',
      cues: ['jpeg|jpg|png|gif|pdf|docx|mp4|csv|heic|svg'],
      settles: ['input.fields', 'input.required', 'input.examples'],
      options: [
        ['JPEG and PNG images.', 'Phones may send other formats.'],
        ['Images, PDF and office documents.', 'Not all can be previewed.'],
      ],
    },
    {
      id: 'access',
      dimension: 'actor',
      label: 'Who can open it',
      text: 'Who can open, replace or remove the file afterwards, and does its link work for someone who is signed out?',
      why: 'Stored files are often public by accident.',
      settles: [...ACCESS, 'edge_cases.authorization'],
      options: [
        [
          'Whoever can see what it belongs to can open it; only its owner replaces or removes it.',
          'Private.',
        ],
        ['Anyone with the link can open it; only its owner replaces or removes it.', 'Easy to share.'],
      ],
    },
  ],
};
