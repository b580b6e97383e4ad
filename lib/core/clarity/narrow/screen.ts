import type { Topic } from '../playbook';

export const NARROW_SCREEN: Topic[] = [
  {
    id: 'order_override',
    dimension: 'business_rules',
    label: 'Other sort orders',
    text: "Can people still switch to today's order, and does the new ranking give way when they choose a sort of their own?",
    why: 'People who look entries up by name or date lose their way when an order is forced on them.',
    options: [
      [
        "The new order is the default; today's stays available and a chosen sort wins.",
        'Needs a sort control.',
      ],
      ["The new order replaces today's, but any other chosen sort wins.", 'One default to maintain.'],
      [
        'The new ranking always comes first; a chosen sort only applies within it.',
        'Priority entries never sink.',
      ],
    ],
  },
  {
    id: 'grouping_rule',
    dimension: 'business_rules',
    label: 'What forms a group',
    text: 'What must entries have in common to be grouped into one, and how far apart in time may they be?',
    why: 'Too loose a rule buries entries that matter; too strict a rule leaves the clutter.',
    options: [
      ['Entries of the same kind about the same item are grouped, whatever their age.', 'Fewest rows.'],
      [
        'Entries of the same kind are grouped only within a set time of each other.',
        'The gap must be agreed.',
      ],
      ['Only matching entries that directly follow each other are grouped.', 'The sequence stays intact.'],
    ],
  },
  {
    id: 'group_as_one',
    dimension: 'business_rules',
    label: 'Acting on groups',
    text: 'Does a collapsed group count as one entry in totals and badges, and does an action on the group apply to everything inside?',
    why: 'One tap on a group can change entries that nobody has looked at.',
    options: [
      [
        'A group counts as one, and an action on it applies to all its entries.',
        'Quick, but easy to overreach.',
      ],
      ['Entries are counted singly, and an action on a group applies to them all.', 'Counts stay as today.'],
      [
        'Grouping is for display only; entries are counted and handled singly.',
        'Groups must be opened first.',
      ],
    ],
  },
  {
    id: 'note_editing',
    dimension: 'actor',
    label: 'Changing notes',
    text: 'Who may edit or delete a note once it is saved, and does the earlier wording stay on record?',
    why: 'Others may already have acted on what a note said.',
    options: [
      ['Only its author may edit or delete a note, and no history is kept.', 'Simplest to build.'],
      ['Its author and admins may change a note, and earlier wording is kept.', 'Needs a history.'],
      ['Saved notes cannot be changed; a correction is a new note.', 'Mistakes stay visible.'],
    ],
  },
  {
    id: 'note_audience',
    dimension: 'output',
    label: 'Who sees notes',
    text: 'Who sees a note besides its author, and do notes appear in shared links, printouts and exports?',
    why: 'People write frankly when they assume that a note stays inside.',
    options: [
      [
        'Colleagues with access see notes; shared links, printouts and exports omit them.',
        'Nothing reaches outsiders.',
      ],
      [
        'Notes appear wherever their subject does, including links and exports.',
        'Authors must write with care.',
      ],
      ['A note is private until its author chooses to share it.', 'Needs a choice on each note.'],
    ],
  },
  {
    id: 'guest_identity',
    dimension: 'actor',
    label: 'Identifying guests',
    text: 'Is holding the link or code enough to get in, even when it was forwarded, or must guests prove who they are?',
    why: 'Links get passed on, and whatever a guest does is then put down to the wrong person.',
    options: [
      ['Anyone holding the link or code gets in.', 'Easiest, but guests are unverified.'],
      ['Guests confirm a code sent to their email address or phone.', 'One more step for them.'],
      ['Guests must also give a detail that is already on record for them.', 'That detail must be held.'],
    ],
  },
  {
    id: 'acting_for_another',
    dimension: 'actor',
    label: 'Acting for someone',
    text: "Which actions may someone take on another person's behalf, and which stay with that person alone?",
    why: 'Handing over everything usually gives away far more than the task needs.',
    options: [
      ['A stand-in may do only the task named in the request.', 'Other tasks wait for the owner.'],
      ['The owner chooses which actions each stand-in may take.', 'Needs a list of permissions.'],
      [
        'A stand-in may do everything except change sign-in details or pass access on.',
        'Demands full trust.',
      ],
    ],
  },
  {
    id: 'hidden_elsewhere',
    dimension: 'business_rules',
    label: 'Hidden everywhere',
    text: 'Must the hidden details also be kept out of search results, notifications, attachments and exports?',
    why: 'Hiding something in one view achieves little while another still shows it.',
    options: [
      [
        'The details are withheld everywhere from people who may not see them.',
        'Every outlet must be checked.',
      ],
      [
        'The details are hidden only in the views named in the request.',
        'They can still be found elsewhere.',
      ],
    ],
  },
  {
    id: 'warn_or_block',
    dimension: 'business_rules',
    label: 'Warn or block',
    text: 'Does the warning stop people from going on, or can they override it, and is an override recorded with a reason?',
    why: 'A hard stop halts legitimate exceptions, while a soft one gets clicked away.',
    options: [
      ['People can go on after acknowledging the warning; nothing is recorded.', 'Least friction.'],
      ['Going on needs a reason, which is recorded with who gave it.', 'Overrides can be reviewed.'],
      ['Nobody can go on until the cause is put right.', 'No room for exceptions.'],
    ],
  },
  {
    id: 'flag_clearing',
    dimension: 'action',
    label: 'Clearing the warning',
    text: 'What clears the warning once it shows, and can someone dismiss it while the cause is still there?',
    why: 'Warnings that never go away are soon ignored, and dismissed ones are forgotten.',
    options: [
      [
        'The warning clears by itself once the cause is gone and cannot be dismissed.',
        'Always reflects the facts.',
      ],
      ['The warning can be dismissed, and returns if the item changes again.', 'Dismissals must be stored.'],
      ['The warning stays until someone marks it as dealt with.', 'A person checks every case.'],
    ],
  },
  {
    id: 'confirmation_bulk',
    dimension: 'edge_cases',
    label: 'Confirming several',
    text: 'When the action is taken on several items at once, is confirmation asked for once, for each item or not at all?',
    why: 'A mistake costs most when it hits many items, yet repeated prompts go unread.',
    recommend: true,
    options: [
      ['One confirmation covers the whole selection and says how much is affected.', 'Needs a summary.'],
      ['Each item is confirmed separately.', 'Slow for large selections.'],
      ['No confirmation is asked for, and the action can be undone.', 'Needs a reliable undo.'],
    ],
  },
  {
    id: 'undo_depth',
    dimension: 'business_rules',
    label: 'How far back',
    text: 'Can only the latest action be undone or several in a row, and does undo still work after leaving the screen?',
    why: 'A lasting history is a much larger job than taking back the last step.',
    options: [
      [
        'Only the latest action can be undone, until the person leaves the screen.',
        'Late discoveries are not covered.',
      ],
      ['Several actions can be undone in turn, until the person leaves the screen.', 'No history is stored.'],
      ['Actions can be undone later from a saved history.', 'Later edits may conflict.'],
    ],
  },
  {
    id: 'view_state_extent',
    dimension: 'output',
    label: 'What is restored',
    text: 'When someone comes back to the view, which of its filters, sort order, layout and scroll position are restored?',
    why: 'Restoring only part of a view still leaves people hunting for their place.',
    options: [
      [
        'Filters, sort order, layout and scroll position are all restored.',
        'People carry on where they left off.',
      ],
      [
        'Filters, sort order and layout are restored, and the view starts at the top.',
        'Copes with changed content.',
      ],
      ['Only what the request names is restored.', 'The rest resets as today.'],
    ],
  },
  {
    id: 'link_or_remembered',
    dimension: 'edge_cases',
    label: 'Links and tabs',
    text: "When someone opens a shared link to the view, do they see the sender's selection or their own remembered or default one?",
    why: 'Two people can open one link and unknowingly look at different things.',
    recommend: true,
    options: [
      [
        "A link shows the sender's selection and leaves the reader's own unchanged.",
        'The address must hold the selection.',
      ],
      ["A link always opens with the reader's own selection.", 'Exact views cannot be shared.'],
    ],
  },
  {
    id: 'colour_cue',
    dimension: 'output',
    label: 'Besides colour',
    text: 'Which label, icon or pattern carries the meaning for people who cannot tell the colours apart?',
    why: 'Colour alone is lost on colour-blind people, screen readers and plain printouts.',
    options: [
      ['A short text label accompanies each colour.', 'Clearest, but takes room.'],
      [
        'Each colour has its own icon or pattern, with a name for screen readers.',
        'Compact, but needs a key.',
      ],
    ],
  },
  {
    id: 'gesture_alternative',
    dimension: 'input',
    label: 'Touch and keyboard',
    text: 'How do people on a touch screen, or with only a keyboard, do what the hover, drag or gesture does?',
    why: 'Touch screens have no hover, and keyboards cannot drag or swipe.',
    options: [
      ['A visible control does the same by tap or keyboard.', 'Takes some room.'],
      ['The element itself responds to a tap and to the keyboard.', "Must not clash with today's actions."],
      ['Only the input method named in the request is supported.', 'Some people are left out.'],
    ],
  },
  {
    id: 'map_crowding',
    dimension: 'output',
    label: 'Crowded markers',
    text: 'When markers overlap or the map is zoomed out, are they merged into clusters, and what does a cluster show?',
    why: 'A map that reads well with a few markers becomes unusable with hundreds.',
    options: [
      ['Nearby markers merge into a cluster that shows their number.', 'Detail needs zooming in.'],
      ['A cluster shows its number and the most important status inside it.', 'Statuses need a ranking.'],
      ['Every marker is always drawn separately.', 'Dense areas are hard to read.'],
    ],
  },
  {
    id: 'location_sharing',
    dimension: 'business_rules',
    label: 'Location detail',
    text: 'How precise and how recent must the location be, and when does recording it start and stop?',
    why: "A live position reveals people's movements and drains their battery.",
    options: [
      [
        'The exact position is updated continuously, only while the task is under way.',
        "Needs the person's agreement.",
      ],
      ['An approximate position is updated now and then during the task.', 'Reveals less, but lags.'],
      ['The position is taken only when the person does something in the app.', 'No tracking in between.'],
    ],
  },
  {
    id: 'waiting_list_offer',
    dimension: 'business_rules',
    label: 'Holding a place',
    text: 'How long is a freed place held for the next person waiting, and do they keep their position if they miss the offer?',
    why: 'Long holds leave places unused, and short ones punish people who are busy.',
    options: [
      [
        'A place is held for a set time; whoever misses it keeps their position.',
        'Absent people slow each offer.',
      ],
      ['A place is held for a set time; whoever misses it leaves the list.', 'The list stays current.'],
      ['Nothing is held; everyone waiting is told and the first to accept gets it.', 'Favours the quickest.'],
    ],
  },
  {
    id: 'split_shares',
    dimension: 'business_rules',
    label: 'Dividing the total',
    text: 'Can the parts of a split be unequal, and where do shared extras and rounding differences go?',
    why: 'The parts must add up to the total, even when it does not divide evenly.',
    options: [
      [
        'Parts can be any size; extras are spread in proportion and the last takes the rest.',
        'More to enter.',
      ],
      ['Parts are always equal, and the last takes any rounding difference.', 'No special cases.'],
      [
        'Every part is entered by hand, and they must add up before saving.',
        'Nothing is allocated automatically.',
      ],
    ],
  },
  {
    id: 'split_changed_later',
    dimension: 'edge_cases',
    label: 'Changes after splitting',
    text: 'If the total changes or is cancelled after being split, what happens to the parts, including any already settled?',
    why: 'Otherwise the parts stop matching the total and nobody knows who owes what.',
    options: [
      [
        'Settled parts stand, and the difference goes to the open parts or is refunded.',
        'Shares may become uneven.',
      ],
      ['All parts are worked out again, and settled ones are topped up or refunded.', 'More corrections.'],
      ['The split is flagged for someone to correct by hand.', 'Needs a person each time.'],
    ],
  },
  {
    id: 'during_pause',
    dimension: 'business_rules',
    label: 'During the pause',
    text: 'What happens to things already under way or falling due during the pause: do they carry on, wait or get dropped?',
    why: 'Commitments made earlier do not stop just because a pause begins.',
    options: [
      [
        'Whatever is under way carries on, and only new things are stopped.',
        'Someone must still attend to them.',
      ],
      ['Everything waits and resumes when the pause ends.', 'A backlog builds up.'],
      ['Whatever falls due during the pause is skipped for good.', 'Nothing is made up afterwards.'],
    ],
  },
  {
    id: 'pause_ending',
    dimension: 'action',
    label: 'Ending the pause',
    text: 'Does the pause end by itself, and who or what may end it early?',
    why: 'An open-ended pause gets forgotten, and a rigid one gets in the way when plans change.',
    options: [
      [
        'The pause ends at a chosen time, and only whoever set it can end it sooner.',
        'Nobody else can step in.',
      ],
      [
        'The pause ends at a chosen time, or sooner if someone with access ends it.',
        'Others can overrule it.',
      ],
      ['The pause lasts until someone switches it off.', 'Easy to forget.'],
    ],
  },
  {
    id: 'lock_other_routes',
    dimension: 'business_rules',
    label: 'Reach of the block',
    text: 'Does the lock or block also stop automatic and indirect routes, such as scheduled actions, bulk changes and connected apps?',
    why: 'People trust a lock completely, so any way round it comes as a nasty surprise.',
    options: [
      ['Every route is blocked, including automatic ones.', 'Scheduled work may be refused.'],
      ['Only what people do by hand is blocked; automatic actions carry on.', 'Changes can still happen.'],
      ['Every route is blocked apart from an agreed list of exceptions.', 'The list must be drawn up.'],
    ],
  },
  {
    id: 'timeout_limit',
    dimension: 'business_rules',
    label: 'Idle time limit',
    text: 'Does a policy or contract cap the idle time, and can people keep extending their session indefinitely?',
    why: 'Idle limits often come from rules that the team cannot change.',
    options: [
      [
        'No rule caps the idle time, and a session can be extended again and again.',
        'Unattended devices stay open longer.',
      ],
      ['The idle time stays within policy, and extensions are unlimited.', 'The policy must be checked.'],
      [
        'The idle time stays within policy, and sessions have a fixed maximum length.',
        'Long tasks get interrupted.',
      ],
    ],
  },
  {
    id: 'unfinished_entry',
    dimension: 'edge_cases',
    label: 'Unfinished entries',
    text: 'If someone is interrupted or signed out halfway through, is what they have entered kept, and can they resume on another device?',
    why: 'Losing entries makes people give up, but keeping them stores data they never submitted.',
    options: [
      ['Entries are saved as a draft that can be resumed on any device.', 'Unsubmitted data is stored.'],
      ['Entries are kept on the same device only.', 'Risky on shared devices.'],
      ['Unfinished entries are discarded, after a warning where possible.', 'People start again.'],
    ],
  },
  {
    id: 'choice_list_upkeep',
    dimension: 'business_rules',
    label: 'List of choices',
    text: 'Who maintains the list of choices, and what do existing records show when a choice is renamed or retired?',
    why: 'Lists change over time, while old records and reports still point at them.',
    options: [
      [
        'Admins maintain the list, and old records keep the choice as it was.',
        'Reports mix old and new values.',
      ],
      ['Admins maintain the list and move old records to a replacement.', 'History is rewritten.'],
      ['The list is fixed in the product, and old records keep their values.', 'Changes need a release.'],
    ],
  },
  {
    id: 'new_field_effect',
    dimension: 'business_rules',
    label: 'Use of the field',
    text: 'Is the new field only there to be read, or must it also drive search, filters or automatic decisions?',
    why: 'A field that drives anything needs fixed values and a rule for records without one.',
    options: [
      ['The field is only stored and shown.', 'People act on it themselves.'],
      ['The field can also be searched, filtered and exported.', 'Needs consistent values.'],
      ['The field also feeds automatic rules or suggestions.', 'Those rules must be spelled out.'],
    ],
  },
  {
    id: 'loose_matching',
    dimension: 'business_rules',
    label: 'Matching variants',
    text: 'Do the alternative words and spellings that should match come from automatic rules or from a list that someone maintains?',
    why: 'Rules bring false matches, while a list only works as long as someone tends it.',
    options: [
      ['Automatic rules cover accents, punctuation and small misspellings.', 'True synonyms are missed.'],
      ['Staff maintain a list of terms that match each other.', 'Needs an owner.'],
      ['Automatic rules apply, and staff can add terms of their own.', 'Most to build.'],
    ],
  },
  {
    id: 'jump_target',
    dimension: 'edge_cases',
    label: 'Where to land',
    text: 'Where should the view land when several items qualify, or when the one it should move to has gone?',
    why: 'A jump to the wrong place is more confusing than no jump at all.',
    options: [
      ['The view lands on the first that qualifies, or stays put if there is none.', 'Predictable.'],
      ['The view lands on the nearest that qualifies, or at the top if there is none.', 'Least movement.'],
      ['The view moves only when exactly one item qualifies.', 'Otherwise people choose.'],
    ],
  },
  {
    id: 'prefill_fallback',
    dimension: 'edge_cases',
    label: 'Starting value',
    text: 'What is preselected when there is no earlier or matching value to go on, or that value is no longer valid?',
    why: 'People accept defaults without reading them, so a wrong guess gets saved.',
    options: [
      ['Nothing is preselected, and the person has to choose.', 'One more step, but no wrong guess.'],
      ["Today's default is used.", 'Familiar, but may be wrong.'],
      ['The closest valid value is preselected and marked for checking.', 'Needs a rule for closest.'],
    ],
  },
  {
    id: 'comparison_difference',
    dimension: 'business_rules',
    label: 'What counts as different',
    text: 'In the comparison, do blanks and differences only in format, units or order count as differences?',
    why: 'Trivial differences drown out the one that matters.',
    options: [
      [
        'Values are brought to one format first; a blank against a value is a difference.',
        'Needs conversion rules.',
      ],
      ['Every difference is marked, however small.', 'Nothing is missed, but it is noisy.'],
      ['Values are shown next to each other with nothing marked.', 'Readers spot differences themselves.'],
    ],
  },
  {
    id: 'scan_failure',
    dimension: 'error_handling',
    label: 'Failed scans',
    text: 'What happens when a code will not scan, is not recognised or is scanned twice in a row?',
    why: 'Damaged labels and double reads are routine, and each one holds up the next scan.',
    options: [
      ['The code can be typed in, unknown ones are refused and repeats are ignored.', 'Needs manual entry.'],
      ['Problem scans are set aside for review and scanning carries on.', 'Someone must review them.'],
      ['Scanning stops until the person has dealt with the problem.', 'Safe, but slower.'],
    ],
  },
  {
    id: 'offline_conflict',
    dimension: 'edge_cases',
    label: 'Offline conflicts',
    text: 'When changes made offline are uploaded and someone else has changed the same record meanwhile, which version wins?',
    why: "Without a rule, one person's work silently overwrites another's.",
    options: [
      ['Both versions are kept until a person chooses.', 'Needs a way to review conflicts.'],
      ['The most recent change wins.', 'The other change is lost.'],
      ['Offline work only adds entries and never overwrites any.', 'Corrections wait for a connection.'],
    ],
  },
  {
    id: 'submission_handling',
    dimension: 'action',
    label: 'After submitting',
    text: 'Who receives a new report or request, and does it change anything straight away or only once they have checked it?',
    why: 'A submission that lands with nobody is worse than the phone call it replaces.',
    options: [
      [
        'It goes to a staff queue, and nothing changes until it is accepted.',
        'Someone must watch the queue.',
      ],
      ['It takes effect at once, and staff are told and can reverse it.', 'False reports have an effect.'],
      ['It is passed to the system that staff already work in.', 'Needs a connection to that system.'],
    ],
  },
  {
    id: 'progress_stages',
    dimension: 'output',
    label: 'Stages shown',
    text: 'Which stages do people see, and how is a case shown when it goes backwards, stalls or leaves the usual path?',
    why: 'Real cases rarely follow the neat line that a progress display suggests.',
    options: [
      [
        'A fixed set of plain stages is shown, with a note for anything unusual.',
        'Statuses must be mapped to stages.',
      ],
      ['Events are listed as they happen, with no fixed path.', 'Says less about what comes next.'],
      ['Only the current stage and the next step are shown.', 'No history to explain.'],
    ],
  },
  {
    id: 'setting_change_effect',
    dimension: 'business_rules',
    label: 'Changing the value',
    text: 'When someone changes the setting, are existing and unfinished items worked out again, or does the new value only apply from then on?',
    why: 'Recalculating can alter results that people have already seen or relied on.',
    options: [
      ['The new value applies only from the moment of the change.', 'Old and new values coexist.'],
      ['Unfinished items take the new value, and finished ones stay as they are.', 'Open items may shift.'],
      ['Everything is worked out again with the new value.', 'Past results change.'],
    ],
  },
  {
    id: 'display_other_outputs',
    dimension: 'output',
    label: 'Print and exports',
    text: 'Must printouts, exports and emails that carry the same information change to match the screen?',
    why: 'They are usually built separately, and people notice when they disagree with the screen.',
    options: [
      ['Printouts, exports and emails all change to match.', 'More places to change and test.'],
      [
        'Printouts and emails change, while data exports stay as they are.',
        'Spreadsheets built on them keep working.',
      ],
      ['Only the screen changes.', 'The versions will differ.'],
    ],
  },
  {
    id: 'wording_owner',
    dimension: 'dependencies',
    label: 'Wording',
    text: 'Who writes and signs off the new wording, and is it the same for everyone or editable by admins?',
    why: 'Unapproved text holds up a release, and editable text is a feature of its own.',
    options: [
      ['The team writes one standard wording, and the requester approves it.', 'Quickest.'],
      ['One standard wording is used, approved by a legal or subject expert.', 'The release waits for them.'],
      ['A standard wording is supplied, and admins can edit it.', 'Needs a place to edit it.'],
    ],
  },
  {
    id: 'making_room',
    dimension: 'output',
    label: 'Making room',
    text: 'On the smallest screen in use, what gives way when the new layout does not fit?',
    why: 'Whatever is added or enlarged takes its space from something else.',
    options: [
      ['Content wraps or stacks, and nothing is hidden.', 'More scrolling.'],
      ['Less important details are shortened or moved behind a tap.', 'They must be ranked.'],
      ["Small screens keep today's layout.", 'Two layouts to maintain.'],
    ],
  },
  {
    id: 'forgotten_checkout',
    dimension: 'edge_cases',
    label: 'Forgotten check-out',
    text: 'What happens when someone forgets to check in or out, and who may correct the time afterwards?',
    why: 'Missed taps are common and leave entries open or times wrong.',
    options: [
      ['The person is reminded and can enter the time later, marked as corrected.', 'Relies on their word.'],
      ['A supervisor is told, and only they can correct the time.', 'More work for supervisors.'],
      ['An open entry closes by itself after a set time and is flagged.', 'The time is only a guess.'],
    ],
  },
  {
    id: 'stale_reading',
    dimension: 'error_handling',
    label: 'Out-of-date readings',
    text: 'How old may a live reading or status be before it counts as unknown, and what is shown then?',
    why: 'An old value that looks current leads people to the wrong decision.',
    options: [
      [
        'After a set time the last value is marked as old and shown with its age.',
        'People judge for themselves.',
      ],
      ["After a set time the value is replaced by 'unknown'.", 'Never misleads, but tells less.'],
    ],
  },
  {
    id: 'saved_personal_or_shared',
    dimension: 'actor',
    label: 'Personal or shared',
    text: 'Is what someone saves or pins theirs alone, or shared with others, and who may change the shared ones?',
    why: "Shared items need an owner, or one person's tidying undoes another's work.",
    options: [
      ['Saved items are personal, and nobody else sees them.', 'No permissions needed.'],
      [
        'Saved items are shared, and anyone who can edit may change them.',
        "People may undo each other's work.",
      ],
      ['People keep their own, and admins manage a shared set.', 'Two kinds to build.'],
    ],
  },
  {
    id: 'extra_charge_timing',
    dimension: 'business_rules',
    label: 'Paying the difference',
    text: 'Is any extra cost paid at the moment of the change or added to a later bill, and does the change wait for payment?',
    why: 'Otherwise people can end up with something that they have not paid for.',
    options: [
      [
        'The extra is paid at once, and the change applies only when payment succeeds.',
        'Needs a payment step.',
      ],
      ['The change applies at once, and the extra is collected later.', 'Some may go unpaid.'],
    ],
  },
];
