import type { Playbook } from '../playbook';

export const SPEED: Playbook = {
  id: 'speed',
  name: 'Speed',
  precedence: 'sole',
  forBugs: true,
  cues: [
    'faster|speed up|is slow|are slow|too slow|very slow|takes too long|takes forever|takes ages|sluggish',
  ],
  topics: [
    {
      id: 'baseline',
      dimension: 'acceptance',
      label: 'The target',
      text: 'Which time would count as fast enough, measured on how much data?',
      why: 'Without a target, tuning never ends.',
      cues: ['under|within|less than|below|at most & #measure & #wish'],
      settles: ['technical.performance', 'edge_cases.largest'],
      options: [
        ["Half of today's time, on the largest real case.", 'Usually reached by tuning.'],
        ["A tenth of today's time, on the largest real case.", 'Usually needs a new design.'],
      ],
    },
    {
      id: 'price',
      dimension: 'business_rules',
      label: 'What may be traded',
      text: 'What may be traded for speed: freshness, doing everything at once, or money for machines?',
      why: 'Most quick wins give up one of them.',
      options: [
        ['Nothing: the results and the cost stay the same.', 'The hardest way.'],
        ['Results may be cached or come in parts.', 'Quick; can be stale.'],
        ['It may cost more to run.', 'Quickest; paid every month.'],
      ],
    },
  ],
};

export const ACCESSIBILITY: Playbook = {
  id: 'accessibility',
  name: 'Accessibility',
  surfaces: ['screen'],
  forBugs: true,
  cues: ['screen reader|accessibility|a11y|wcag|voiceover|nvda|keyboard only|keyboard users'],
  topics: [
    {
      id: 'announced',
      dimension: 'output',
      label: 'Focus and announcements',
      text: 'What must a screen reader announce, where does the focus go, and with which readers is that checked?',
      why: 'Automatic checks find few of these faults.',
      cues: ['announce & focus & #wish'],
      options: [
        ['As the ARIA pattern for such a control says, checked with NVDA and VoiceOver.', 'The usual bar.'],
        ['As the same control does elsewhere in the product.', 'Consistent.'],
      ],
    },
  ],
};

export const TRANSLATION: Playbook = {
  id: 'translation',
  name: 'Translation',
  precedence: 'sole',
  surfaces: ['screen'],
  cues: [
    'i18n|localization|internationalization|multilingual|multi language|multiple languages|language switcher',
    'french|german|spanish|italian|portuguese|japanese|chinese|arabic|dutch & translate|translation|support|available',
  ],
  topics: [
    {
      id: 'extent',
      dimension: 'output',
      label: 'What is translated',
      text: 'Where does the translation stop: does it take in emails, dates, numbers and what people write themselves?',
      why: 'Each is separate work.',
      options: [
        ["The product's own texts and emails, with local dates and numbers.", 'The usual extent.'],
        ['Also what people write themselves.', 'Needs a translation service.'],
      ],
    },
    {
      id: 'source',
      dimension: 'dependencies',
      label: 'Who translates',
      text: 'Who supplies and checks the translations, and what shows while one is missing?',
      why: 'Every later change needs them again.',
      options: [
        ['A fluent colleague; the original text shows meanwhile.', 'Free; depends on one person.'],
        ['An agency; a release waits for it.', 'Complete; slower.'],
      ],
    },
  ],
};

export const TIME_ZONES: Playbook = {
  id: 'time_zones',
  name: 'Time zones',
  cues: ['time zone|timezone|utc|daylight saving|dst'],
  traits: ['time'],
  topics: [
    {
      id: 'clocks',
      dimension: 'edge_cases',
      label: 'Whose time counts',
      text: 'Where does the time zone come from for each case, and what holds on the days when the clocks change?',
      why: 'A day can have 23 or 25 hours, and two people can be in different days.',
      options: [
        ["From the person's own setting; local clock time counts.", 'Two people can see different days.'],
        ['From one setting for everyone; local clock time counts.', 'Everyone sees the same.'],
      ],
    },
  ],
};

export const SETTINGS: Playbook = {
  id: 'settings',
  name: 'A setting',
  precedence: 'fallback',
  surfaces: ['screen'],
  cues: ['dark mode|dark theme|a setting|a preference|a toggle|configurable|in its settings|in the settings'],
  verbs: ['configure', 'customize', 'customise'],
  topics: [
    {
      id: 'reach',
      dimension: 'actor',
      label: 'Whom the choice is for',
      text: 'Is the choice kept for one device, for one person everywhere, or for the whole organisation?',
      why: 'It decides where it is stored and who may change it.',
      cues: ['per user|per device|per account|per team|per workspace|per project|its settings'],
      options: [
        ['For one person, on all their devices.', 'Stored with the account.'],
        ['For one device.', 'Nothing is stored on the server.'],
        ['For the whole organisation, set by an administrator.', 'Everyone sees the same.'],
      ],
    },
    {
      id: 'values',
      dimension: 'input',
      label: 'The default',
      text: 'What holds until somebody chooses, for new accounts and for those that already exist?',
      why: 'Most people never change a default.',
      cues: ['by default|default is|defaults to'],
      recommend: true,
      options: [
        ["Today's behaviour, for both.", 'Nobody is surprised.'],
        ["The new behaviour for new accounts, and today's for the rest.", 'Two defaults to explain.'],
      ],
    },
  ],
};
