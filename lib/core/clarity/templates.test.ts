import { expect, test } from 'vitest';
import { assess } from './assess';

const settled = (text) =>
  assess({ text })
    .facets.filter(({ credit }) => credit === 1)
    .map(({ id }) => id);

test.each([
  "**Describe the bug**\nA clear and concise description of the bug.\n**To Reproduce**\n1. Go to '...'\n**Expected behavior**\n**Screenshots**\nIf applicable, add screenshots to help explain your problem.",
  'As a [role], I want [feature], so that [benefit]\n## Acceptance criteria\n1. WHEN [trigger event] THEN the system SHALL [expected response]',
])('a template that nobody filled in earns nothing: %j', (text) => {
  expect(assess({ text }).score).toBe(0);
});

test("a form's questions serve as its headings", () => {
  const text =
    'Odd day\nWhat steps will reproduce the problem?\n1. Type "5pm Tuesday" on a Friday\nWhat is the expected result?\nThe coming Tuesday\nWhat happens instead?\nThe past Tuesday';
  expect(settled(text)).toEqual(
    expect.arrayContaining(['action.bug_steps', 'business_rules.bug_expected', 'error_handling.bug_actual']),
  );
});

test('a feature request is about its solution, not its complaint', () => {
  const text =
    "**Is your feature request related to a problem? Please describe.**\nAutofill does not work here.\n**Describe the solution you'd like**\nLet customers save a delivery address.";
  expect(assess({ text }).reading).toMatchObject({
    type: expect.stringMatching(/feature|enhancement/),
    parts: { actor: 'customers', action: 'save' },
  });
});

test('an edge case written as a question counts once it has its answer', () => {
  const asked = 'Let a cook list recipes\n## Edge cases\n- What happens when the list is empty?';
  expect(settled(asked)).not.toContain('edge_cases.empty');
  expect(settled(`${asked} A hint invites them to add one.`)).toContain('edge_cases.empty');
});
