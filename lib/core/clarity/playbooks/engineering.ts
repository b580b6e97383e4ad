import type { Playbook } from '../playbook';
import { ACCESS, FAILURES, FIELDS, RESULT, STEPS } from './facet-groups';

export const ENGINEERING: Playbook = {
  id: 'engineering',
  name: 'Work on code and tools',
  precedence: 'sole',
  cues: [
    '#builder & unit test|integration test|e2e|test suite|test coverage|ci|build pipeline|deployment pipeline|linter|eslint|staging environment|terraform|dockerfile|docker|kubernetes|an index|database index|error monitoring|uptime monitoring|structured logging|request logging|distributed tracing|automate deployment|build script|pre commit|hook|middleware|scaffold|boilerplate|migration script ',
  ],
  actor: 'developer',
  act: 'run it',
  topics: [
    {
      id: 'scope',
      dimension: 'input',
      label: 'Scope',
      text: 'Which code, services and environments does it cover, and which are left out?',
      why: 'Technical work has no natural end until someone draws one.',
      settles: FIELDS,
      functions: ['tech_lead'],
      options: [
        [
          'Only what the request names, in every environment where that runs; it takes no input from users.',
          'A change that can be reviewed.',
        ],
        [
          'One service first, as a pattern that the others follow in later stories.',
          'Smaller; uneven for a while.',
        ],
      ],
    },
    {
      id: 'proof',
      dimension: 'acceptance',
      label: 'Proof that it works',
      text: 'Which command or check shows that it works, and what must that report?',
      why: 'Nobody sees this work on a screen, so “done” needs a check.',
      settles: ['acceptance.criteria', 'acceptance.measures', ...RESULT],
      functions: ['tech_lead'],
      options: [
        [
          'A check in CI passes with it and fails without it, and its output says which part failed.',
          'It stays proven.',
        ],
        [
          'The builder shows it once on staging and notes the commands and their output.',
          'Quicker; it can decay unnoticed.',
        ],
      ],
    },
    {
      id: 'runs',
      dimension: 'action',
      label: 'When it runs',
      text: 'What sets it off: every change, a release, a schedule, or somebody by hand?',
      why: 'What has to be remembered stops being done.',
      settles: [...STEPS, 'action.timing'],
      functions: ['tech_lead'],
      options: [
        [
          'It is merged, then takes effect by itself on every change or release.',
          'Nobody has to remember it.',
        ],
        ['A developer starts it with one documented command.', 'Full control; easy to forget.'],
      ],
    },
    {
      id: 'failure',
      dimension: 'error_handling',
      label: 'When it fails',
      text: '{Subject}: if it fails or has to be taken back, what is held up, who finds out, and how is it undone?',
      why: 'Tooling that fails silently is trusted long after it stopped working.',
      settles: FAILURES,
      functions: ['tech_lead'],
      options: [
        [
          'The run stops with the failing step and its log; nothing is released, and the author fixes or reverts the change.',
          'Safe; it can hold others up.',
        ],
        [
          'It logs a warning with the failing step and carries on; the team fixes it the next working day.',
          'Nobody waits; warnings get ignored.',
        ],
      ],
    },
    {
      id: 'live',
      dimension: 'business_rules',
      label: 'Effect on production',
      text: 'What may it do to the running product: downtime, locked tables, real data or new costs?',
      why: 'This is where a chore turns into an incident.',
      settles: ['business_rules.validation'],
      functions: ['tech_lead'],
      options: [
        [
          'Nothing: no downtime, no real data outside production, and no new paid service.',
          'It may need an extra step.',
        ],
        ['Up to 15 minutes of announced downtime, outside working hours.', 'Simpler; someone works late.'],
      ],
    },
    {
      id: 'rest',
      dimension: 'actor',
      label: 'Who is affected',
      risk: 'low',
      text: 'Whose access changes, and what do users notice?',
      why: 'Tools and environments hold secrets.',
      settles: [...ACCESS, 'actor.role', 'edge_cases.*'],
      options: [
        [
          'Only the development team uses it, with the access that it has today; for users nothing changes, in unusual cases either.',
          'No new rights.',
        ],
        [
          'It gets credentials of its own with the least access that works; for users nothing changes.',
          'One more secret to rotate.',
        ],
      ],
    },
  ],
};
