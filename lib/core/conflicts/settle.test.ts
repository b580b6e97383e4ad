import { describe, expect, it } from 'vitest';
import { weighOptions } from './advice';
import { newConflict } from './commands';
import { clearanceOf, isCleared } from './clearance';
import { disagreement } from './positions';
import { settle } from './settle';

const START = '2026-03-02T09:00:00.000Z';
const TIMING = { voteHours: 24, timeZone: 'UTC', skipWeekends: false };
const clearedOptions = (conflict) =>
  conflict.options.filter((option) => isCleared(clearanceOf(conflict, option)));
const person = (index) => ({ kind: 'person', id: `M-${index}`, name: `Person ${index}` });

/** An answer is a veto holder's if it starts with "!". */
function conflictOf(...answers) {
  const opening = {
    question: 'What is the rule?',
    dimension: 'business_rules',
    kind: 'range',
    openedBy: null,
  };
  const voters = answers.map((answer, index) => ({
    ...person(index),
    function: null,
    veto: answer[0] === '!',
  }));
  const positions = answers.map((answer, index) => ({
    ...(typeof answer === 'string' ? { statement: answer.replace('!', '') } : answer),
    answerId: `A-${index}`,
    author: person(index),
  }));
  return settle(
    {
      ...newConflict(opening, START, TIMING),
      voters,
      positions,
    },
    START,
    TIMING,
  );
}

it.each([
  [
    ['7 days', '30 days'],
    ['7 days', '30 days', '14 days'],
  ],
  [
    ['immediately', '30 days'],
    ['immediately', '30 days', '14 days'],
  ],
  [
    ['15 minutes', '1 day'],
    ['15 minutes', '1 day', '2 hours'],
  ],
  [
    ['10 MB', '100 MB'],
    ['10 MB', '100 MB', '25 MB'],
  ],
  [
    ['$10 a month', '$50 a month'],
    ['$10 a month', '$50 a month', '$20 per month'],
  ],
  [
    ['3 attempts', '10 attempts'],
    ['3 attempts', '10 attempts', '5 attempts'],
  ],
  [
    ['3', '4'],
    ['3', '4'],
  ],
  [
    ['$10', '€50'],
    ['$10', '€50'],
  ],
  [
    ['7 days', 'a week', '1 year'],
    ['7 days', '1 year', '45 days'],
  ],
  [
    ['!under 24 hours', '1 hour', 'a week'],
    ['1 hour', '23 hours', '4 hours'],
  ],
  [['!at least 30 days', 'at least 7 days', 'a day'], ['30 days']],
  [
    [
      'Delete it at once',
      'Backups last 30 days, so 30 days',
      '!It must not be deleted before 7 days, as banks can still dispute payments',
    ],
    ['7 days', '14 days'],
  ],
  [['!No', 'Yes'], ['No']],
  [
    ['!Yes', 'No'],
    ['Yes', 'No'],
  ],
  [['!Never store card numbers', 'Store the card number', 'Use tokens'], ['Never store card numbers']],
])('lets for %j the options %j win without asking a holder', (answers, options) => {
  expect(clearedOptions(conflictOf(...answers)).map(({ statement }) => statement)).toEqual(options);
});

it('offers each of two answers that a third agrees with', () => {
  const answers = ['Yes', 'Yes, by email', 'Yes, by SMS'];
  expect(conflictOf(...answers).options.map(({ statement }) => statement)).toEqual(answers);
});

it("takes two of a question's options for a conflict, however well their figures fit", () => {
  const choices = [
    { statement: 'Erased within 30 days', choiceId: 'a' },
    { statement: 'Undone for 30 days', choiceId: 'b' },
  ];
  expect(disagreement(choices, '')).toBe('approach');
});

describe('tables', () => {
  const table = (...rows) => ({
    statement: rows.join('; '),
    table: { columns: ['Field', 'Limits', 'Valid example'], rows },
  });

  it('agree whatever their order, examples, blanks and extra rows', () => {
    const first = table(['Name', 'max 50 characters', 'Ada'], ['Photo', '5 MB', '']);
    const second = table(['photo', '', 'a.png'], ['name', 'up to fifty chars', 'Ben'], ['Bio', '500', '']);
    expect(disagreement([first, second], '')).toBeNull();
  });

  it('are offered by the cells in which they differ', () => {
    const conflict = conflictOf(
      table(['Name', '50', ''], ['Photo', '5 MB', '']),
      table(['Name', 'fifty', ''], ['Photo', '20 MB', '']),
    );
    expect(weighOptions(conflict).map(({ label }) => label)).toEqual([
      'Photo, limits: 5 MB',
      'Photo, limits: 20 MB',
    ]);
  });
});
