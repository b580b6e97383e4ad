import type { Topic } from '../playbook';

export const NARROW_CLI: Topic[] = [
  {
    id: 'progress_measure',
    dimension: 'output',
    label: 'Measure of progress',
    text: 'Should progress count items, bytes or stages, and is the total known before the work starts?',
    why: 'A percentage or time remaining needs a total, and finding one can be slow.',
    options: [
      ['Progress counts items against a total that is worked out first.', 'Counting may delay the start.'],
      ['Progress counts bytes against the total size.', 'Steadier when sizes vary.'],
      ['Progress shows the current stage and a running count, without a total.', 'No time remaining.'],
    ],
  },
  {
    id: 'quiet_output_readers',
    dimension: 'dependencies',
    label: 'Dropped lines',
    text: 'Does any script or audit record rely on the lines that would no longer be printed by default?',
    why: 'Whatever reads those lines would lose them without any error.',
    options: [
      ['Nothing relies on the dropped lines, so the output is shorter everywhere.', 'Simplest to build.'],
      ['The output is shorter only in a terminal; piped output keeps every line.', 'Scripts keep working.'],
      [
        'The output is shorter everywhere, and every line still goes to a log file.',
        'Scripts must read the log.',
      ],
    ],
  },
  {
    id: 'many_problems',
    dimension: 'output',
    label: 'Very many problems',
    text: 'When one run finds hundreds of errors or warnings, are they all printed, grouped by kind, or cut off with the rest in a file?',
    why: 'One repeated mistake can bury the few that need attention.',
    options: [
      ['Problems of the same kind are grouped, with a count and examples.', 'Rare problems stay visible.'],
      ['The first problems are printed, and the full list is written to a file.', 'A limit must be chosen.'],
      ['Every problem is printed, however many there are.', 'Complete, but can be very long.'],
    ],
  },
  {
    id: 'confirmation_in_scripts',
    dimension: 'business_rules',
    label: 'Confirming in scripts',
    text: 'How does a script get past the confirmation: with a plain yes flag, only by naming the target, or not at all?',
    why: 'A flag that skips the prompt soon becomes a habit and removes the protection.',
    options: [
      [
        'A yes flag skips the confirmation; without it, an unattended run fails.',
        'Easy to automate, and to misuse.',
      ],
      ["A script confirms by passing the target's exact name or count.", 'Existing scripts need changing.'],
      ['The confirmation cannot be skipped, and unattended runs are refused.', 'A person is always needed.'],
    ],
  },
  {
    id: 'resume_record',
    dimension: 'technical',
    label: 'What is already done',
    text: 'How does a resumed run know what is already done: from a progress record of its own, or by checking the destination?',
    why: 'A local record can be lost, or disagree with what really arrived.',
    options: [
      [
        'A resumed run checks the destination to see what is already done.',
        'Slower start, no record to lose.',
      ],
      ['A resumed run trusts a progress record saved by the earlier run.', 'Works only where the record is.'],
    ],
  },
  {
    id: 'resume_changed_input',
    dimension: 'edge_cases',
    label: 'Changes before resuming',
    text: 'If the input or settings changed since the interrupted run, should resuming refuse, start again, or redo only the affected parts?',
    why: 'Joining old and new work can give a wrong result that looks complete.',
    options: [
      ['Resuming is refused, with a message saying what changed.', 'The person decides what follows.'],
      ['The run starts again from the beginning, and says so.', 'Earlier work is lost.'],
      ['Only the parts affected by the change are redone.', "Each part's input must be tracked."],
    ],
  },
  {
    id: 'diff_noise',
    dimension: 'business_rules',
    label: 'What counts as different',
    text: 'Should the comparison report things that were only reordered, renamed or reformatted, or just real changes of content?',
    why: 'Harmless differences can hide the one change that matters.',
    options: [
      [
        'Order and formatting are ignored, and a rename is shown as one change.',
        'Needs a stable way to pair entries.',
      ],
      [
        'Order and formatting are ignored; a rename shows as a removal and an addition.',
        'Simple pairing by name.',
      ],
      ['Every difference is reported, including order and formatting.', 'Exact, but noisy.'],
    ],
  },
  {
    id: 'finding_severity',
    dimension: 'business_rules',
    label: 'Failure or warning',
    text: 'Which findings should make the check fail with a non-zero exit code, and which are only warnings?',
    why: 'A check that fails on small things gets switched off.',
    options: [
      [
        'Definite errors fail the check; warnings fail it only with a strict flag.',
        'Each rule needs a severity.',
      ],
      ['Every finding fails the check.', 'Small things can block work.'],
      ['Users set for each rule whether it fails the check or only warns.', 'Needs a settings file.'],
    ],
  },
  {
    id: 'accepted_findings',
    dimension: 'business_rules',
    label: 'Accepted findings',
    text: 'Can someone mark a finding as deliberate so that later checks stop reporting it, and where is that recorded?',
    why: 'Known exceptions that come back on every run teach people to ignore the report.',
    options: [
      ['Accepted findings are listed in an ignore file, each with a reason.', 'One place to review them.'],
      ['A finding is silenced by a marker beside the thing that causes it.', 'The input must allow markers.'],
      ['Findings cannot be silenced and are reported on every run.', 'Exceptions keep showing.'],
    ],
  },
  {
    id: 'preview_binding',
    dimension: 'edge_cases',
    label: 'Preview and real run',
    text: 'If things change between the preview and the real run, does the command act only on what was previewed, or work the list out afresh?',
    why: 'Otherwise the command may change something that nobody reviewed.',
    options: [
      ['The real run acts only on what the preview listed.', 'The list must be kept.'],
      ['The real run works the list out afresh.', 'It may differ from the preview.'],
      ['The real run stops if its list differs from the preview.', 'Busy data may need several tries.'],
    ],
  },
  {
    id: 'original_error_visible',
    dimension: 'output',
    label: 'Original error',
    text: 'Should the original error code or text stay visible beside the clearer message, for support staff and scripts that search for it?',
    why: 'People and scripts often recognise a problem by its old wording.',
    options: [
      ['The original code or text is printed beside the clearer message.', 'Searches keep working.'],
      ['The original code or text appears only with a debug flag.', 'Cleaner, but needs a second run.'],
      ['The clearer message replaces the original completely.', 'Anything matching the old text breaks.'],
    ],
  },
  {
    id: 'unchanged_detection',
    dimension: 'technical',
    label: 'Detecting changes',
    text: 'Is an item skipped as unchanged by its content or its modification time, and does a change of settings force everything to be redone?',
    why: 'A missed change leaves an outdated result without any warning.',
    options: [
      [
        'Content decides what is skipped, and changed settings redo everything.',
        'Reliable, but all content is read.',
      ],
      [
        'Modification time decides what is skipped, and changed settings redo everything.',
        'Fast, but copying can mislead it.',
      ],
      ['Content alone decides; after changing settings, a full run must be asked for.', 'Easy to forget.'],
    ],
  },
  {
    id: 'follow_gap',
    dimension: 'error_handling',
    label: 'Gaps while following',
    text: 'When the connection drops while following live output, should the command reconnect and catch up on what was missed, reconnect without catching up, or exit?',
    why: 'An unnoticed gap looks as though nothing happened.',
    options: [
      ['The command reconnects and delivers what was missed.', 'The source must keep a history.'],
      ['The command reconnects and marks the gap in its output.', 'Missed entries are lost.'],
      ['The command exits with an error when the connection drops.', 'Someone must restart it.'],
    ],
  },
  {
    id: 'output_file_exists',
    dimension: 'edge_cases',
    label: 'Existing output file',
    text: 'If the output file already exists, should the command refuse, write under a new name, or replace it once the new one is complete?',
    why: 'A second run can destroy an earlier result that cannot be made again.',
    options: [
      [
        'The command refuses before starting work, unless a force flag is given.',
        'Repeated runs need the flag.',
      ],
      ['The command writes under a new name and prints that name.', 'Old files pile up.'],
      [
        'The existing file is replaced only once the new one is complete.',
        'A failed run leaves the old file.',
      ],
    ],
  },
  {
    id: 'remembered_answers',
    dimension: 'business_rules',
    label: 'Saved defaults',
    text: 'Are saved answers and defaults kept for each person or shared in the project, and do unattended runs use them too?',
    why: 'Personal defaults can make one command behave differently on each machine.',
    options: [
      ['Defaults are kept for each person, and unattended runs ignore them.', 'Scripts stay predictable.'],
      [
        'Defaults are kept for each person and apply to all their runs.',
        'Scripts can differ between people.',
      ],
      ['Defaults are shared in a project file and apply to every run.', 'One edit affects the whole team.'],
    ],
  },
  {
    id: 'many_targets',
    dimension: 'error_handling',
    label: 'Repeated failures',
    text: 'When one target after another fails, should the command still try all the rest, or give up because the cause is probably shared?',
    why: 'One shared fault can waste a long run or harm every target.',
    options: [
      [
        'The command stops after a set number of failures in a row and lists what is left.',
        'A limit must be chosen.',
      ],
      [
        'The command tries every target and lists the failures at the end.',
        'A shared fault reaches them all.',
      ],
    ],
  },
];
