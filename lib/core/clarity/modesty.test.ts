import { describe, expect, test } from 'vitest';
import { assess } from './assess';
import { DIMENSION_IDS } from './dimensions';
import { allPlaybooks } from './playbooks';
import { ALL_BASICS } from './surfaces';
import { STORY_TYPES, SURFACES } from './types';

const asked = (text) =>
  assess({ text })
    .questions.map((question) => question.text)
    .join('\n');
/** All that is put to the requester: questions, options, tables, assumptions and conventions. */
function offered(input) {
  const { questions, assumptions, conventions } = assess(input);
  const words = questions.map(({ text, why, options, table }) => [
    text,
    why,
    options.map(({ label, consequence }) => [label, consequence]),
    table?.rows,
  ]);
  return [words, [...assumptions, ...conventions].map(({ text }) => text)]
    .flat(5)
    .join('\n')
    .replace(/“[^”]*”/g, '');
}
const demanded = (text) => {
  const { requested, rules, edgeCases, steps, inputs } = assess({ text }).content;
  return JSON.stringify([requested, rules, edgeCases, steps, inputs]);
};

describe('surfaces', () => {
  test.each([
    ['Add a sort button to the inventory', 'screen', /which order/],
    ['GET /coupons should page with a cursor', 'api', /stable order/],
    ['Add a --check flag to the apply command', 'cli', /exit code[^]*piped/],
    ['An asyncio version of the python client', 'library', /major release/],
    ['Load the till events into the data warehouse every night', 'data', /backfill[^]*arrive late/],
    ['Retrain the churn model every Sunday', 'data', /replaces the current one/],
    ['Upgrade production Postgres from 13 to 17', 'infra', /downtime[^]*way back/],
    ['Write a guide to self-hosting', 'docs', /Who is it written for/],
    ['Firmware: let the LED blink amber when the battery is low', 'other', /already in use/],
    ['Support proxies', null, /^Which part of the product/],
  ])('%j is about %s', (text, surface, question) => {
    expect(assess({ text }).reading.surface).toBe(surface);
    expect(asked(text)).toMatch(question);
  });

  test.each(SURFACES.flatMap((surface) => STORY_TYPES.map((type) => [surface, type])))(
    '%s, %s: every dimension counts, and few things are assumed',
    (surface, type) => {
      const playbookIds = allPlaybooks()
        .filter(({ surfaces }) => surfaces?.includes(surface) ?? true)
        .map(({ id }) => id);
      for (const input of [
        { text: 'Tidy it' },
        { text: 'Sync the nightly payment files through Stripe', playbookIds },
      ]) {
        const { facets, assumptions } = assess({ ...input, surface, type });
        expect(new Set(facets.map(({ dimension }) => dimension))).toEqual(new Set(DIMENSION_IDS));
        expect(assumptions.length).toBeLessThan(8);
        if (surface !== 'screen')
          expect(offered({ ...input, surface, type })).not.toMatch(
            /\b(?:screens?|buttons?|click|browsers?|forms?)\b/i,
          );
      }
    },
  );
});

test.each(ALL_BASICS)(
  'the conventions of $name reach every dimension, so that none is left without a score',
  ({ conventions }) => {
    const dimensions = conventions.flatMap(({ settles }) => settles.map((id) => id.split('.')[0]));
    expect(new Set(dimensions)).toEqual(new Set(DIMENSION_IDS));
  },
);

test.each([
  ['The cart total is wrong: a cent more than the sum of its lines.', 'bug.rounding_remainder'],
  ['We have three copies of the tax calculation. Merge them into one module.', 'refactoring.differences'],
])('%j is asked what its kind calls for', (text, id) => {
  expect(assess({ text }).questions.map((question) => question.id)).toContain(id);
});

test('a fault with time zones is asked once whose clock counts', () => {
  const text = 'The date is wrong when the time zone is not UTC. Entries made at 23:30 show the next day.';
  expect(asked(text).match(/time zone (?:decides|come from)/g)).toHaveLength(1);
});

describe('nothing is invented', () => {
  test.each([
    'Upgrade production Postgres from 13 to 17',
    'Login is broken',
    'Let a clerk attach several scans',
    'Refactor the orders table',
  ])('%j is recommended no fact', (text) => {
    const recommended = assess({ text }).questions.flatMap(({ options }) =>
      options.filter((option) => option.recommended),
    );
    expect(recommended.map(({ label }) => label).join()).not.toMatch(/\d|stored data|everyone/i);
  });

  test('what the request rules out is neither asked nor assumed', () => {
    const text =
      'As a visitor, I want to register with my Google account.\n\nWe store no passwords and send no email.';
    expect(offered({ text })).not.toMatch(/password|mail/i);
  });

  test.each([
    ['- Exports are kept for [NEEDS CLARIFICATION: 30 days or 90 days?].', 'kept for'],
    ['The retention period is TBD.', 'retention period'],
    ['Open question: who receives the file?', 'who receives'],
    ['## Open questions\n- Retention of old files', 'Retention of old files'],
    ['Maybe also a weekly mail to the auditors.', 'weekly mail'],
  ])('the open point %j is asked first, and is no requirement', (point, words) => {
    const text = `As an administrator, I want to export audit logs as CSV.\n\n${point}`;
    expect(asked(text).split('\n')[0]).toContain(words);
    expect(demanded(text)).not.toContain(words);
  });

  test.each([
    [
      'Let a clerk merge two orders.\n\n## Alternatives considered\n1. Open each order, then copy at most 20 lines by hand',
      'by hand',
    ],
    [
      'Let a clerk merge two orders. As a workaround we must retype up to 20 lines. Thanks for a great tool!',
      /retype|Thanks/,
    ],
    ['The chart shows dates in the wrong time zone. It should use the time zone of my profile.', 'wrong'],
    ['POST /bookings with an empty body gives a 500, should be a 400', '500'],
  ])('in %j, %s is no requirement', (text, aside) => {
    expect(demanded(text)).not.toMatch(aside);
    expect(assess({ text }).content.requested).toHaveLength(1);
  });
});

describe('what is not asked', () => {
  test.each([
    [
      'Let a member attach a file. A file that is too large is refused. The limit is 25 MB.',
      /too large|how large/i,
    ],
    [
      'Saving a draft loses its files. I open a draft, press Save, and then they are gone. Chrome and Firefox. All editors are affected and there is no workaround.',
      /steps|version|who runs/i,
    ],
    ['The cart is wrong\n\n**Expected behavior**\nThe total is 18.00', /should happen/],
    ['Add json output to the list command. Close this if this is not a good idea.', /“good”|Who may/],
    ['Occasionally the export hangs.', /“occasionally” in/],
    ['Deduplicate Feature objects on import', /Who may|uses this feature/],
  ])('%j is not asked %s', (text, question) => {
    expect(asked(text)).not.toMatch(question);
  });
});

test.each([
  'Multi-tenant authorization with roles and data isolation',
  'Add an approval workflow for expense claims, with payment',
  'Real-time collaboration like Google Docs',
])('%j is complex', (text) => {
  expect(assess({ text }).complexity.level).toBe('complex');
});

test('live collaboration is asked whether it is feasible, and a named service brings its edge case', () => {
  expect(asked('Real-time collaboration like Google Docs')).toMatch(/^.*feasible/);
  for (const service of ['a Zoom meeting', 'a room through the Acme API'])
    expect(assess({ text: `Let a tutor start ${service}` }).traits).toContain('external');
});

test('a description outranks a bare title', () => {
  const title = 'Lockers for members';
  expect(
    assess({ text: `${title}\n\nEach member should get a locker. It must be theirs for a season.` }).score,
  ).toBeGreaterThan(assess({ text: title }).score);
});
