import type { Topic } from '../playbook';

function extent(id: string, surfaces: Topic['surfaces'], text: string): Topic {
  return {
    id,
    surfaces,
    text,
    dimension: 'output',
    label: 'How far the fix reaches',
    why: 'The same mistake is usually made in more than one place.',
    cues: ['only this|only here|all endpoints|every endpoint|all commands|every page|all pages & #wish'],
    options: [
      ['Only the case that was reported.', 'A small, quick change.'],
      ['Every place with the same fault is found and fixed.', 'Larger; it does not come back.'],
    ],
  };
}

/** What an engineer of each field asks about a fault. */
export const BUG_BY_SURFACE: Topic[] = [
  extent(
    'other_screens',
    ['screen'],
    'Does the same happen on other screens, on other platforms or with similar actions, and are those part of this fix?',
  ),
  extent(
    'other_endpoints',
    ['api'],
    'Is the fix for this endpoint only, or for every endpoint that handles such calls?',
  ),
  extent(
    'other_commands',
    ['cli'],
    'Which other commands and options go through the same code, and must their behaviour change too, even where scripts rely on it?',
  ),
  extent(
    'other_calls',
    ['library'],
    'Which related calls and inputs must follow the same rule, and may their results change for existing callers in a patch release?',
  ),
  extent(
    'other_systems',
    ['infra'],
    'Which other environments and services are set up the same way, and are they part of the fix?',
  ),
  extent(
    'other_jobs',
    ['data'],
    'Which tables, reports or models were built on the faulty output, and are they part of the fix?',
  ),
  extent(
    'other_texts',
    ['docs'],
    'Does the same mistake stand in other guides, examples or versions, and are those part of the fix?',
  ),
  {
    id: 'similar_input',
    dimension: 'edge_cases',
    label: 'Similar cases',
    text: 'Which neighbouring cases must the fix cover besides the one reported, and what should happen in one that still cannot work?',
    why: 'A fix for the one reported example fails on the next.',
    options: [
      ['What cannot be handled is a clear error that names the cause.', 'Nothing goes unnoticed.'],
      ['What cannot be handled gives a warning, and the rest goes on.', 'More tolerant; faults can hide.'],
    ],
  },
  {
    id: 'error_body',
    dimension: 'error_handling',
    label: 'The error that clients get',
    text: 'Which error body and code should a client get in this case, and in the malformed cases next to it?',
    why: 'Clients decide by it whether to correct the call or retry it.',
    surfaces: ['api'],
    recommend: true,
    options: [
      ["The API's usual error body, naming what is wrong.", 'Existing handling works.'],
      ['A new error code of its own.', 'Can be told apart; has to be documented.'],
    ],
  },
  {
    id: 'reliance',
    dimension: 'business_rules',
    label: "Who relies on today's behaviour",
    text: "Callers may rely on today's behaviour. Can the fix change it for everyone, or must the old way stay available?",
    why: "One person's bug is another's working integration.",
    cues: ['breaking|backward compatible|backwards compatible|opt in'],
    surfaces: ['api', 'cli', 'library'],
    options: [
      ['It changes for everyone, with a note in the changelog.', 'One behaviour.'],
      ['The old way stays available until the next major version.', 'Nobody breaks; two to maintain.'],
    ],
  },
  {
    id: 'stopgap',
    dimension: 'action',
    label: 'Relief or cure',
    text: 'Is a change of limits or settings an acceptable fix, or must the cause be removed? Under which load must it then hold?',
    why: 'One takes an hour and may come back; the other may take days.',
    surfaces: ['infra'],
    options: [
      ["A change of settings is enough, if it holds under today's peak.", 'Quick; it may return.'],
      ['The cause is removed.', 'Slower, and lasting.'],
    ],
  },
  {
    id: 'detection',
    dimension: 'acceptance',
    label: 'Noticing it next time',
    text: 'Should a check or an alert catch this if it happens again, and should that stop the run or only tell someone?',
    why: 'Where nobody watches, a fault is found by its consequences.',
    cues: ['alert|monitor|a check & #wish'],
    surfaces: ['data', 'infra'],
    options: [
      ['A check stops the run and alerts its owner.', 'Nothing wrong gets through.'],
      ['An alert tells its owner, and the run goes on.', 'Nothing is held up.'],
      ['No: the fix is enough.', 'Nothing more to build.'],
    ],
  },
  {
    id: 'exit_code',
    dimension: 'error_handling',
    label: 'Exit code and message',
    text: 'Which exit code and message should it give in this case, so that a script can tell what happened?',
    why: 'Scripts and CI see nothing else.',
    surfaces: ['cli'],
    unless: ['exit & #number|non zero|nonzero & #wish'],
    options: [
      ['The general failure code, with the cause on standard error.', 'Enough for most scripts.'],
      ['A code of its own, with the cause on standard error.', 'Can be told apart; has to be documented.'],
      ['It counts as success, with 0.', 'Scripts carry on.'],
    ],
  },
  {
    id: 'fit',
    dimension: 'output',
    label: 'How it must fit',
    text: 'Down to which screen or paper size, and with how much content, must it fit? Should it wrap, shrink or scroll?',
    why: 'A layout that is mended for one size breaks at the next.',
    surfaces: ['screen'],
    options: [
      ['It wraps or moves, so that all of it shows at every supported size.', 'Takes more room.'],
      ['It shrinks or is shortened to fit.', 'Compact; harder to read.'],
      ['It scrolls.', 'Nothing is lost; not all shows at once.'],
    ],
  },
];
