import type { Playbook } from '../playbook';

export const SCHEDULING: Playbook = {
  id: 'scheduling',
  name: 'Scheduling',
  surfaces: ['screen'],
  cues: [
    'booking system|online booking',
    'schedule & meeting|appointment|interview|lesson|visit & !view|see',
  ],
  verbs: ['book', 'reserve', 'reschedule'],
  act: 'book a time',
  traits: ['time', 'state', 'repeatable'],
  implies: { flows: ['Choose a time', 'Cancel or move it'], entities: 3, logic: 6 },
  rows: {
    errors: [
      ['The time was just taken', 'That time is no longer free.', 'Nothing is booked', 'Picks another'],
    ],
  },
  topics: [
    {
      id: 'availability',
      dimension: 'business_rules',
      label: 'Which times are open',
      text: 'Which times are open when {anActor} {acts}: how soon, how far ahead, and who sets them?',
      why: 'These rules are most of the work.',
      settles: ['business_rules.validation'],
      options: [
        ['Any free time within the hours that the host sets.', 'Needs a place to set them.'],
        ['Only slots that the host has published one by one.', 'Full control; more upkeep.'],
      ],
    },
    {
      id: 'last_slot',
      dimension: 'edge_cases',
      label: 'The last slot',
      text: 'Two {actors} go for the last free slot at once: who gets it?',
      why: 'Checking first and saving afterwards lets both through.',
      settles: ['edge_cases.concurrent', 'edge_cases.race'],
      recommend: true,
      options: [
        ['The first to confirm; the other is told at once and offered other times.', 'No double booking.'],
        ['The first to choose it, for whom it is held for a few minutes.', 'Gentler; holds must expire.'],
      ],
    },
    {
      id: 'changes',
      dimension: 'business_rules',
      label: 'Cancelling and moving',
      text: 'Until when can {theActor} cancel or move it, and what happens to the freed time?',
      why: 'Late changes leave gaps that nobody can fill.',
      cues: ['cancel|reschedule|move & until|before|notice'],
      options: [
        ['Until 24 hours before; the time is free again at once.', 'Later changes go through the host.'],
        ['Until it starts; the time is free again at once.', 'Flexible; more gaps.'],
      ],
    },
  ],
};

export const TIMED_JOB: Playbook = {
  id: 'timed_job',
  name: 'On a schedule',
  precedence: 'fallback',
  cues: [
    'cron|nightly|every night|every morning|every hour|scheduled job|on a schedule & !the nightly|the cron|our nightly',
  ],
  traits: ['time', 'repeatable'],
  topics: [
    {
      id: 'missed',
      dimension: 'edge_cases',
      label: 'Missed and overlapping runs',
      text: 'A run is missed, or is still going when the next is due: is it made up for, and may two run at once?',
      why: 'Both happen, and nobody is watching.',
      cues: ['missed|overlap|catch up'],
      settles: ['edge_cases.concurrent', 'edge_cases.idempotency'],
      options: [
        ['A missed run is made up for once, and never two run at once.', 'Needs a record of runs.'],
        ['It is skipped, and the next run covers it.', 'Simple; results can be late.'],
      ],
    },
  ],
};
