import type { Playbook } from '../playbook';

export const INTEGRATION: Playbook = {
  id: 'integration',
  name: 'Integration',
  surfaces: ['screen', 'api', 'other'],
  cues: [
    'integrate|integration|connector & !integration test|continuous integration',
    'sync|connect|push|post|create & #service & !sms|smtp|account|webhook',
  ],
  traits: ['external', 'cascade'],
  implies: { flows: ['Connect', 'Exchange data'], entities: 2, integrations: 1, logic: 4 },
  topics: [
    {
      id: 'direction',
      dimension: 'business_rules',
      label: 'What is exchanged',
      text: 'Which data goes in which direction, and what happens when it is later changed or deleted on either side?',
      why: 'One way is a copy; both ways needs a rule for every clash.',
      settles: ['business_rules.workflow', 'edge_cases.race', 'edge_cases.concurrent'],
      options: [
        ['One way, from here; later changes and deletions follow, and this side wins.', 'Simple.'],
        ['Both ways; the later change wins.', 'A change can be lost.'],
      ],
    },
    {
      id: 'credentials',
      dimension: 'dependencies',
      label: 'The account',
      text: "Does it use one account with the outside service or each person's own, and is a test account available?",
      why: 'Waiting for access stops the work halfway.',
      settles: ['dependencies.services'],
      options: [
        ['One account, which an administrator connects.', 'Everything appears under that name.'],
        ['Each person connects their own.', 'Needs a consent step for each.'],
      ],
    },
    {
      id: 'outage',
      dimension: 'error_handling',
      label: 'When the service fails',
      text: 'The outside service is down or has revoked access: does the work here still go through, and who is told?',
      why: 'Every outside service fails sometimes.',
      settles: ['edge_cases.retries', 'edge_cases.cascade', 'edge_cases.network'],
      options: [
        ['It goes through; the exchange is retried, and its owner is told if that fails.', 'Needs a queue.'],
        ['It is refused, with the reason.', 'Always in step, but their outage is yours.'],
      ],
    },
  ],
};

export const COLLABORATION: Playbook = {
  id: 'collaboration',
  name: 'Working together live',
  precedence: 'sole',
  surfaces: ['screen'],
  cues: [
    'real time|realtime|live|simultaneous & collaboration|collaborative|collaborate|co editing|edit together',
  ],
  traits: ['state'],
  implies: {
    flows: [
      'Join',
      'Edit together',
      'Show who is there',
      'Merge changes',
      'Reconnect',
      'Undo',
      'Keep versions',
    ],
    entities: 5,
    integrations: 2,
    logic: 10,
  },
  topics: [
    {
      id: 'feasibility',
      dimension: 'technical',
      label: 'Feasibility',
      text: 'Merging live edits is months of work on most systems. Has anyone shown that it is feasible on this one?',
      why: 'It can mean replacing the editor and the way that content is stored.',
      cues: ['crdt|yjs|automerge|operational transform'],
      options: [
        [
          'Nobody has, and it is unclear whether it is feasible.',
          'The architect gives a cost or alternatives.',
        ],
        ['It has been shown, and it is built as asked.', 'Work can start.'],
        ['Seeing who is there, with one editor at a time, is enough.', 'A small part of the work.'],
      ],
    },
    {
      id: 'extent',
      dimension: 'edge_cases',
      label: 'How many, and on what',
      text: 'Which content is edited together, by how many people at once, and what of someone who drops offline?',
      why: 'Plain text for three is a different system from tables for fifty.',
      settles: ['edge_cases.concurrent', 'edge_cases.race', 'edge_cases.largest', 'edge_cases.network'],
      options: [
        ['Text, by a handful of people; editing pauses while offline.', 'The smallest useful version.'],
        ['All content, by dozens; offline edits are merged later.', 'The hardest version.'],
      ],
    },
  ],
};

export const OFFLINE: Playbook = {
  id: 'offline',
  name: 'Offline use',
  surfaces: ['screen'],
  cues: ['offline|without internet|without a connection|no signal|no connection & !payment|take offline'],
  implies: { logic: 6 },
  topics: [
    {
      id: 'extent',
      dimension: 'business_rules',
      label: 'What works offline',
      text: 'What has to be on the device beforehand, and can anything be changed while there is no connection?',
      why: 'Reading needs a cache; changing needs a queue and a rule for clashes.',
      options: [
        ['What was saved or opened can be read; nothing can be changed.', 'No clashes.'],
        ['Changes are kept on the device and sent later.', 'Needs merging.'],
      ],
    },
    {
      id: 'status',
      dimension: 'edge_cases',
      label: 'A weak connection',
      text: 'Does a weak or flickering connection count as offline, and does it switch back by itself?',
      why: 'A connection that barely works is commoner than none.',
      cues: ['weak|flaky|flickering|reconnect|signal returns'],
      settles: ['edge_cases.network'],
      options: [
        [
          'It counts as offline after a few seconds without an answer, and switches back by itself.',
          'Smooth.',
        ],
        ['Only a missing connection counts.', 'Simple; weak ones hang.'],
      ],
    },
  ],
};
