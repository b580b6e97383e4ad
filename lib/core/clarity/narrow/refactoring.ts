import type { Topic } from '../playbook';

export const NARROW_REFACTORING: Topic[] = [
  {
    id: 'shared_pipeline_version',
    dimension: 'technical',
    label: 'Shared definition',
    text: 'Does a change to the shared workflow, module or base image reach all its users at once, or does each pin a version?',
    why: 'With one shared definition, a single mistake can break every build or deployment.',
    options: [
      [
        'Each user of the shared definition pins a version and upgrades separately.',
        'Changes can be tried first; versions drift.',
      ],
      [
        'Every user of the shared definition always follows the latest version.',
        'One edit reaches all, mistakes included.',
      ],
    ],
  },
  {
    id: 'live_drift',
    dimension: 'dependencies',
    label: 'Drift and freeze',
    text: 'If the live infrastructure no longer matches its code, which of the two is right, and can other changes be frozen during the move?',
    why: 'Changes made by hand or in parallel make it impossible to show that the move altered nothing.',
    options: [
      [
        'The code is first brought in line with what is live, and other changes are frozen.',
        'Clear proof; other work waits.',
      ],
      [
        'Live systems are first reset to match the code, and other changes are frozen.',
        'Fixes made by hand are lost.',
      ],
      [
        'What is live is kept, and the move goes in small steps while other changes continue.',
        'Each step needs a fresh comparison.',
      ],
    ],
  },
  {
    id: 'parser_quirks',
    dimension: 'input',
    label: 'Arguments and help text',
    text: 'May the help text and usage errors be worded differently, and must undocumented flag spellings and argument orders that work today still be accepted?',
    why: 'A new parser words its own messages and often refuses what the old one let through.',
    options: [
      [
        'Help and error wording may change; every command line that works today still works.',
        'Quirks must be found and rebuilt.',
      ],
      [
        'Help and error wording may change; only documented usage must still work.',
        'Some scripts may break.',
      ],
      [
        'Help, error wording and accepted command lines all stay exactly the same.',
        "The parser's own messages need overriding.",
      ],
    ],
  },
  {
    id: 'near_colours',
    dimension: 'edge_cases',
    label: 'Colours without a token',
    text: 'What happens to a colour that matches no design token exactly: does it get its own token, take the nearest one, or stay hard-coded?',
    why: 'Hard-coded colours drift into near-identical shades, and merging them changes the look.',
    options: [
      ['A colour with no exact match gets a token of its own.', 'Same look, more tokens.'],
      ['A colour with no exact match takes the nearest token.', 'Fewer tokens, slight visible changes.'],
      [
        'A colour with no exact match stays hard-coded and is listed for review.',
        'Same look, some work left over.',
      ],
    ],
  },
  {
    id: 'import_cycle',
    dimension: 'technical',
    label: 'Import cycles',
    text: 'May the code that the modules share move into a new module, and should an automatic check stop import cycles from coming back?',
    why: 'Breaking a cycle usually needs a home for the shared parts, and one careless import restores it.',
    recommend: true,
    options: [
      [
        'Shared code moves to a new module, and an import cycle fails the build.',
        'The cycle cannot return unnoticed.',
      ],
      [
        'Shared code moves to a new module, with no automatic check for cycles.',
        'Reviewers must spot new cycles.',
      ],
      [
        'Shared code stays in an existing module, and an import cycle fails the build.',
        'One module has to own the shared parts.',
      ],
    ],
  },
  {
    id: 'private_names',
    dimension: 'dependencies',
    label: 'Private names',
    text: 'Must private names that outside code imports or overrides keep working after the move, or only the documented public ones?',
    why: 'Plugins and subclasses often reach into internals, and break although the public interface is unchanged.',
    options: [
      ['Only documented public names must keep working.', 'Code that uses internals may break.'],
      ['Private names known to be used outside keep working too.', 'Their users must be found first.'],
      ['Every existing name keeps working from its old place.', 'Forwarding code has to be kept.'],
    ],
  },
  {
    id: 'shared_component_fit',
    dimension: 'acceptance',
    label: "Shared component's fit",
    text: 'Where the shared component looks slightly different or lacks something that the old ones do, is that accepted, or must it be extended to match?',
    why: 'A shared component seldom matches every copy, and extending it affects everyone who uses it.',
    options: [
      [
        'Small visual differences are accepted; missing behaviour is added to the component.',
        'People may notice, but lose nothing.',
      ],
      [
        'The shared component is extended until look and behaviour match exactly.',
        'More variants to maintain.',
      ],
      [
        'The shared component is used as it is, and what it lacks is dropped.',
        'Least work, but features may go.',
      ],
    ],
  },
  {
    id: 'landing_in_parts',
    dimension: 'dependencies',
    label: 'Order of landing',
    text: 'Should the restructuring be released one part at a time or all at once, and must open branches on the same code be merged first?',
    why: 'Moving a lot of code puts every unmerged change to it in conflict.',
    options: [
      [
        'The restructuring is released part by part while other work carries on.',
        'Small reviews, old and new side by side.',
      ],
      [
        'Open branches are merged first, then the restructuring is released part by part.',
        'Fewer conflicts, a later start.',
      ],
      [
        'Open branches are merged first, then the restructuring is released all at once.',
        'One large review, other work pauses.',
      ],
    ],
  },
  {
    id: 'output_midway',
    dimension: 'output',
    label: 'Output while running',
    text: 'Must progress, prompts and output printed before an error still appear while a command runs, or may printing wait until the command has finished?',
    why: 'A command that only returns a result stays silent until the end and can lose partial output.',
    options: [
      [
        'Progress, prompts and results appear at the same moments and in the same order as today.',
        'Commands need a way to report as they go.',
      ],
      [
        'Prompts and progress appear at once; results are printed when the command ends.',
        'Partial results may be lost on an error.',
      ],
      ['All output is printed when the command ends.', 'Simplest, but long commands seem stuck.'],
    ],
  },
];
