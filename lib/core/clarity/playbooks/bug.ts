import type { Basics } from '../playbook';
import { DEPENDENCIES } from '../surfaces/shared';
import { FAULT } from '../vocabulary/faults';
import { BUG_BY_SURFACE } from './bug-by-surface';
import { BUG_BY_SYMPTOM } from './bug-by-symptom';

/** `#thin` marks a report that only says that something is broken. A fuller one is not asked for what it tells. */
export const BUG: Basics = {
  id: 'bug',
  name: 'Bugs',
  topics: [
    {
      id: 'steps',
      dimension: 'action',
      label: 'Steps to reproduce',
      text: '{Subject}: which exact steps and input reproduce it?',
      why: 'A fault that cannot be reproduced can only be guessed at.',
      background: true,
      cues: [
        '#reproduce|#steps|#numbered & !#wish|#actual',
        'to reproduce|repro & !#wish',
        'when i|when you|when we|if i|if you|after i|every time i & !#wish',
        'click|press|tap|open|select|go to & then & !#wish',
      ],
      when: ['#thin'],
      options: [
        ['It happens on the first attempt, with any input.', 'The builder starts from the report.'],
        ['No steps are known, so the first task is to add logging and catch it.', 'The fix comes later.'],
      ],
    },
    {
      id: 'actual',
      dimension: 'error_handling',
      label: 'Actual result',
      text: 'What exactly happens when it goes wrong: which message, wrong value or log line?',
      why: 'The exact words usually lead straight to the line at fault.',
      background: true,
      cues: ['#actual & !#wish', '#opening', `#reproduce & ${FAULT} & !#wish`],
      when: ['#thin'],
      options: [
        ['There is no message, and nothing in the log.', 'The search starts without a trace.'],
        ['There is an error, which can be found in the log.', 'The search starts from the log.'],
      ],
    },
    {
      id: 'expected',
      dimension: 'business_rules',
      label: 'Expected result',
      text: 'What exactly should happen instead? Give one example that can become the test.',
      why: 'Without it, the error can be silenced and the result still be wrong.',
      cues: ['#wish'],
      always: ['#thin'],
      options: [
        ['It works as it did before the fault appeared.', 'The last good version is the reference.'],
        ['It is refused with a message that says why.', 'For something that was never meant to work.'],
      ],
    },
    {
      id: 'data',
      dimension: 'input',
      label: 'What triggers it',
      text: 'What do the times that it goes wrong have in common? Give one example that failed, with its time, and one that did not.',
      why: 'The difference between the two is usually the cause.',
      background: true,
      cues: ['only happens|only when|only with|only if|only for & !#wish'],
      options: [
        ['It follows certain records or input.', 'One of them becomes the test case.'],
        ['The same input fails one time and works the next.', 'Suggests timing or load.'],
      ],
    },
    {
      id: 'environment',
      dimension: 'technical',
      label: 'Environment',
      text: 'On which versions, devices or systems does it happen, and on which has it been seen to work?',
      why: 'The last good version narrows the search to a few changes.',
      background: true,
      cues: ['#environment', '#platform|#version & !#wish', 'in production|on staging|in prod'],
      always: ['#thin'],
      options: [
        ['In the current version, everywhere that it was tried; it used to work.', 'Points to a change.'],
        ['On one system only.', 'Points to that system.'],
        ['It has never worked.', 'There is no good version to compare with.'],
      ],
    },
    {
      id: 'damage',
      dimension: 'error_handling',
      label: 'Damage and repair',
      text: 'Has this also reached saved data or real transactions? If so, must those be found and put right as part of this?',
      why: 'Fixing the code does not fix what it spoiled.',
      cues: ['backfill|repair|no data loss|reprocess|clean up'],
      options: [
        ['Nothing needs repair.', 'A code change only.'],
        ['What it spoiled is found and repaired as part of this story.', 'Needs a backup and a dry run.'],
      ],
    },
    ...BUG_BY_SYMPTOM,
    ...BUG_BY_SURFACE,
    {
      id: 'since',
      dimension: 'dependencies',
      label: 'Since when',
      text: 'Did it ever work? If so, when did it stop, and what was changed or released around then?',
      why: 'The last good version narrows the search to a few changes.',
      background: true,
      cues: [
        'since|regression|used to|last worked|worked before|started after|after upgrading|after updating|after the & !#wish',
      ],
      options: [
        ['It worked until a recent release.', 'The search starts from that change.'],
        ['It has never worked, or nobody knows.', 'There is no good version to compare with.'],
      ],
    },
    {
      id: 'impact',
      dimension: 'actor',
      label: 'Who is affected',
      text: 'Who runs into it, and can they get their work done some other way meanwhile?',
      why: 'It decides between a hotfix today and the next release.',
      background: true,
      cues: ['#impact', 'affect|no workaround|all users|every user|everyone|reported by|blocking & !#wish'],
      when: ['#thin'],
      options: [
        ['Many people, with no way round it.', 'Calls for a hotfix.'],
        ['A few people, or there is a way round it.', 'Can wait for the next release.'],
      ],
    },
  ],
  conventions: [
    {
      id: 'bug.reproduction',
      label: 'Reproduction',
      text: 'The builder first reproduces the fault from the report, and asks the reporter if that fails.',
      settles: [
        'action.trigger',
        'error_handling.bug_actual',
        'input.examples',
        'actor.role',
        'technical.technology',
      ],
    },
    {
      id: 'bug.proof',
      label: 'Proof of the fix',
      text: 'An automated test fails before the fix and passes after it. The cause is fixed, not hidden.',
      settles: ['acceptance.tests'],
    },
    {
      id: 'bug.outcome',
      label: 'Extent of a fix',
      text: 'The reported fault is gone, and nothing else changes: rules, formats and neighbouring cases stay.',
      settles: ['output.side_effects', 'business_rules.bug_expected', 'edge_cases.*'],
    },
    DEPENDENCIES,
  ],
};
