import type { Topic } from '../playbook';

export const NARROW_RESEARCH: Topic[] = [
  {
    id: 'dropping_out',
    dimension: 'business_rules',
    label: 'What dropping out means',
    text: "Do people who come back later or finish another way count as having dropped out, and can today's analytics tell them apart?",
    why: 'A pause or a change of route looks like giving up in the figures, but has other causes.',
    options: [
      [
        'Only people who never finish count as dropped out; analytics can identify them.',
        'Existing figures are enough.',
      ],
      [
        'Only people who never finish count as dropped out; analytics cannot identify them.',
        'Records must be matched or people asked.',
      ],
      [
        'Everyone who leaves without finishing counts as dropped out, even if they return.',
        'Simple, but overstates the loss.',
      ],
    ],
  },
  {
    id: 'participants',
    dimension: 'actor',
    label: 'Finding participants',
    text: 'Which users may be approached to take part, and who recruits them and gets their consent?',
    why: 'Recruiting often takes longer than the sessions, and who takes part shapes the findings.',
    options: [
      [
        'The researcher may approach any current user directly and gets their consent.',
        'Quick, but misses people who never joined.',
      ],
      [
        'Whoever looks after the users picks the participants and gets their consent.',
        'May favour the contented ones.',
      ],
      [
        'Newcomers are recruited from outside by an agency, which gets their consent.',
        'Fresh eyes, but needs a budget.',
      ],
    ],
  },
  {
    id: 'remaining_users',
    dimension: 'input',
    label: 'Remaining users',
    text: 'How far back must usage be checked to catch rare or seasonal users, and is there a record of who each user is?',
    why: 'Someone who needs it once a year is missing from recent logs, and a bare count names nobody to warn.',
    options: [
      [
        'A full year of usage is checked, from records that identify each user.',
        'Catches seasonal and yearly use.',
      ],
      ['Only recent usage is checked, from records that identify each user.', 'Rare users may be missed.'],
      [
        'No record identifies users, so usage is estimated from totals and by asking around.',
        'An estimate, not a list of names.',
      ],
    ],
  },
  {
    id: 'cost_basis',
    dimension: 'business_rules',
    label: 'Basis of the costs',
    text: "Should the cost estimate assume today's usage or expected growth, and does staff time for setting up and upkeep count?",
    why: "The cheapest option often changes once growth and people's hours are counted.",
    options: [
      ['Costs assume expected growth and include staff time.', 'Fullest picture, but needs a forecast.'],
      ["Costs assume today's usage and include staff time.", 'No forecast needed, but may date quickly.'],
      [
        "Costs assume today's usage and count only money paid to suppliers.",
        'Flatters options that need more upkeep.',
      ],
    ],
  },
  {
    id: 'trusted_labels',
    dimension: 'acceptance',
    label: 'Known right answers',
    text: "Are there trusted right answers to measure the model's mistakes against, or must someone label a sample by hand first?",
    why: 'A measured error rate is only as reliable as the answers that it is checked against.',
    options: [
      [
        'The model is measured against existing records, which are trusted as they are.',
        'Measuring can start at once.',
      ],
      [
        'The model is measured against existing records after an expert has checked a sample.',
        'Shows how far the records can be trusted.',
      ],
      ['The model is measured against a sample newly labelled by hand.', "Needs an expert's time first."],
    ],
  },
  {
    id: 'provider_proof',
    dimension: 'acceptance',
    label: 'Proof from the provider',
    text: "Is there access to the provider's test environment, and is a successful trial there enough, or must the provider confirm the answer in writing?",
    why: "A provider's documents, test environment and live service can each give a different answer.",
    options: [
      [
        "A trial in the provider's test environment, which is available, settles the answer.",
        'Quick, but the live service may differ.',
      ],
      [
        "The answer needs a trial in the test environment and the provider's written word.",
        'Safer, but waits on the provider.',
      ],
      [
        "With no test environment, the answer rests on the provider's documents and written word.",
        'Untested until something is built.',
      ],
    ],
  },
];
