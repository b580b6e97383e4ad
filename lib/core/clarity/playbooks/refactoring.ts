import type { Basics } from '../playbook';
import { COMPATIBILITY } from '../surfaces/library';
import { DEPENDENCIES, PERFORMANCE } from '../surfaces/shared';

export const REFACTORING: Basics = {
  id: 'refactoring',
  name: 'Refactorings',
  topics: [
    COMPATIBILITY,
    {
      id: 'unchanged',
      dimension: 'business_rules',
      label: 'What must not change',
      text: 'Which behaviour and interfaces must be exactly the same afterwards, and which may change?',
      why: 'That is the line between a refactoring and a change that breaks someone.',
      cues: [
        'unchanged|stay exactly|as they are|the same|behavior change|not change|no change|no difference|without changing|same behavior|backward compatible|stay the same|identical|preserve',
      ],
      recommend: true,
      always: ['#terse'],
      options: [
        ['Everything that can be seen from outside stays the same.', 'Callers notice nothing.'],
        ['Internal interfaces may change along with their callers.', 'A cleaner result and a larger change.'],
      ],
    },
    {
      id: 'scope',
      dimension: 'input',
      label: 'Scope',
      text: 'Does every use move over in this story, with the old code deleted, or may old and new stand side by side?',
      why: 'A refactoring grows until someone draws its border.',
      cues: [
        'only|limited to|scope & module|file|folder|package|class|directory',
        'side by side|one at a|incrementally',
      ],
      options: [
        ['Every use moves over, and the old code is deleted.', 'Finished; collides with open work.'],
        ['The new stands beside the old, and uses move over later.', 'Smaller now; two ways for a while.'],
      ],
    },
    {
      id: 'safety',
      dimension: 'acceptance',
      label: 'Proof that nothing broke',
      text: "Do today's tests cover this code well enough to show that nothing broke, or must some be written first?",
      why: 'Code without tests can only be refactored on faith.',
      cues: ['test|coverage & pass|existing|green|add|#number'],
      options: [
        ["Tests that pin today's behaviour are added first, and pass unchanged afterwards.", 'Safest.'],
        ['The existing tests are enough, and pass unchanged.', 'Only as good as their coverage.'],
      ],
    },
    {
      id: 'rollback',
      dimension: 'error_handling',
      label: 'Going back',
      text: 'Does stored data change, and if something breaks after the release, what is the way back?',
      why: 'A migration of data can make a revert impossible.',
      cues: ['rollback|roll back|revert|feature flag|fall back'],
      options: [
        ['Stored data is not touched, and the change is reverted.', 'Rules out migrations in this story.'],
        ['Data is migrated in a way that the old code can still read.', 'Takes two releases.'],
      ],
    },
    {
      id: 'differences',
      dimension: 'business_rules',
      label: 'Where the copies differ',
      text: 'Where the existing versions turn out to differ, must each difference be kept, or which version is the right one?',
      why: 'Copies drift, and merging them quietly changes behaviour for someone.',
      unless: ['zero changes|no resource changes|only differ|word for word|exactly what|byte for byte'],
      options: [
        ['Every difference is kept, as an explicit option.', 'Nothing changes; less tidy.'],
        [
          'Each difference is listed, and the requester picks the right one.',
          'One version; some behaviour changes.',
        ],
      ],
    },
    {
      id: 'structure',
      dimension: 'output',
      label: 'The new structure',
      text: 'Along which lines should it be divided, and where does what the parts share belong?',
      why: 'A wrong cut is harder to undo than no cut.',
      options: [
        [
          'By feature, with what is shared in one part that the others depend on.',
          'A change stays in one part.',
        ],
        ['The builder proposes the parts, and a maintainer approves them first.', 'One more step.'],
      ],
    },
    {
      id: 'outsiders',
      dimension: 'dependencies',
      label: 'Who else uses it',
      text: 'Does anything outside this code use the parts that move or go, such as other teams, scripts or stored data?',
      why: 'Such users do not show in a search of the repository.',
      options: [
        ['Nothing outside uses them.', 'They can go at once.'],
        [
          'Something may, so the old names keep working for a while.',
          'Needs a shim and a date to remove it.',
        ],
      ],
    },
  ],
  conventions: [
    {
      id: 'refactoring.landing',
      label: 'Landing',
      text: 'It lands in small steps, each of which passes the tests and can be reverted by itself.',
      settles: ['action.steps', 'error_handling.recovery', 'acceptance.tests', 'input.fields'],
    },
    {
      id: 'refactoring.behaviour',
      label: 'Behaviour',
      text: 'Results, access and odd cases stay as they are. A fault that turns up becomes a story of its own.',
      settles: ['output.seen', 'business_rules.validation', 'actor.role', 'edge_cases.*'],
    },
    DEPENDENCIES,
    PERFORMANCE,
  ],
};
