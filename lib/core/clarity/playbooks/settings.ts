import type { Playbook } from '../playbook';
import { ACCESS, FIELDS, RESULT } from './facet-groups';

export const SETTINGS: Playbook = {
  id: 'settings',
  name: 'Settings',
  precedence: 'fallback',
  unfitFor: 'automatic',
  cues: [
    'dark mode|night mode|turn on|turn off|theme|preference|configurable|customizable|enable or disable|on or off|toggle|default value',
    'set & default|language|limit|option|threshold|time zone|currency|format|frequency',
  ],
  verbs: ['configure', 'customize', 'customise', 'personalize', 'personalise', 'toggle'],
  act: 'change the setting',
  rows: {
    errors: [
      [
        'The choice cannot be saved',
        'Your choice was not saved. Try again.',
        'The earlier value stays in force',
        'Chooses again',
      ],
      [
        'The stored value is no longer valid',
        'This setting was reset to its default.',
        'The default applies',
        'Chooses again',
      ],
    ],
    steps: [
      ['{TheActor} opens the settings.'],
      ['They choose a value.'],
      ['The system saves it and applies it.'],
    ],
  },
  topics: [
    {
      id: 'reach',
      dimension: 'business_rules',
      label: 'Whom it applies to',
      text: 'Does the choice apply to one device, to {theActor} everywhere, or to the whole team?',
      why: 'It decides where the setting is stored and who may change it.',
      settles: ACCESS,
      options: [
        [
          'To each signed-in {actor}, on all their devices; nobody else can change it, and visitors get the default.',
          'Stored with the account.',
        ],
        ['To this browser only, for anyone, signed in or not.', 'Nothing on the server.'],
        ['To the whole team; only administrators change it.', 'One behaviour for all.'],
      ],
    },
    {
      id: 'values',
      dimension: 'input',
      label: 'Values and default',
      text: 'Which values can be chosen for {object}, and which one holds until somebody chooses?',
      why: 'Most people never change a default, so the default is the product.',
      settles: [...FIELDS, 'business_rules.validation', 'edge_cases.empty'],
      options: [
        [
          "An optional choice from a short fixed list, with today's behaviour as the default; any other value is invalid.",
          'Nobody is surprised.',
        ],
        [
          'On or off, optional, and on by default for everyone; any other value is invalid.',
          'Everyone sees it on the first day.',
        ],
      ],
    },
    {
      id: 'effect',
      dimension: 'output',
      label: 'What it changes',
      text: 'What exactly looks or behaves differently once it is set, and does that reach what already exists?',
      why: 'A setting that only half applies looks like a fault.',
      settles: [...RESULT, 'action.timing'],
      options: [
        [
          'It takes effect at once, everywhere, without a reload; existing records are not rewritten.',
          'Every screen has to honour it.',
        ],
        ['It takes effect only for what is opened or created from then on.', 'Simpler; old and new differ.'],
      ],
    },
  ],
};
