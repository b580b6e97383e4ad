import type { Basics } from '../playbook';
import { RESULT, STEPS } from '../playbooks/facet-groups';
import { DEPENDENCIES, DONE, STACK } from './shared';

const REPLACES_LIVE_SYSTEM =
  'upgrade|migrate|cut over|failover & production|prod|database|cluster|postgres|mysql';

export const INFRA: Basics = {
  id: 'infra',
  name: 'Infrastructure',
  topics: [
    {
      id: 'downtime',
      dimension: 'business_rules',
      label: 'Downtime',
      text: 'How much downtime or freeze is acceptable for the change, and when?',
      why: 'None at all and a quiet hour are two very different plans.',
      cues: ['downtime|maintenance window|outage window|without interruption'],
      always: [REPLACES_LIVE_SYSTEM],
      options: [
        ['None: old and new run side by side until the switch.', 'The most work.'],
        ['A short, announced window outside working hours.', 'Simpler; someone works late.'],
      ],
    },
    {
      id: 'way_back',
      dimension: 'error_handling',
      label: 'The way back',
      text: 'It goes wrong after the switch: what is the way back, and what happens to data written in between?',
      why: 'A change to stored data or state often cannot simply be reverted.',
      cues: ['rollback|roll back|way back|fall back|revert'],
      settles: ['error_handling.recovery', 'error_handling.failures'],
      always: [REPLACES_LIVE_SYSTEM],
      options: [
        ['The old one is kept in step, so that switching back loses nothing.', 'Both run for a while.'],
        ['A backup taken just before is restored; later writes are lost.', 'The restore must be rehearsed.'],
        ['There is none; faults are fixed on the new one.', 'Needs a thorough rehearsal.'],
      ],
    },
    {
      id: 'blocking',
      dimension: 'business_rules',
      label: 'What it holds up',
      text: 'On which branches and events does it run, and does a failure block the merge or only warn?',
      why: 'A check that blocks stops everyone on its bad days; one that warns is ignored.',
      cues: ['block|blocking|required check|warn only|fail the build'],
      options: [
        ['On every pull request, and a failure blocks the merge.', 'What fails today must be fixed first.'],
        ['On every pull request, as a warning at first.', 'Nobody is held up.'],
      ],
    },
    {
      id: 'extent',
      dimension: 'input',
      label: 'What it covers',
      text: 'Which environments and services does it cover, and which of them goes first?',
      why: 'The one that nobody listed is the one that breaks.',
      cues: [
        'staging & production|prod & first|then|before',
        'all our|all environments|every environment|all services',
      ],
      unless: ['production|prod|every account'],
      options: [
        ['All of them, with production last.', 'Faults show early.'],
        ['Only what the request names.', 'Smaller; environments drift apart.'],
      ],
    },
    {
      id: 'dependants',
      dimension: 'dependencies',
      label: 'What relies on it',
      text: 'What connects to it or relies on it today, and has each of those been checked against the new set-up?',
      why: 'Clients, extensions and scripts are where such changes fail.',
      cues: ['#dependencies', 'compatible|compatibility & checked|tested|confirmed'],
      options: [
        ['Listing and checking them is part of this story.', 'It may turn up more work.'],
        ['They are known, and have been checked.', 'Work can start at once.'],
      ],
    },
    {
      id: 'proof',
      dimension: 'acceptance',
      label: 'Proof that it works',
      text: 'Which check or figure will show that it works, before anyone relies on it?',
      why: 'Such work is often first tried on the day that it is needed.',
      settles: ['acceptance.criteria', 'acceptance.tests'],
      unless: ['must show|should show|done when|done means|#criteria'],
      options: [
        ['It is rehearsed outside production, including a failure on purpose.', 'Needs such an environment.'],
        ['It is watched in production for a week.', 'Real load; real risk.'],
      ],
    },
    {
      id: 'owner',
      dimension: 'actor',
      label: 'Access and ownership',
      text: 'Who and what may reach or change it, and where do its credentials live?',
      why: 'Infrastructure holds secrets and costs money.',
      settles: ['actor.permissions'],
      functions: ['tech_lead', 'security'],
      options: [
        ['Beside the rest, for those who run it today.', 'No new rights.'],
        ['In an account of its own, changed only through the pipeline.', 'Safer; more set-up.'],
      ],
    },
    {
      id: 'cost',
      dimension: 'technical',
      label: 'What it may cost',
      text: 'What may it cost to run, and what caps it or cleans up when it grows?',
      why: 'What is created automatically is rarely removed automatically.',
      unless: ['budget|cost ceiling|at most & #money'],
      options: [
        ['No more than today.', 'May rule out the simplest design.'],
        [
          'Up to a monthly budget that the requester names, with an alert before it.',
          'Someone has to watch it.',
        ],
      ],
    },
  ],
  conventions: [
    {
      id: 'infra.changes',
      label: 'Changes',
      text: 'A change is reviewed as code, applied by one run at a time, and tried outside production first.',
      settles: [
        ...STEPS,
        'input.fields',
        'business_rules.workflow',
        'acceptance.tests',
        'edge_cases.concurrent',
      ],
    },
    {
      id: 'infra.failures',
      label: 'Failures',
      text: 'A step that fails stops the rollout and alerts the team. The way back is written down beforehand.',
      settles: ['error_handling.failures', 'error_handling.recovery', 'edge_cases.network'],
    },
    {
      id: 'infra.operation',
      label: 'Operation',
      text: 'What is set up is monitored and in the runbook, and works from a fresh install up to peak load.',
      settles: [...RESULT, 'edge_cases.empty', 'edge_cases.largest'],
    },
    {
      id: 'infra.access',
      label: 'Access',
      text: 'Each part has the least access that works, and secrets stay out of the repository and the logs.',
      settles: ['actor.permissions', 'edge_cases.authorization', 'technical.security'],
    },
    DONE,
    DEPENDENCIES,
    STACK,
  ],
};
