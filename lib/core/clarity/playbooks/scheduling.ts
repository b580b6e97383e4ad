import type { Playbook } from '../playbook';
import { RESULT } from './facet-groups';

export const SCHEDULING: Playbook = {
  id: 'scheduling',
  name: 'Scheduling',
  unfitFor: 'looking',
  cues: [
    'booking system|booking form|online booking|appointment|reservation|time slot|reschedule & !view|see|list|send|sms|export|report|search|reminder|remind|notify|pay|history',
    'schedule & meeting|call|session|visit|interview|lesson|shift|class|check in|pickup|delivery & !view|see',
  ],
  verbs: ['book', 'reserve', 'reschedule'],
  act: 'book a time',
  traits: ['time', 'state', 'repeatable'],
  implies: { flows: ['Choose a time', 'Cancel or move it'], entities: 3, logic: 6 },
  rows: {
    errors: [
      [
        'The time was just taken',
        'That time has just been taken. Choose another.',
        'The free times are reloaded and other entries are kept',
        'Chooses another time',
      ],
      [
        'The time is outside what is allowed',
        'That time is not available.',
        'Nothing is saved',
        'Chooses from the times on offer',
      ],
    ],
    fields: [
      [
        'Start',
        'date and time, with zone',
        'yes',
        'a free time in the future',
        'tomorrow 14:00',
        'yesterday 14:00',
      ],
      ['Note', 'text', 'no', 'up to 500 characters', 'First visit', '501 characters'],
    ],
    steps: [
      ['{TheActor} opens the calendar and sees the free times.'],
      ['They choose one and confirm.'],
      ['The system checks that it is still free, saves it and confirms.'],
    ],
  },
  topics: [
    {
      id: 'last_slot',
      dimension: 'edge_cases',
      label: 'Two people, one slot',
      text: 'Two {actors} go for the last free slot at once: who gets it?',
      why: 'A double booking is found when both turn up.',
      settles: ['edge_cases.concurrent', 'edge_cases.race'],
      options: [
        [
          'The first to confirm; the other is told at once and offered the nearest free times.',
          'Needs a database constraint.',
        ],
        ['The first to open it holds it for 10 minutes.', 'No surprise at the end; holds must expire.'],
        ['The first to confirm; the other joins a waiting list.', 'Fills cancellations; one more flow.'],
      ],
    },
    {
      id: 'availability',
      dimension: 'business_rules',
      label: 'Which times are open',
      text: 'Which times are open when {anActor} {acts}: how soon, how far ahead, and who sets them?',
      why: "These limits are the calendar's real rules.",
      settles: ['business_rules.validation'],
      options: [
        [
          'Free times within the hours that the host sets, from 2 hours to 90 days ahead, with no overlaps.',
          'Needs opening hours.',
        ],
        ['Any future time; an overlap only brings a warning.', 'Flexible; people sort out clashes.'],
      ],
    },
    {
      id: 'changes',
      dimension: 'business_rules',
      label: 'Cancelling and moving',
      text: 'Until when can {theActor} cancel or move it, and what happens to the freed time?',
      why: 'Late cancellations cost someone money.',
      settles: ['business_rules.workflow'],
      cues: ['cancel|reschedule & #measure'],
      options: [
        [
          'Until 24 hours before; the time is free again at once, and later changes go through the host.',
          'Protects the host.',
        ],
        ['Until it starts; the time is free again at once.', 'Friendly; more gaps.'],
      ],
    },
    {
      id: 'result',
      dimension: 'output',
      label: 'Confirmation',
      text: 'What do {theActor} and the other people involved get once the time is set?',
      why: "What is not in people's calendars gets missed.",
      settles: [...RESULT, 'output.data', 'output.side_effects'],
      options: [
        [
          'A confirmation on screen, and an email to everyone involved with date, time, zone and a calendar file.',
          'Needs mail.',
        ],
        ['A confirmation on screen only.', 'Nothing to send; more no-shows.'],
      ],
    },
  ],
};
