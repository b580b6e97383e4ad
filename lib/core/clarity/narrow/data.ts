import type { Topic } from '../playbook';

export const NARROW_DATA: Topic[] = [
  {
    id: 'merge_survivor',
    dimension: 'business_rules',
    label: 'Merging duplicates',
    text: "When duplicates are merged and their details disagree, which record's values are kept, and can a wrong merge be undone?",
    why: 'A merge discards values, and two records that only look alike are hard to separate again.',
    options: [
      [
        'The newest values are kept, and the originals are stored so it can be undone.',
        'Needs a history of merges.',
      ],
      ["A chosen record's values are kept, and the merge can be undone.", 'Someone must choose each time.'],
      ["The oldest record's values are kept, and the merge is final.", 'Mistakes are repaired by hand.'],
    ],
  },
  {
    id: 'labelled_examples',
    dimension: 'dependencies',
    label: 'Labelled examples',
    text: 'Are there past cases with the right answer already confirmed, to tune and test against, or who will label a sample?',
    why: 'Without known answers, nobody can set a threshold or say how often the results are wrong.',
    options: [
      ['Confirmed past cases exist and are used as the test set.', 'Accuracy can be measured at once.'],
      ['People who know the subject label a sample before building starts.', 'Their time must be booked.'],
      [
        "It starts without labels, and reviewers' decisions are collected as labels.",
        'Accuracy is unknown at first.',
      ],
    ],
  },
  {
    id: 'false_flags',
    dimension: 'acceptance',
    label: 'False alarms',
    text: 'Which is worse, a wrongly flagged case or a missed one, and how many flags can people realistically review after each run?',
    why: 'Catching more real cases always brings more false ones, and an overfull queue gets ignored.',
    options: [
      ['A missed case is worse, so every plausible case is flagged.', 'More review work.'],
      ['A wrong flag is worse, so only strong cases are flagged.', 'Some real cases slip through.'],
      [
        'Cases are ranked, and only as many are flagged as reviewers can handle.',
        'The cut-off varies between runs.',
      ],
    ],
  },
  {
    id: 'dismissed_flags',
    dimension: 'business_rules',
    label: 'Cases already flagged',
    text: 'Once a flagged case has been reviewed and dismissed, should later runs raise it again, and what would have to change first?',
    why: 'The same false alarm in every run buries the new findings.',
    recommend: true,
    options: [
      ['A dismissed case is raised again only if the data behind it changes.', 'Decisions must be stored.'],
      ['A dismissed case is never raised again.', 'A later real problem may be missed.'],
      ['Every run lists all current cases, whether reviewed or not.', 'Reviewers see repeats.'],
    ],
  },
  {
    id: 'no_history',
    dimension: 'edge_cases',
    label: 'Too little history',
    text: 'What forecast or score does a newcomer with little or no history get, and how much history is enough for one of its own?',
    why: 'New cases turn up all the time, and a figure based on a few records is mostly chance.',
    options: [
      [
        'Below a set amount of history, the figure for similar cases is used and marked.',
        'Everything gets a figure.',
      ],
      [
        'Below a set amount of history, no figure is given and the reason is shown.',
        'Readers must cope with gaps.',
      ],
      ['Whatever history exists is used, with a mark for low confidence.', 'Early figures will jump about.'],
    ],
  },
  {
    id: 'unsure_prediction',
    dimension: 'edge_cases',
    label: 'Unsure results',
    text: 'When the model is unsure, or two answers fit equally well, should it store its best guess, give no answer, or leave it to a person?',
    why: 'A forced guess looks as certain as any other result to whoever uses it.',
    options: [
      ['The best guess is stored together with its confidence.', 'Readers choose their own cut-off.'],
      ['Below a set confidence, the result is stored as unknown.', 'Fewer errors, more gaps.'],
      ['Unsure cases go to a person to decide.', 'Someone must work through them.'],
    ],
  },
  {
    id: 'change_detection',
    dimension: 'dependencies',
    label: 'Spotting changed rows',
    text: 'Does the source reliably mark every changed and deleted row, or must a regular full reload catch what the incremental load misses?',
    why: 'Deletions and edits that leave no timestamp make the copy drift without any error.',
    options: [
      ['The source logs every change and deletion, so full reloads run only on request.', 'Cheapest to run.'],
      [
        'Changes are found by timestamp, and a regular full reload catches the rest.',
        'Deletions show up late.',
      ],
      [
        'The source marks nothing reliably, so each run compares rows with the copy.',
        'The whole source is still read.',
      ],
    ],
  },
  {
    id: 'snapshot_history',
    dimension: 'business_rules',
    label: 'Snapshot history',
    text: 'How long is each snapshot kept, and must dates before the first one be rebuilt from older records?',
    why: 'Snapshots pile up with every run, and values already overwritten may be beyond recovery.',
    options: [
      ['History starts with the first snapshot, and all snapshots are kept.', 'Storage keeps growing.'],
      [
        'History starts with the first snapshot, and older ones are thinned out.',
        'Less detail for the distant past.',
      ],
      [
        'Earlier dates are rebuilt where records allow, and all snapshots are kept.',
        'Rebuilt dates may be approximate.',
      ],
    ],
  },
  {
    id: 'sent_corrections',
    dimension: 'business_rules',
    label: 'Correcting sent figures',
    text: 'When figures that were already sent or published turn out wrong, is that period issued again, or does the next delivery carry an adjustment?',
    why: 'Recipients have acted on the old figures, and their totals must still agree with the source.',
    options: [
      [
        'Sent periods stay frozen, and the next delivery carries a marked adjustment.',
        'Past files stay as received.',
      ],
      [
        'The period is issued again as a new version, and recipients are told.',
        'Recipients must replace their copy.',
      ],
      ['Every delivery holds the full history with all corrections.', 'Old figures change without notice.'],
    ],
  },
  {
    id: 'file_handover',
    dimension: 'action',
    label: 'Sending the file',
    text: 'Does someone sign off each file before it goes to the recipient, and who puts it right if the recipient rejects it?',
    why: 'A sent file cannot be called back, and an unnoticed rejection can mean a missed deadline.',
    options: [
      ['A named person approves each file and deals with any rejection.', 'They need cover when away.'],
      [
        'Files go out once automatic checks pass; rejections alert the team that runs the job.',
        'No waiting, but no human check.',
      ],
      [
        'The job only prepares the file; a person sends it and follows it up.',
        'Sending can still be forgotten.',
      ],
    ],
  },
  {
    id: 'source_access',
    dimension: 'dependencies',
    label: 'Getting the data',
    text: 'Does the source offer its data through an API, files or database access, and how far back must the first load go?',
    why: 'The way in decides most of the work, and many sources keep only recent history.',
    options: [
      [
        "Data is fetched from the source's API, with all the history it offers.",
        'The first load may be slow.',
      ],
      ['The source delivers files, and history comes as a one-off export.', 'The export must be arranged.'],
      ["Data is read from the source's database, from go-live onwards.", 'No earlier figures to compare.'],
    ],
  },
  {
    id: 'more_often',
    dimension: 'dependencies',
    label: 'Running more often',
    text: "Are the job's sources refreshed often enough for the new schedule, and can they take the load of being read that often?",
    why: 'A more frequent run over the same old inputs costs more and is no fresher.',
    options: [
      ['The sources are fresh enough and can take the load; only this job changes.', 'A small change.'],
      [
        'The loads that feed the job are made more frequent as part of this work.',
        'More jobs change, at more cost.',
      ],
      ['Each run uses whatever has arrived and states how old that is.', 'Some figures will lag.'],
    ],
  },
  {
    id: 'erasure_copies',
    dimension: 'business_rules',
    label: 'Copies of deleted data',
    text: 'Must the deletion also reach backups, results derived from the data, and copies already passed to others?',
    why: 'Deleted data lives on in its copies, and a restore or reload can bring it back.',
    options: [
      [
        'Live and derived data are deleted; backups expire, and restores delete it again.',
        'A list of deletions must be kept.',
      ],
      [
        'Every copy is deleted, backups included, and recipients are told to do the same.',
        'Thorough, but far more work.',
      ],
      ['Only the main store is cleared; other copies stay as they are.', 'May not meet legal duties.'],
    ],
  },
  {
    id: 'unusual_days',
    dimension: 'edge_cases',
    label: 'Unusual days',
    text: 'How are holidays, planned changes and past incidents treated when working out what a normal day looks like?',
    why: 'Odd days distort the expected level, which gives false alarms and poor forecasts.',
    options: [
      [
        'Days on a maintained list are left out when the normal level is worked out.',
        'Someone must keep the list.',
      ],
      ['Holidays are compared with earlier holidays, and incidents are left out.', 'Needs a long history.'],
      ['All days count alike, with a method that plays down extreme values.', 'Holidays will look abnormal.'],
    ],
  },
  {
    id: 'outside_processing',
    dimension: 'technical',
    label: 'Outside services',
    text: 'May the text, images or recordings be sent to an outside service for processing, or must they stay on your own systems?',
    why: 'Such content often holds personal details, and the answer decides which models can be used.',
    options: [
      ['Content stays on our own systems and is processed there.', 'Models must be run in-house.'],
      ['Content may go to an approved outside service.', 'Needs a contract and a budget.'],
      ['Content may go outside only after personal details are removed.', 'Removal can miss some.'],
    ],
  },
  {
    id: 'trial_before_switch',
    dimension: 'acceptance',
    label: 'Trying the new method',
    text: 'Must the new method beat the current one in a live trial before everyone gets its results, or is a comparison on past data enough?',
    why: 'A method that looks better on past data can still do worse with real people.',
    options: [
      [
        'The new method goes to a share of users first and must do better there.',
        'Strongest proof, but takes time.',
      ],
      [
        'Both methods run side by side, and the results are compared before switching.',
        'Double the running cost for a while.',
      ],
      ['A comparison on past data is enough to switch.', 'Quick, but live effects are untested.'],
    ],
  },
  {
    id: 'definition_break',
    dimension: 'output',
    label: 'Comparing with the past',
    text: 'Are earlier periods restated under the new definition so that trends and targets stay comparable, or do figures already reported stay as they were?',
    why: 'A changed definition looks like a real jump or fall in every trend.',
    options: [
      ['Reported figures stay, and the date of the change is marked.', 'Trends have a visible break.'],
      ['Earlier periods and targets are restated under the new definition.', 'Old reports no longer match.'],
      ['Old and new figures are both kept, for earlier periods too.', 'Two figures to explain.'],
    ],
  },
  {
    id: 'reference_rates',
    dimension: 'input',
    label: 'Changing rates',
    text: "Who keeps the rates, factors or lookup tables behind the calculation up to date, and does a rerun use today's values or those valid then?",
    why: 'Without dated values, a rerun changes past results and nobody can reproduce them.',
    options: [
      [
        'The business team maintains dated values, and reruns use those valid then.',
        'Past results can be reproduced.',
      ],
      [
        'Dated values are loaded from their publisher, and reruns use those valid then.',
        'One more feed to run.',
      ],
      [
        'Developers maintain one current set of values, which reruns also use.',
        'Reruns can change past results.',
      ],
    ],
  },
];
