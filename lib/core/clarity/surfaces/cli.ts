import type { Basics } from '../playbook';
import { FIELDS, RESULT, STEPS, UNATTENDED_FAILURES } from '../playbooks/facet-groups';
import { FOR_ALL_CODE } from './shared';

export const CLI: Basics = {
  id: 'cli',
  name: 'Command lines',
  topics: [
    {
      id: 'exit_codes',
      dimension: 'error_handling',
      label: 'Exit codes',
      text: 'Which outcomes must a script be able to tell apart by the exit code?',
      why: 'Scripts and CI see nothing else, and the codes cannot be changed once they rely on them.',
      cues: ['exit code|exit status|exits with|non zero|nonzero', 'exit & #number'],
      settles: UNATTENDED_FAILURES,
      always: ['check|validate|verify|lint & #flag|command|subcommand'],
      options: [
        ['Only success (0) and failure (not 0).', 'Enough for most scripts.'],
        [
          '0 for success, 1 when it ran and found something, 2 when it could not run.',
          'As diff and grep do.',
        ],
      ],
    },
    {
      id: 'piped',
      dimension: 'output',
      label: 'Piped output',
      text: 'What is printed when the output is piped or in CI: the same text, or a stable format for programs to read?',
      why: 'Colours, progress and prose break whatever parses the output.',
      cues: ['piped|tty|stdout|stderr|machine readable|not a terminal'],
      settles: [...RESULT, 'output.data'],
      recommend: true,
      always: ['#terse & #flag|output|print|list & !json|csv|yaml|quiet'],
      options: [
        [
          'The result alone, without colour, on standard output; the rest on standard error.',
          'Safe to pipe.',
        ],
        ['The same text, and JSON behind a flag.', 'The JSON has to stay stable.'],
      ],
    },
    {
      id: 'structure',
      dimension: 'output',
      label: 'The format',
      text: 'Which fields does the structured output hold, and do errors and warnings come in it or on standard error?',
      why: 'Scripts will depend on each field, and one stray line on piped output breaks them.',
      settles: ['output.data', ...RESULT],
      options: [
        ['The fields of the plain output; errors go to standard error.', 'Standard output always parses.'],
        ['Every field, with errors as entries among the results.', 'One stream; a larger contract.'],
      ],
    },
    {
      id: 'destructive',
      dimension: 'business_rules',
      label: 'Before it destroys anything',
      text: 'Does it ask before it removes or overwrites anything, and what does it do when nobody is there to answer?',
      why: 'A prompt hangs a script, and the lack of one loses files.',
      cues: ['dry run|confirm|confirmation|prompt|force|no changes'],
      recommend: true,
      options: [
        ['It asks in a terminal; elsewhere it refuses unless a flag says yes.', 'Safe in both.'],
        ['It never asks, and a dry run shows what it would do.', 'Quick; a slip is final.'],
      ],
    },
    {
      id: 'precedence',
      dimension: 'input',
      label: 'Where values come from',
      text: 'A flag, the environment and a config file give different values: which one wins?',
      why: 'People set a value in one place and wonder why another applies.',
      cues: ['precedence|override|wins|priority'],
      recommend: true,
      options: [
        ['The flag, then the environment, then the file.', 'What people expect.'],
        ['Differing values are an error.', 'No surprises; less convenient.'],
      ],
    },
    {
      id: 'reach',
      dimension: 'action',
      label: 'Which commands',
      text: 'Which commands does it cover, and how does it combine with the flags that they already have?',
      why: 'Two flags that contradict each other need a rule.',
      cues: ['all commands|every command|all subcommands|every subcommand|global flag|mutually exclusive'],
      options: [
        ['Only what is named; a combination that makes no sense is refused.', 'A small change.'],
        ['Every command for which it makes sense.', 'Consistent; more to test.'],
      ],
    },
    {
      id: 'usage',
      dimension: 'input',
      label: 'Usage',
      text: 'What exactly would someone type to use it, and what happens when they leave that out?',
      why: 'A name or a default cannot be changed once scripts use it.',
      settles: FIELDS,
      always: ['#terse & !#flag|#code'],
      options: [
        ['It has to be asked for; without that, everything stays as it is.', 'No script breaks.'],
        ['It is the new default, and a flag turns it off.', 'Existing scripts may notice.'],
      ],
    },
    {
      id: 'scripts',
      dimension: 'business_rules',
      label: 'Existing scripts',
      text: "Must scripts that rely on today's output, flags and defaults keep working unchanged?",
      why: 'They break at night, and nobody knows who wrote them.',
      unless: ['existing scripts|backward compatible|backwards compatible|breaking|keep working'],
      recommend: true,
      options: [
        ['Existing calls behave exactly as before.', 'The new behaviour has to be asked for.'],
        ['They may change, with a note in the changelog.', 'Cleaner; some scripts break.'],
      ],
    },
  ],
  conventions: [
    {
      id: 'cli.failures',
      label: 'Exit codes',
      text: 'Success exits with 0. A failure exits with another code, and names its cause on standard error.',
      settles: [...UNATTENDED_FAILURES, 'edge_cases.network'],
    },
    {
      id: 'cli.output',
      label: 'Output',
      text: 'Results go to standard output and notices to standard error. Colour and prompts need a terminal.',
      settles: [...RESULT, 'output.data'],
    },
    {
      id: 'cli.arguments',
      label: 'Arguments',
      text: 'Each argument is in --help; one that is missing or invalid is a usage error. Existing ones keep their meaning.',
      settles: [...FIELDS, ...STEPS, 'edge_cases.empty', 'edge_cases.largest'],
    },
    {
      id: 'cli.effects',
      label: 'Effects',
      text: 'A command has only the rights of whoever runs it, and leaves no half-written file if it is interrupted.',
      settles: ['actor.role', 'output.side_effects', 'edge_cases.concurrent', 'edge_cases.authorization'],
    },
    ...FOR_ALL_CODE,
  ],
};
