import type { Basics, Topic } from '../playbook';
import { FIELDS, RESULT, STEPS, UNATTENDED_FAILURES } from '../playbooks/facet-groups';
import { FOR_ALL_CODE } from './shared';

export const COMPATIBILITY: Topic = {
  id: 'compatibility',
  dimension: 'business_rules',
  label: 'Compatibility',
  text: "Must today's public interface stay as it is beside this, or may parts be deprecated or broken in a major release?",
  why: 'It decides the design, the version number and whether callers need a migration guide.',
  cues: ['backward compatible|backwards compatible|breaking|major version|major release|semver|deprecate'],
  unless: ['keep working|opt in|no difference'],
  always: ['replace|rename|remove|drop|deprecate|default|version of'],
  surfaces: ['library'],
  recommend: true,
  options: [
    ['Existing code keeps working unchanged.', 'A minor release.'],
    ['The old way warns now, and goes in the next major release.', 'Two ways for a while.'],
    ['It may break callers, in a major release with a migration note.', 'The cleanest result.'],
  ],
};

export const LIBRARY: Basics = {
  id: 'library',
  name: 'Libraries',
  topics: [
    {
      id: 'shape',
      dimension: 'input',
      label: 'The public interface',
      text: 'What should the calling code look like? Is it an option on what exists, or a new function, class or package?',
      why: 'A public name or signature is kept for years.',
      settles: FIELDS,
      unless: ['#block|#call & #wish'],
      options: [
        ['An optional argument on what exists.', 'Easy to find; the signature grows.'],
        ['A new function or class beside what exists.', 'Nothing existing changes.'],
        ['A package or extra of its own.', 'Only those who want it pay for it.'],
      ],
    },
    COMPATIBILITY,
    {
      id: 'errors',
      dimension: 'error_handling',
      label: 'What the caller gets on failure',
      text: 'What does the caller get when it fails or is given something that it cannot use: which exception or error value?',
      why: 'Callers write their handling against it.',
      settles: UNATTENDED_FAILURES,
      options: [
        ["One of the library's existing errors, with the cause attached.", 'Existing handling works.'],
        ['A new error type of its own.', 'Can be caught apart.'],
        ['It warns, and falls back to the default behaviour.', 'Never throws; mistakes can hide.'],
      ],
    },
    {
      id: 'versions',
      dimension: 'technical',
      label: 'Supported versions',
      text: 'Which language and runtime versions must it work on, and may it bring in a new dependency?',
      why: 'Every user of the library inherits both.',
      cues: ['no new dependency|zero dependency|minimum version|supported versions|peer dependency'],
      options: [
        ['All that are supported today, with no new dependency.', 'Nobody is left behind.'],
        ['All that are supported today; a new dependency is optional.', 'Needs an extra.'],
        ['The oldest supported version may be raised.', 'A breaking change.'],
      ],
    },
    {
      id: 'parity',
      dimension: 'output',
      label: 'How much of the library',
      text: 'Must it work with every existing option and variant of the library, or with only some of them at first?',
      why: 'The odd combination is where most of the work lies.',
      options: [
        ['With all of them.', 'No surprises; more to test.'],
        ['With the common ones; the rest raise a clear error.', 'Sooner; the gaps have to be documented.'],
      ],
    },
  ],
  conventions: [
    {
      id: 'library.failures',
      label: 'Errors',
      text: 'Failures reach the caller as documented errors with their cause. Nothing is swallowed or printed.',
      settles: [...UNATTENDED_FAILURES, 'edge_cases.network', 'edge_cases.authorization'],
    },
    {
      id: 'library.interface',
      label: 'Public interface',
      text: 'What is public is typed, documented with an example, in the changelog, and versioned semantically.',
      settles: [...FIELDS, ...RESULT, 'output.data', ...STEPS, 'actor.role'],
    },
    {
      id: 'library.state',
      label: 'State',
      text: 'A call keeps no global state, and treats empty and very large input as its neighbours do.',
      settles: ['output.side_effects', 'edge_cases.concurrent', 'edge_cases.empty', 'edge_cases.largest'],
    },
    ...FOR_ALL_CODE,
  ],
};
