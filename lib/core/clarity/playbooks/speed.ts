import type { Playbook } from '../playbook';
import { ACCESS, FAILURES, FIELDS, RESULT, STEPS } from './facet-groups';

export const SPEED: Playbook = {
  id: 'speed',
  name: 'Speed',
  precedence: 'sole',
  cues: [
    'faster|speed up|is slow|are slow|too slow|latency|load time|response time|takes too long|takes forever|takes ages|sluggish',
    'improve|optimize|better & performance|speed|query',
  ],
  act: 'use it',
  topics: [
    {
      id: 'baseline',
      dimension: 'acceptance',
      label: 'Today and the target',
      text: '{Subject}: how long does it take today, and how long may it take afterwards?',
      why: 'Without both numbers, nobody can show that the work paid off.',
      settles: ['acceptance.criteria', 'acceptance.measures', 'technical.performance'],
      options: [
        ['It is measured first; afterwards 95% of requests finish within 1 second.', 'A fixed bar.'],
        [
          'It is measured first; afterwards it takes at most half as long.',
          'Fair when the cause is unknown.',
        ],
      ],
    },
    {
      id: 'case',
      dimension: 'input',
      label: 'The slow case',
      text: 'With which account, how much data and how many people at once is it slow?',
      why: 'What is quick on test data is tuned for nothing.',
      settles: [...FIELDS, 'edge_cases.largest', 'edge_cases.concurrent', ...STEPS],
      options: [
        [
          'The largest real account at the busiest hour; the steps and the input stay as they are today.',
          'Needs a copy of realistic data.',
        ],
        [
          'A typical account on a mid-range phone; the steps and the input stay as they are today.',
          'Points to page weight.',
        ],
      ],
    },
    {
      id: 'price',
      dimension: 'business_rules',
      label: 'What may be given up',
      text: 'What may be traded for speed: fresh data, showing everything at once, or money for servers?',
      why: 'The cheap ways to be fast all give something up.',
      settles: ['business_rules.validation', ...RESULT, 'output.data'],
      options: [
        [
          'Nothing: people see exactly the same results, under the same rules.',
          'Limited to better queries and code.',
        ],
        ['Data may be up to 5 minutes old.', 'Allows a cache.'],
        ['The first part shows at once, and the rest loads afterwards.', 'Feels fast; the screen changes.'],
      ],
    },
    {
      id: 'still_slow',
      dimension: 'error_handling',
      label: 'When it is still too slow',
      text: 'It runs past the target on a bad day: what do people see, and who finds out?',
      why: 'Speed that nobody watches is lost again within months.',
      settles: FAILURES,
      options: [
        [
          'After 10 seconds it stops with “This is taking too long. Try again.”; nothing is changed, and the team is alerted if it repeats.',
          'Needs an alert.',
        ],
        ['Failures and their messages stay as they are today.', 'Nothing to build.'],
      ],
    },
    {
      id: 'who',
      dimension: 'actor',
      label: 'Who is affected',
      risk: 'low',
      text: 'Whose access changes?',
      why: "A shared cache can show one person's data to another.",
      settles: ACCESS,
      options: [
        ['Access stays as it is for every role, and nothing cached is shared between people.', 'Safe.'],
        ['Public data may be cached for everyone.', 'Faster; needs care.'],
      ],
    },
  ],
};
