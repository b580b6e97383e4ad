import { expect, it } from 'vitest';
import { readPlanDocument, writePlanDocument } from './documents';

const read = (text) => readPlanDocument(text, 'The plan').content;
const order = (text) =>
  Object.fromEntries(read(text).steps.map(({ key, dependsOn }) => [key, dependsOn.join(' ')]));

it('keeps keys as they were typed, also through an export', () => {
  const step = (key, after = '') =>
    `  - { key: ${key}, title: 2026, reversible: true, dependsOn: [${after}] }`;
  const text = ['title: Archive', 'steps:', step('2.1'), step('2.10'), step('007', '2.10')].join('\n');
  const expected = { '2.1': '', '2.10': '', '007': '2.10' };
  expect(order(text)).toEqual(expected);
  expect(order(writePlanDocument(read(text)))).toEqual(expected);
});

it('reads a task list, with the dependencies that it names', () => {
  const text =
    '# Plan: archive\n\nKeep orders small.\n\n- [ ] 1. Create it\n- [ ] 2. Tell support (after 1)\n- [ ] 3. Copy (after 1)\n- [ ] 4. Delete';
  expect(readPlanDocument(text, 'The plan')).toMatchObject({
    isTaskList: true,
    content: { title: 'archive', goal: 'Keep orders small.', steps: [{}, { title: 'Tell support' }, {}, {}] },
  });
  expect(order(text)).toEqual({ 1: '', 2: '1', 3: '1', 4: '2 3' });
});

it("reads spec-kit's phases and parallel marks, and leaves out what is done", () => {
  const text = `# Tasks: Loans
## Phase 1: Setup
- [x] T001 Start the project
- [ ] T002 Add the schema
## Phase 2
- [ ] T003 [P] [US1] Add the model
- [ ] T004 [P] [US1] Add the form
- [ ] T005 Add the service (depends on T001, T003)
## Phase 3
- [ ] T006 [P] Write the guide`;
  expect(order(text)).toEqual({ T002: '', T003: 'T002', T004: 'T002', T005: 'T003', T006: 'T004 T005' });
  expect(read(text).goal).toBe('Already done: Start the project');
});

it("reads Kiro's subtasks with their details", () => {
  const text = `# Implementation Plan
- [ ] 1. Store loans
- [ ] 1.1 Add the table
  - One row a loan
  - _Requirements: 2.1_
- [ ]* 1.2 Test it
- [ ] 2. Show loans (after 1)`;
  expect(order(text)).toEqual({ '1.1': '', '1.2': '1.1', 2: '1.1 1.2' });
  expect(read(text).steps[0].details).toBe('Part of: Store loans\n- One row a loan\n- _Requirements: 2.1_');
});

it('takes broken YAML for no task list', () => {
  expect(() => read('title: A\nstepz:\n  - key: a\n    title: B')).toThrow(/steps/i);
  expect(() => read('- [x] Ship')).toThrow(/no task that is left/);
});
