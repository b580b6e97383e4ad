import type { briefInput } from '@/lib/contracts/approvals/input';
import type { createPlan } from '@/lib/contracts/approvals/plans';
import type { InputOf } from '@/lib/contracts/contract';
import type { z } from 'zod';

export type PlanIdea = InputOf<typeof createPlan>;

export const SUBJECTS = [
  'invoices',
  'addresses',
  'reviews',
  'coupons',
  'shipments',
  'returns',
  'wishlists',
  'refunds',
  'payouts',
  'bookings',
  'receipts',
];

function step(key: string, title: string, reversible: boolean, domain: string, ...dependsOn: string[]) {
  return { key, title, reversible, domains: [domain], dependsOn };
}

export function movePlan(subject: string): PlanIdea {
  return {
    title: `Move ${subject} to their own table`,
    goal: `The orders table holds ${subject} as JSON, which makes every order query slow.`,
    steps: [
      step('schema', `Add the migration that creates the ${subject} table`, false, 'database'),
      step('api', `Implement reading and writing ${subject} in the new table`, true, 'api', 'schema'),
      step('backfill', `Add a job that copies the old ${subject} across`, true, 'backend', 'schema'),
      step('page', `Update the ${subject} page to use the new endpoint`, true, 'frontend', 'api'),
      step('drop', `Drop the old ${subject} column`, false, 'database', 'api', 'backfill'),
    ],
    decisions: [
      {
        title: `Copy the old ${subject} in a background job`,
        rationale: 'Orders stay writable while it runs, and it can be stopped.',
        alternatives: [{ option: 'Copy them in the migration', whyNot: 'That locks orders for minutes' }],
        risk: 'Both copies must be written until the job ends.',
      },
    ],
  };
}

/** One step that cannot be undone, with a single gate, and easy work that fans out from it. */
export function retirePlan(subject: string): PlanIdea {
  return {
    title: `Retire version 1 of the ${subject} endpoint`,
    goal: 'Two versions must be changed for every fix, and few clients still call the first.',
    steps: [
      step('usage', `Add a chart of calls to the ${subject} endpoint`, true, 'backend'),
      step('retire', `Remove the old ${subject} endpoint`, false, 'api'),
      step(
        'guide',
        `Update the ${subject} guide to describe only version 2`,
        true,
        'documentation',
        'retire',
      ),
      step('tidy', `Remove the unused ${subject} serializers`, true, 'backend', 'retire'),
    ],
  };
}

export const WITH_BACKUP = step(
  'backup',
  'Add a script that exports the old column to a file',
  true,
  'backend',
  'backfill',
);

export function briefOn(key: string, subject: string): z.input<typeof briefInput> {
  if (key === 'api') {
    return {
      summary: `Write ${subject} to both places, and read from the new table.`,
      reasons: [
        'A flag turns it back in seconds',
        'The response keeps its shape',
        'The two copies can be compared',
      ],
      alternatives: [{ option: 'Switch reads and writes at once', whyNot: 'There would be no way back' }],
      impact: 'One more insert for each order, until the old column goes.',
      deliverable: `-  return order.${subject};\n+  return db.${subject}.findMany({ orderId: order.id });`,
    };
  }
  if (key === 'backfill') {
    return {
      summary: `Copy the old ${subject} at night, a thousand rows at a time.`,
      reasons: [
        'No lock lasts over a second',
        'It resumes where it stopped',
        'Running it twice does no harm',
      ],
      alternatives: [{ option: 'One INSERT ... SELECT', whyNot: 'It would hold up checkout for minutes' }],
      impact: 'The replicas lag by a few seconds for one night.',
      deliverable: `for await (const orders of batchesOf(1000)) await copy(orders, '${subject}');`,
    };
  }
  if (key === 'retire') {
    return {
      summary: `Answer 410 on the old ${subject} endpoint from Monday.`,
      reasons: [
        'The app no longer calls it',
        'Partners were told in spring',
        'It gets under 1% of the calls',
      ],
      alternatives: [{ option: 'Redirect to version 2', whyNot: 'The two answers differ in shape' }],
      impact: 'Partners who have not upgraded get errors.',
      deliverable: `-router.get('/v1/${subject}', list);\n+router.all('/v1/${subject}', gone);`,
    };
  }
  if (key === 'drop') {
    return {
      summary: `Drop the old ${subject} column tonight.`,
      reasons: [
        'Nothing has read it for a week',
        'Both copies match row by row',
        'It frees a third of the table',
      ],
      alternatives: [
        { option: 'Keep the column', whyNot: 'The two copies would drift apart' },
        { option: 'Rename it first', whyNot: 'Its readers are known to be gone' },
        { option: 'Set it to null', whyNot: 'That rewrites every row and frees nothing' },
      ],
      impact: 'Orders are locked for about two seconds.',
      risk: 'After this, only a backup holds the old data.',
      deliverable: `ALTER TABLE orders DROP COLUMN ${subject};`,
    };
  }
  return {
    summary: `Create the ${subject} table beside the old column.`,
    reasons: ['No existing table is locked', 'Old code keeps working', 'A foreign key keeps out orphans'],
    alternatives: [
      { option: 'Index the JSON column', whyNot: 'Reads get faster, but the rows stay as large' },
    ],
    impact: 'About 2 GB more on disk until the old column goes.',
    deliverable: `CREATE TABLE ${subject} (\n  id bigint PRIMARY KEY,\n  order_id bigint NOT NULL REFERENCES orders,\n  data jsonb NOT NULL\n);`,
  };
}
