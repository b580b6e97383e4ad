import type { Topic } from '../playbook';

export const NARROW_INFRA: Topic[] = [
  {
    id: 'preview_access',
    dimension: 'actor',
    label: 'Preview access',
    text: 'Who may open a preview, and do pull requests from outside the team get one too?',
    why: 'A preview shows unreleased work and runs code that nobody has reviewed yet.',
    options: [
      [
        "Previews need a team sign-in, and only the team's pull requests get one.",
        'Outside work is reviewed without one.',
      ],
      [
        'Anyone can open a preview; outside pull requests get one once a maintainer approves.',
        'Unreleased work is visible.',
      ],
      [
        'Previews need a team sign-in; outside pull requests get one once a maintainer approves.',
        'Outside authors cannot see their own.',
      ],
    ],
  },
  {
    id: 'environment_data',
    dimension: 'dependencies',
    label: 'Environment data',
    text: 'Does each new environment get its own database and services or share existing ones, and which data does it start with?',
    why: 'Shared services let one trial spoil another, and copied live data may be personal.',
    options: [
      [
        'Each environment has its own database and services, filled with made-up data.',
        'Isolated; someone maintains the sample data.',
      ],
      [
        'Each environment has its own database and services, with an anonymised copy of live data.',
        'Realistic, but slower to create.',
      ],
      ['New environments share the existing test database and services.', 'Cheap, but changes can collide.'],
    ],
  },
  {
    id: 'status_updates',
    dimension: 'business_rules',
    label: 'Announcing outages',
    text: 'Does the public status change automatically when monitoring sees a failure, or only once a person confirms the outage?',
    why: 'Automatic updates publish false alarms, and manual ones lag behind the outage.',
    options: [
      [
        'Monitoring changes the public status automatically, and staff can correct it.',
        'Fast, but false alarms are public.',
      ],
      [
        'The public status changes only when a person confirms the outage.',
        'Someone must be reachable at all hours.',
      ],
      [
        'Monitoring posts a provisional notice, which a person confirms or withdraws.',
        'Early warning, with one more step.',
      ],
    ],
  },
  {
    id: 'hosted_service',
    dimension: 'dependencies',
    label: 'Buy or run',
    text: 'Is a paid service from an outside provider acceptable here, or must the team host and run the solution itself?',
    why: 'Buying replaces most of the building, but brings a bill and sends data outside.',
    options: [
      [
        'A paid service from an outside provider may be used.',
        'Quickest; needs a budget and a supplier check.',
      ],
      [
        'Only services from providers that are already under contract may be used.',
        'No new supplier, but less choice.',
      ],
      ['The team hosts and runs the solution itself.', 'More to build and maintain.'],
    ],
  },
  {
    id: 'affected_jobs',
    dimension: 'business_rules',
    label: 'Choosing CI jobs',
    text: 'What decides which CI jobs a change may skip, and which files must always trigger the full run?',
    why: 'A change to a shared file can break code whose tests were skipped.',
    options: [
      [
        'The dependency graph picks the jobs; shared build and lock files trigger the full run.',
        'Needs a graph that can be trusted.',
      ],
      [
        'A hand-kept list of paths picks the jobs; any unlisted file triggers the full run.',
        'Simple, but the list needs upkeep.',
      ],
      [
        'Pull requests run a fixed short set; no file triggers the full run by itself.',
        'Some failures show only after merging.',
      ],
    ],
  },
  {
    id: 'required_checks',
    dimension: 'edge_cases',
    label: 'Required checks',
    text: 'When a CI job that is required for merging is skipped, how does the pull request still become mergeable?',
    why: 'A required check that never reports leaves the pull request waiting for ever.',
    options: [
      [
        'One summary check is required, and passes when every job that was needed has passed.',
        'The merge rules change once.',
      ],
      ['Each skipped job reports success under its present name.', 'A pass no longer proves that tests ran.'],
      ['Required jobs always run, and only optional jobs may be skipped.', 'Less time is saved.'],
    ],
  },
  {
    id: 'build_cache',
    dimension: 'technical',
    label: 'Build cache',
    text: 'Must release builds still start from scratch, and may pull request builds write to the shared build cache?',
    why: 'A stale or bad cache entry can end up in what is shipped.',
    options: [
      [
        'Releases build from scratch, and pull requests only read the shared cache.',
        'Safest; releases stay slow.',
      ],
      [
        'Releases use the shared cache, and pull requests only read it.',
        'Faster releases that depend on the cache.',
      ],
      [
        'Releases build from scratch, and pull requests may write to the shared cache.',
        "One branch can spoil another's build.",
      ],
    ],
  },
  {
    id: 'retention_copies',
    dimension: 'business_rules',
    label: 'End of retention',
    text: 'When the retention period ends, must every copy be deleted, including those in other systems, and can anything be held back for longer?',
    why: 'Forgotten copies break deletion promises, while automatic deletion can destroy something still needed.',
    options: [
      [
        'Every copy is deleted when the period ends, except items that are marked to be held.',
        'Someone must place and lift holds.',
      ],
      ['Every copy is deleted when the period ends, without exception.', 'Nothing can be recovered later.'],
      [
        'Only the main store is cleared; other copies follow their own rules.',
        'Some data outlives the period.',
      ],
    ],
  },
  {
    id: 'retained_records',
    dimension: 'technical',
    label: 'Retained logs',
    text: 'Must the retained logs be protected against alteration, even by administrators, and must older ones stay searchable at once?',
    why: 'Both decide the kind of storage, and locked storage cannot be shortened afterwards.',
    options: [
      [
        'Logs are locked against alteration, and older ones come from an archive on request.',
        'Cheap to keep, slow to consult.',
      ],
      [
        'Logs are locked against alteration and stay searchable for the whole period.',
        'The highest storage cost.',
      ],
      ['Logs stay searchable for the whole period, under ordinary access rules.', 'Weaker as evidence.'],
    ],
  },
  {
    id: 'access_expiry',
    dimension: 'edge_cases',
    label: 'Expiring access',
    text: 'When temporary access expires, are open sessions cut off, and how does someone get emergency access while the approval system is down?',
    why: 'Open connections outlast a withdrawn permission, and an outage can take approvals down too.',
    options: [
      [
        'Open sessions end at expiry; a sealed emergency account works while approvals are down.',
        'Each emergency use needs a review.',
      ],
      [
        'Open sessions may finish; a sealed emergency account works while approvals are down.',
        'Access can outlast its limit.',
      ],
      [
        'Open sessions end at expiry, and nobody gets in while the approval system is down.',
        'Repairs may have to wait.',
      ],
    ],
  },
  {
    id: 'scaling_lead',
    dimension: 'acceptance',
    label: 'Scaling in time',
    text: 'How long may work wait while new instances start, and must capacity be added ahead of peaks that can be foreseen?',
    why: 'Scaling that only reacts always arrives one start-up time late.',
    options: [
      [
        'Capacity is added ahead of known peaks, so that only surprise peaks cause a wait.',
        'Someone keeps the schedule current.',
      ],
      [
        'Capacity follows the load, and work may wait for as long as an instance takes to start.',
        'Cheapest; each peak begins slowly.',
      ],
      [
        'Spare instances always stand ready, so that work does not wait for one to start.',
        'Idle capacity is paid for.',
      ],
    ],
  },
  {
    id: 'rollout_halt',
    dimension: 'business_rules',
    label: 'Halting a rollout',
    text: 'Which figure, at which level, halts a staged rollout, and what happens when there is too little traffic to judge?',
    why: 'On a small sample, a bad release can look healthy and a good one broken.',
    options: [
      [
        'More errors than the old version halt the rollout; with little traffic it waits for more.',
        'Releases take longer in quiet hours.',
      ],
      [
        'More errors than the old version halt the rollout; with little traffic a person decides.',
        'Someone must be on hand.',
      ],
      [
        'An error rate over a fixed limit halts the rollout; with little traffic it carries on.',
        'Quiet-hour releases go unproven.',
      ],
    ],
  },
  {
    id: 'alert_grouping',
    dimension: 'business_rules',
    label: 'Grouping alerts',
    text: 'When one fault sets off many alerts at once, what are they grouped by, and does one that persists afterwards alert again?',
    why: 'A separate fault is easily lost among the alerts of a wider outage.',
    options: [
      [
        'Alerts are grouped by site or service, and any that outlast the group alert again.',
        'Needs reliable labels.',
      ],
      [
        'Alerts that begin together are grouped, and any that outlast the group alert again.',
        'Unrelated faults may be merged.',
      ],
      [
        'Alerts are grouped by site or service, and the group notifies only once.',
        'Quietest; a lingering fault can be missed.',
      ],
    ],
  },
  {
    id: 'test_traffic',
    dimension: 'edge_cases',
    label: 'Test traffic',
    text: 'How is test traffic recognised, so that it stays out of real statistics, bills and messages to people?',
    why: 'A check that acts like a customer also sets off whatever a customer would.',
    options: [
      [
        'Tests use dedicated accounts, which statistics, billing and messaging leave out.',
        'Each system must know those accounts.',
      ],
      [
        'Test requests carry a marker, which statistics, billing and messaging leave out.',
        'Every service must pass the marker on.',
      ],
      [
        'Tests run only in a separate environment with stand-ins for outside services.',
        'The live system itself goes untested.',
      ],
    ],
  },
  {
    id: 'restore_point',
    dimension: 'acceptance',
    label: 'What a restore covers',
    text: 'Must a restore reach any chosen moment or only the time of a backup, and must it bring back files and keys too?',
    why: 'A restored database can be useless without the files and keys stored elsewhere.',
    options: [
      [
        'Data, files and keys can be restored to the time of any kept backup.',
        'Changes since that backup are lost.',
      ],
      [
        'The database can be restored to any moment in the period kept, with its files and keys.',
        'Change logs must be kept and tested too.',
      ],
      ['Only the database is restored, to the time of a backup.', 'Files and keys need their own plan.'],
    ],
  },
  {
    id: 'window_overrun',
    dimension: 'edge_cases',
    label: 'Maintenance window',
    text: 'Which time zone sets the maintenance window, and does work still under way when the window closes finish or stop?',
    why: 'A window that shifts or overruns puts restarts into busy hours.',
    options: [
      [
        'The window follows local time, and work that has begun is finished.',
        'Work may run into busy hours.',
      ],
      [
        'The window follows local time, and work pauses at a safe point when it closes.',
        'Versions may be mixed until the next window.',
      ],
      [
        'The window is fixed in UTC, and work that has begun is finished.',
        'The local hour moves when clocks change.',
      ],
    ],
  },
  {
    id: 'image_variants',
    dimension: 'output',
    label: 'Image tags',
    text: 'Does the changed container image go out under the existing tags, or as a separate variant for those who choose it?',
    why: 'Anyone who follows a tag gets the change unasked, and may rely on what the old image held.',
    options: [
      [
        'The changed image takes over the existing tags from the next release.',
        'One image; some set-ups may break.',
      ],
      ['The changed image gets its own tag, and the present one is still built.', 'Two images to maintain.'],
      [
        'The changed image starts under its own tag and becomes the default in a major release.',
        'People have time to move.',
      ],
    ],
  },
];
