import type { Playbook } from '../playbook';

export const RETRIES: Playbook = {
  id: 'retries',
  name: 'Retries',
  cues: ['retry|backoff|reconnect & !button'],
  topics: [
    {
      id: 'policy',
      dimension: 'error_handling',
      label: 'What is retried',
      text: 'Which failures are retried and which never, and what happens once the retries run out?',
      why: 'Retrying the wrong thing doubles a write or locks an account.',
      cues: ['give up|gives up|run out|exhausted|dead letter'],
      settles: ['edge_cases.retries', 'error_handling.recovery'],
      recommend: true,
      options: [
        ['Only passing faults, where repeating is safe; then the last error is reported.', 'The usual rule.'],
        ['Every failure; then the last error is reported.', 'Simple; may repeat side effects.'],
      ],
    },
  ],
};

export const RATE_LIMITS: Playbook = {
  id: 'rate_limits',
  name: 'Rate limits',
  cues: ['rate limit|throttle|throttling'],
  surfaces: ['api', 'infra', 'screen'],
  topics: [
    {
      id: 'limit',
      dimension: 'business_rules',
      label: 'The limit',
      text: 'What is the limit, is it counted by key, account or address, and who is exempt?',
      why: 'Counted by address, one office shares a single allowance.',
      cues: ['per & #number & minute|second|hour|day & #wish'],
      options: [
        [
          "By key, set just above today's heaviest honest use; nobody is exempt.",
          'Has to be measured first.',
        ],
        ['By account, with a limit for each plan.', 'Needs a table of limits.'],
      ],
    },
    {
      id: 'rollout',
      dimension: 'action',
      label: 'Those already over it',
      text: 'Some callers may be over the limit today: are they warned first, or refused from the first day?',
      why: 'The heaviest callers are often the best customers.',
      options: [
        ['It only logs at first, and those over it are told.', 'Nobody breaks; relief comes later.'],
        ['They are refused from the first day, with the time to wait.', 'Relief at once.'],
      ],
    },
  ],
};

export const CACHING: Playbook = {
  id: 'caching',
  name: 'Caching',
  cues: ['cache|caching & !clear|command'],
  topics: [
    {
      id: 'staleness',
      dimension: 'business_rules',
      label: 'When the cache is stale',
      text: 'What makes a cached entry invalid, and how stale may one be?',
      why: 'A cache is only as right as its rule for forgetting.',
      cues: ['ttl|invalidate|expire|evict|cache key'],
      options: [
        ['Any change to what it was made from; never stale.', 'Every such change must be seen.'],
        ['Its age alone; a few minutes stale is fine.', 'Simple.'],
      ],
    },
  ],
};

export const BULK: Playbook = {
  id: 'bulk',
  name: 'Many at once',
  surfaces: ['screen', 'api', 'cli'],
  cues: [
    'bulk|batch|in one go|in one call|in one request|select multiple|select several & !import|upload|batch size',
  ],
  traits: ['transaction'],
  topics: [
    {
      id: 'partial',
      dimension: 'error_handling',
      label: 'When some fail',
      text: 'Some of them fail: do the others go through, and how many may there be at once?',
      why: 'It decides the result that is reported, and whether it needs a background job.',
      cues: ['all or nothing|atomic|partial|per item'],
      settles: ['edge_cases.integrity', 'edge_cases.largest', 'error_handling.recovery'],
      options: [
        ['The others go through, and each failure is reported; a few hundred at most.', 'Can be half done.'],
        ['Nothing goes through; a few hundred at most.', 'Never half done.'],
      ],
    },
  ],
};

export const BACKUPS: Playbook = {
  id: 'backups',
  name: 'Backups',
  surfaces: ['infra', 'data'],
  cues: ['backup|back up|disaster recovery'],
  topics: [
    {
      id: 'loss',
      dimension: 'business_rules',
      label: 'Acceptable loss',
      text: 'How much recent data may be lost, how quickly must a restore be done, and how long are copies kept?',
      why: 'A nightly dump and continuous archiving are different systems.',
      cues: ['rpo|rto|point in time'],
      options: [
        ['Up to a day, restored within a day; copies are kept for a month.', 'A nightly copy.'],
        ['Minutes, restored within an hour; copies are kept for a month.', 'Continuous archiving.'],
      ],
    },
  ],
};

export const PERSONAL_DATA: Playbook = {
  id: 'personal_data',
  name: 'Personal data',
  cues: ['anonymize|anonymise|pseudonymize|redact|masking|scrub|pii|personal data'],
  topics: [
    {
      id: 'extent',
      dimension: 'input',
      label: 'What counts as personal',
      text: 'Where else can personal data hide, such as attachments or logs, and what happens when a new field appears?',
      why: 'A list of what to hide leaks whatever is added later.',
      functions: ['legal', 'security'],
      recommend: true,
      options: [
        ['Everything is withheld unless it is listed as safe.', 'Nothing leaks; the list needs upkeep.'],
        ['Only the named fields are treated.', 'Simple; new fields leak.'],
      ],
    },
  ],
};

export const RETIREMENT: Playbook = {
  id: 'retirement',
  name: 'Retiring something',
  cues: ['deprecate|sunset|drop support|decommission|phase out|retire the|retire our'],
  topics: [
    {
      id: 'notice',
      dimension: 'actor',
      label: 'Who still uses it',
      text: 'Who still uses it, how much notice do they get, and what do they meet after the last day?',
      why: 'The last users are the ones who read no announcements.',
      options: [
        ['It warns for one release, and then fails with a pointer to its successor.', 'Time to move.'],
        ['Nobody uses it, so it goes at once.', 'Has to be shown from the logs.'],
      ],
    },
  ],
};
