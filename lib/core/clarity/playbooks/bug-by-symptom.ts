import type { Topic } from '../playbook';

/** What has to be decided about each kind of fault before it can be fixed. */
export const BUG_BY_SYMPTOM: Topic[] = [
  {
    id: 'depth',
    dimension: 'output',
    label: 'How deep it goes',
    text: 'Is it only shown wrongly, or is the wrong value also saved, charged or passed on?',
    why: 'One is a slip in the display; the other spoils data every day that it stays.',
    background: true,
    options: [
      ['It is only shown wrongly; what is stored is right.', 'A small fix.'],
      ['The wrong value is stored or passed on too.', 'What it reached has to be checked.'],
    ],
  },
  {
    id: 'sample',
    dimension: 'input',
    label: 'A failing example',
    text: 'Can you give the exact file, record or request that fails, with the log from that moment?',
    why: 'Most such faults depend on something in the input that no description mentions.',
    background: true,
    unless: ['attached|attaching|#block'],
    options: [
      ['Any input of that kind shows it.', 'The builder makes one.'],
      ['Only certain ones do, and the requester supplies one.', 'It becomes the test case.'],
    ],
  },
  {
    id: 'overlap',
    dimension: 'edge_cases',
    label: 'Two at once',
    text: 'When one operation arrives while another is still under way, should it wait, be refused, or cancel the first?',
    why: 'Each removes the fault, and each behaves differently for whoever comes second.',
    options: [
      ['It waits for the first to finish.', 'Nothing is lost; it needs a time limit.'],
      ['It is refused, and can be tried again.', 'The caller has to handle that.'],
      ['It cancels the first.', 'The first must be safe to stop.'],
    ],
  },
  {
    id: 'sameness',
    dimension: 'business_rules',
    label: 'What makes a duplicate',
    text: 'What identifies two of them as the same one, and which is kept if they differ?',
    why: 'Too loose a rule drops real ones, and too strict a rule lets the duplicates through.',
    options: [
      ['The same id from the sender; the first is kept.', 'Corrections are ignored.'],
      ['The same id from the sender; the latest replaces the earlier.', 'Corrections count.'],
      ['The same content within a short time.', 'Needs no id; can drop a real repeat.'],
    ],
  },
  {
    id: 'clock',
    dimension: 'business_rules',
    label: 'Whose clock counts',
    text: 'Whose time zone decides the date and time here, and what must hold across midnight and when the clocks change?',
    why: 'A fix for one zone or one day usually breaks another.',
    options: [
      ['That of the person who looks at it.', 'Two people can see different dates.'],
      ['That of the place or account that it belongs to.', 'The same for everyone.'],
      ['UTC.', 'Simple; people convert.'],
    ],
  },
  {
    id: 'calculation',
    dimension: 'business_rules',
    label: 'The right figure',
    text: 'Which rule or source gives the right figure, and at which step is it rounded?',
    why: 'Without a reference, one wrong figure is exchanged for another.',
    options: [
      ['Each part is rounded, and the total is their sum.', 'The parts add up.'],
      ['Only the total is rounded.', 'Most exact; the parts may not add up.'],
      ['It matches a worked example that the requester supplies.', 'That becomes the test.'],
    ],
  },
  {
    id: 'kept',
    dimension: 'business_rules',
    label: 'What must survive',
    text: 'Exactly what must be kept, and must it also survive a restart, a sign-out or a change of device?',
    why: 'Keeping it for a moment and keeping it for good are different fixes.',
    options: [
      ['All that was entered or chosen, for as long as the session lasts.', 'Nothing new is stored.'],
      [
        'All of it, also after a restart or a new sign-in.',
        'It has to be stored, and cleared at some point.',
      ],
    ],
  },
  {
    id: 'freshness',
    dimension: 'business_rules',
    label: 'How soon it must be current',
    text: 'How soon after a change must the new state take effect, also when the change was made somewhere else?',
    why: 'At once and within minutes are different fixes.',
    options: [
      ['At once, wherever the change was made.', 'Every copy has to be told.'],
      ['Within a few minutes.', 'Copies can simply expire.'],
    ],
  },
  {
    id: 'size',
    dimension: 'edge_cases',
    label: 'How much it must cope with',
    text: 'Up to which size or load must it work, how fast, and what should happen beyond that?',
    why: 'Otherwise the limit is only moved, and the fault comes back.',
    options: [
      [
        'The largest real case today, with room to spare; more is refused clearly.',
        'Needs that case as a test.',
      ],
      ['Any size, however long it takes.', 'May need a redesign.'],
    ],
  },
  {
    id: 'failure',
    dimension: 'error_handling',
    label: 'When the step fails',
    text: 'When that step fails or gets no answer, should it try again, stop with an error, or skip it and go on?',
    why: 'The step will fail again, whatever is fixed now.',
    options: [
      ['It stops, and reports the cause.', 'Nothing goes unnoticed.'],
      ['It tries again a few times, then stops and reports.', 'The step must be safe to repeat.'],
      ['It skips that one, reports it and goes on.', 'The result can be incomplete.'],
    ],
  },
  {
    id: 'locale',
    dimension: 'edge_cases',
    label: 'Languages and formats',
    text: 'Which languages, characters and regional formats must work, and which setting decides between them?',
    why: 'A fix for the one reported leaves the others broken.',
    options: [
      ["All that the product offers, by the person's own setting.", 'Each needs a test.'],
      ['Only the one that was reported.', 'Quick; others may follow.'],
    ],
  },
  {
    id: 'exposure',
    dimension: 'actor',
    label: 'What was exposed',
    text: 'Who could see or do what they should not, and must access be revoked, logs be checked or anyone be told?',
    why: 'Closing the hole does not undo what went through it.',
    functions: ['tech_lead', 'security'],
    options: [
      ['Closing it is enough.', 'A code change only.'],
      ['Past use is checked, access is revoked, and those affected are told.', 'May have a legal deadline.'],
    ],
  },
];
