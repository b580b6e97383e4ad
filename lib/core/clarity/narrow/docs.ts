import type { Topic } from '../playbook';

export const NARROW_DOCS: Topic[] = [
  {
    id: 'example_languages',
    dimension: 'output',
    label: 'Example languages',
    text: 'In which programming languages are the examples written, and do they use a client library or direct calls?',
    why: 'Readers copy examples as they are, and each language is another set to maintain.',
    options: [
      [
        'The examples are in one language and make direct calls.',
        'Least upkeep; some readers must translate.',
      ],
      ['The examples are in one language and use its client library.', 'Short, but tied to that library.'],
      [
        'The examples are in every supported language, each using its client library.',
        'Every change is made several times.',
      ],
    ],
  },
  {
    id: 'examples_tested',
    dimension: 'acceptance',
    label: 'Runnable examples',
    text: 'Must the examples run exactly as written, and should an automatic test catch one that stops working?',
    why: 'Examples break unnoticed as the product changes, and newcomers blame themselves.',
    options: [
      ['Every example runs as written and is tested automatically.', 'Needs sample data and a place to run.'],
      [
        'Every example runs as written and is tried by hand before publication.',
        'Later breakage goes unnoticed.',
      ],
      [
        'The examples are illustrations, with placeholders for readers to fill in.',
        'Quick to write; cannot be pasted and run.',
      ],
    ],
  },
  {
    id: 'old_links',
    dimension: 'edge_cases',
    label: 'Existing links',
    text: 'When sections move or are renamed, must existing links to each one still lead to the right place?',
    why: 'Links in emails, forum answers and printed material cannot be corrected afterwards.',
    options: [
      ['Every existing link still leads to the matching section.', 'Needs redirects and the old anchors.'],
      [
        'The main address stays, and links to single sections may land at the top.',
        'Readers may have to search.',
      ],
      [
        'Addresses may change, and only links within the documentation are updated.',
        'Links from outside break.',
      ],
    ],
  },
  {
    id: 'other_editions',
    dimension: 'output',
    label: 'Translations and copies',
    text: 'Must any translations and printed or in-product copies of this text change at the same time, or may they follow later?',
    why: 'Copies that lag behind give different readers different instructions.',
    options: [
      [
        'All translations and copies change together with the main text.',
        'Publication waits for the slowest.',
      ],
      ['The main text goes first; translations and copies follow later.', 'They disagree for a while.'],
      [
        'Only the main text changes, as there are no translations or copies to keep in step.',
        'No further work.',
      ],
    ],
  },
  {
    id: 'runbook_rehearsal',
    dimension: 'acceptance',
    label: 'Usable runbook',
    text: 'Where is the runbook kept so that it can be read during an outage, and must someone new to the procedure rehearse it?',
    why: 'A runbook is needed just when the usual systems and the expert are unavailable.',
    options: [
      [
        'A copy is kept outside the affected systems, and a newcomer rehearses the steps.',
        'Needs a safe place to practise.',
      ],
      [
        'A copy is kept outside the affected systems, and an expert reviews the steps.',
        'Steps taken for granted may be missing.',
      ],
      [
        'The runbook stays with the other documentation, and a newcomer rehearses the steps.',
        'It may be out of reach in an outage.',
      ],
    ],
  },
];
