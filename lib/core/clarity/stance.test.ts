import { describe, expect, test } from 'vitest';
import { assess } from './assess';

const WISH = 'Let a clerk merge two orders.';
const FAULT = 'The export crashes on large orders.';

const idsAsked = (text, corrections = {}) => assess({ text, ...corrections }).questions.map(({ id }) => id);
const requested = (text, type) => assess({ text, type }).content.requested;

describe('an open point is asked first, whole, and is not demanded', () => {
  test.each([
    [WISH, "Legal hasn't got back to us on how long we keep them."],
    [WISH, 'Nobody has decided who approves.'],
    [WISH, 'Email or SMS, you pick.'],
    [WISH, 'Either on by default or behind a setting, I go back and forth.'],
    [WISH, 'A preview could be useful too, we have not decided.'],
    [WISH, 'Drafts too? Not sure.'],
    [WISH, 'Should it be undoable?'],
    [WISH, 'The older number survives, I think.'],
    [WISH, 'Limit of 50 lines (to confirm with ops).'],
    [WISH, 'Happy to send a PR if you tell me which shape you prefer.'],
    [FAULT, "We haven't decided what to do with the files already written."],
    [FAULT, 'Do we need to re-send the old files?'],
    ['Find out whether a column store is cheaper.', 'Might include the archive tables.'],
  ])('after %j: %j', (opening, point) => {
    const { questions, content } = assess({ text: `${opening} ${point}` });
    expect(questions[0].text).toContain(`leaves this open: “${point}”`);
    expect(content.requested).toEqual(requested(opening));
  });

  test.each([
    ['add undo for deleted playlists,', 'toast or a trash folder idk'],
    ['Shell completion for zsh', '(maybe fish too?)'],
  ])('the one line %j keeps its wish beside %j', (wish, point) => {
    const { questions, content } = assess({ text: `${wish} ${point}` });
    expect(questions[0].text).toContain(`“${point}”`);
    expect(content.requested).toEqual([wish]);
  });
});

test.each([
  'If the customer has not decided, the older address is kept.',
  'It should show whether the merge worked.',
  'It should warn when the totals might differ.',
  'Show a "Not sure" option.',
  'It must run without anyone doing it manually.',
  'An order that is paid is refused.',
  'At most 25 lines are merged.',
])('%j is a requirement, and nothing in it is open', (rule) => {
  expect(requested(`${WISH} ${rule}`)).toEqual([WISH, rule]);
  expect(idsAsked(`${WISH} ${rule}`).join()).not.toContain('open.');
});

test.each([
  [
    'The list shows finished stops like all others. Collapse them, and keep the next stop at the top.',
    'Collapse',
  ],
  ['Remove the Safari workaround', 'Remove'],
  ['Hex view for binary files. Right now I open them in another editor.', 'Hex view'],
])('in %j the wish is found', (text, opening) => {
  expect(requested(text, 'enhancement')).toEqual([expect.stringMatching(`^${opening}`)]);
});

test("a specification's brackets and settled questions are not open", () => {
  const text = `# Attachments
- FR-1: The system MUST accept an idea with or without a file (the file is optional)
- Q: Which types are allowed? → A: PDF and PNG (documents and images only)
- FR-2: The system MUST keep the file's name (for display)`;
  expect(idsAsked(text).join()).not.toContain('open.');
});

test.each(['TBD', 'DECISION NEEDED'])(
  '%s in brackets is an open point, however much of its line it fills',
  (label) => {
    const text = `${WISH}\n\nDone when:\n- Notes [${label}: keep both, or only the newer one?]`;
    expect(assess({ text }).questions[0].text).toContain('keep both');
  },
);

describe('what is not demanded', () => {
  test.each([
    [WISH, 'I love this app.'],
    [WISH, 'Could you take a look?'],
    [WISH, 'That would be great, thanks!'],
    [WISH, 'Should be easy.'],
    [WISH, 'Shopify does this well.'],
    [WISH, 'The clerks have to retype every line by hand.'],
    [WISH, 'Duplicates are deleted and re-entered, which takes ages.'],
    [WISH, '\n\n## Proposal\nA bulk edit would also work.'],
    [WISH, '\n\n## Current process\n1. Open both orders\n2. Copy the lines'],
    [FAULT, 'It says "size must be below 5".'],
    [FAULT, '\n\nValueError: size must be positive'],
    [FAULT, 'I must be doing something wrong.'],
    [FAULT, 'Support said we should split the order.'],
    [FAULT, 'We need to restart the server every time.'],
  ])('after %j: %j', (opening, remark) => {
    const type = opening === FAULT ? 'bug' : 'feature';
    expect(requested(`${opening} ${remark}`, type)).toEqual(requested(opening, type));
  });

  test("a template's field, a fault or thanks beside the wish", () => {
    expect(requested(`Partner: Northside Clinics\n\n${WISH}`)).toEqual([WISH]);
    expect(requested('The total shows 0 when it should show the sum.').join()).not.toContain('shows 0');
    expect(requested('Let a clerk merge two orders thanks')).toEqual(['Let a clerk merge two orders']);
  });
});

describe('questions that do not fit are left out', () => {
  test.each([
    ['Subtitles drift out of sync after an ad break.', 'reading.surface', { type: 'bug' }],
    ['Add a section on proxies to the install guide', 'docs.place', {}],
    ['Split geometry.py into smaller modules', 'refactoring.scope', { type: 'refactoring' }],
    ['Filter lab results by last-updated time', 'api.repeat', { surface: 'api' }],
    ['Use one Terraform module. The plan must show no changes.', 'infra.proof', {}],
    ['Find out whether runners are cheaper. We skip builds on drafts.', 'general.prerequisites', {}],
  ])('%j is not asked %s', (text, id, corrections) => {
    expect(idsAsked(text, corrections)).not.toContain(id);
  });

  test('a long subject is cut between words', () => {
    const text = `Add a planner ${'with extraordinarily '.repeat(6)}clear steps`;
    expect(assess({ text }).questions[0].text).toMatch(/ (?:with|extraordinarily)…”/);
  });
});

test.each(['Reported by two customers this week.', 'I do bookkeeping for five clients.'])(
  'the introduction %j is no title',
  (opening) => {
    expect(assess({ text: `${opening} ${FAULT}` }).reading.title).toBe('The export crashes on large orders');
  },
);
